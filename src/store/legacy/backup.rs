//! Backups of formats 1 and 2.

use super::values::read_extras;
use crate::engine::game::Start;
use crate::error::Result;
use crate::format::bytes::{Reader, Version};
use crate::format::record;
use crate::store::bests::{Best, Career};
use crate::store::day::Day;
use crate::store::entry::Entry;
use crate::store::saved_game::SavedGame;
use crate::store::value::{Item, Value};

/// A backup's achievements and its games, which are not replayed yet.
pub(crate) fn read_backup(reader: &mut Reader) -> Result<(Vec<Item>, Vec<SavedGame>)> {
    let (mut achievements, mut games, mut additions) = (Vec::new(), Vec::new(), None);
    if reader.version() == Version::Two {
        let length = reader.count()?;
        let additions = additions.insert(Reader::new(reader.bytes(length)?, Version::Two));
        achievements.push(Career { tile: additions.number()?, flag: 0 }.item());
        achievements.extend(additions.list(Day::read)?.iter().map(Day::item));
    }
    achievements.extend(reader.list(Best::read_figures)?.iter().map(Best::item));
    while !reader.rest().is_empty() {
        let mut entry = Entry::read(reader)?;
        let moves = match entry.has_moves {
            true => Some((Start::read(reader)?, record::read_moves(reader)?)),
            false => None,
        };
        if let Some(additions) = &mut additions {
            read_extras(additions, &mut entry.marks)?;
        }
        games.push(SavedGame::converted(entry, moves.as_ref().map(|(start, moves)| (start, &moves[..]))));
    }
    achievements.extend(games.iter().filter_map(super::days::day_of));
    Ok((achievements, games))
}
