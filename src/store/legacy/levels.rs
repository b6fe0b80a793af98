//! What format 3 kept outside the games: each level's attempt, and among the preferences, the level on the board
//! and what the player had been taught.

use super::values::Values;
use crate::campaign::Level;
use crate::format::envelope::{self, checksum};
use crate::format::keys::Word;
use crate::format::other_games;
use crate::store::achievement::Achievement;
use crate::store::clock::Clock;
use crate::store::entry::Entry;
use crate::store::saved_game::SavedGame;
use crate::store::skills::Skills;
use crate::store::value;
use crate::{Game, Mode};

pub const ATTEMPT: &str = "attempt";

/// The preferences of every release, as names and texts.
pub struct Prefs(Vec<(String, String)>);

impl Prefs {
    pub fn read(values: &Values) -> Self {
        Self(values.get(&value::key("prefs", "1")).map(|json| other_games::texts(json)).unwrap_or_default())
    }

    fn get(&self, name: &str) -> &str {
        self.0.iter().find(|(known, _)| known == name).map_or("", |(_, text)| text)
    }

    /// The level that was left on the board.
    pub fn level(&self) -> Option<Level> {
        Level::named(self.get("level")).ok()
    }

    pub fn skills(&self) -> Skills {
        let mut skills = Skills::default();
        let done = self
            .0
            .iter()
            .filter_map(|(name, times)| Some((name.strip_prefix("done.")?, times.parse::<u64>().ok()?)));
        for (name, times) in done.filter(|&(_, times)| times > 0) {
            skills.merge(&Skills::of(name, times.min(u32::MAX.into())));
        }
        skills
    }
}

/// A level's game, and whether it had help. `None` if the text is damaged, or was made on another board.
fn read_attempt(level: &Level, text: &str) -> Option<(Game, bool)> {
    let contents = envelope::decode(ATTEMPT, text).ok()?;
    let mut reader = contents.reader();
    let (_, board, is_helped) = (reader.text().ok()?, reader.number().ok()?, reader.yes_or_no().ok()?);
    let (cursor, moves) = (reader.count().ok()?, reader.moves().ok()?);
    let mut game = Game::restore(level.game().ok()?.start().clone(), &moves).ok()?;
    game.seek(cursor);
    (board == u64::from(checksum(level.options.as_bytes()))).then_some((game, is_helped))
}

/// Each level's attempt, as a saved game. With `on_board`, that level has one even if no move was made in it.
pub fn read_attempts(
    values: &Values,
    prefs: &Prefs,
    on_board: Option<&Level>,
    clock: Clock,
) -> Vec<SavedGame> {
    let convert = |level: Level| {
        let stored = values.get(&value::key(ATTEMPT, &level.id)).and_then(|text| read_attempt(&level, text));
        let (game, is_helped) =
            stored.or_else(|| Some((on_board.filter(|it| **it == level)?.game().ok()?, false)))?;
        let is_latest = level.id == prefs.get("lastLevel");
        let mut entry = Entry::of_level(&level, &game, clock).ok()?;
        (entry.assisted, entry.started, entry.updated) = (is_helped, 0, is_latest.into());
        entry.marks.course = Mode::from_word(prefs.get("course")).filter(|_| is_latest);
        Some(SavedGame::converted(entry, Some((game.start(), game.moves()))))
    };
    Level::all().unwrap_or_default().into_iter().filter_map(convert).collect()
}
