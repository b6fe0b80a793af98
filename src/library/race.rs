//! Races between friends: the links that a game is sent by, and what a reply says and offers.

use super::Library;
use crate::campaign::Level;
use crate::daily::Date;
use crate::engine::game::Start;
use crate::error::{Error, Result};
use crate::format::challenge::Challenge;
use crate::format::link::{self, Link, Target};
use crate::store::value::{Item, Value};
use crate::store::{Entry, Origin, Shelf, Verdict};
use crate::{Game, Status};

/// What the link of a challenge or a reply says. It is the same for whoever reads it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Race {
    /// The tiles, with no move made.
    pub tiles: Game,
    /// The level that they are, if any.
    pub level: Option<Level>,
    /// The side of whoever sent the link.
    pub challenge: Challenge,
    /// In a reply, the side that it answers.
    pub answers: Option<Challenge>,
    /// Whatever is doubtful in the link, such as moves that had to be left out.
    pub warning: Option<Error>,
}

impl Race {
    /// `None` for any other link. `file` is that of a daily or a drill.
    pub fn read(fragment: &str, file: &str, today: Date) -> Option<Self> {
        let mut link = Link::parse(fragment).ok()?;
        let (level, challenge) = (link.settle(file, today).ok()?, link.challenge?);
        let tiles = match link.target {
            Target::Setup(setup) => Game::restore(setup.into(), &[]),
            _ => level.as_ref()?.game(),
        };
        Some(Self {
            tiles: tiles.ok()?,
            level,
            challenge,
            answers: link.answers,
            warning: link.warnings.pop(),
        })
    }

    /// In a reply, how the side that it answers has done against its sender.
    pub fn verdict(&self) -> Option<Verdict> {
        let objective = self.tiles.position().rules().objective();
        Some(Verdict::new(true, self.answers.as_ref()?.rank(&self.challenge, objective)))
    }

    /// The fragment that races its sender.
    pub fn rematch(&self) -> String {
        let text =
            self.level.as_ref().map_or_else(|| self.tiles.options(), |level| link::level_text(&level.id));
        link::to_tiles(&text, Some(&self.challenge), None)
    }

    /// The sender's game, if their moves came. A puzzle's is shown only to whoever has won it.
    pub fn game(&self) -> Option<Game> {
        self.challenge.game(self.tiles.start()).filter(|game| game.position().rules().spawn())
    }
}

impl Library {
    /// The fragments that send a game as a challenge, or as the reply to one of its own that is decided, from
    /// the fullest to the shortest: with its moves, without them, and without the names too.
    pub fn links(&self, id: &str, name: &str, answering: Option<usize>) -> Result<[String; 3]> {
        let (entry, game) = (self.entry(id)?, self.game(id)?);
        let text = entry.level_id().map_or_else(|| game.options(), link::level_text);
        let mut own = Challenge::of(&game, entry.assisted, name);
        let answers = answering.and_then(|index| entry.marks.challenges.get(index));
        let mut answers = answers.filter(|challenge| entry.may_reply(challenge)).cloned();
        Ok([(); 3].map(|()| {
            let fragment = link::to_tiles(&text, Some(&own), answers.as_ref());
            if std::mem::take(&mut own.moves).is_empty() {
                answers.iter_mut().chain([&mut own]).for_each(|side| side.name.clear());
            }
            fragment
        }))
    }

    /// The player's own games on these tiles that can be opened, newest first.
    fn on_tiles(&self, start: &Start) -> impl Iterator<Item = &Entry> {
        let games = self.shelved(Shelf::Kept).into_iter().filter(move |saved| {
            let Entry { origin, moves, rules, .. } = saved.entry;
            let may_be = origin != Origin::Imported && moves > 0 && rules == start.setup.rules();
            may_be && saved.unpack().is_ok_and(|(theirs, _)| theirs == *start)
        });
        games.map(|saved| &saved.entry)
    }

    /// The player's latest unfinished game on the tiles of a race. A level has one attempt, which its link resumes.
    pub fn under_way<'a>(&'a self, race: &'a Race) -> Option<&'a Entry> {
        self.on_tiles(race.tiles.start())
            .find(|entry| entry.status == Status::Playing && race.level.is_none())
    }

    /// The player's best game, finished or not, that would turn a reply which has won or tied.
    pub fn comeback<'a>(&'a self, race: &'a Race) -> Option<&'a Entry> {
        let wins = self
            .on_tiles(race.tiles.start())
            .filter(|entry| race.verdict() != Some(Verdict::Won) && entry.has_beaten(&race.challenge));
        wins.max_by(|a, b| a.against(b.figure()).then(a.marks.beaten.cmp(&b.marks.beaten)))
    }

    /// A game, with a race's sender as its latest challenge.
    pub fn challenged(&self, id: &str, race: &Race) -> Result<Item> {
        Ok(self.edit(id, |entry| entry.marks.take_up(race.challenge.clone()))?.item())
    }
}
