//! A backup: every best and every game in one text. Restoring merges, and takes nothing away.

use super::bests::Best;
use super::entry::Entry;
use super::pages::{self, Kept};
use super::shelf::Shelf;
use crate::Game;
use crate::engine::game::Start;
use crate::error::{ErrorKind, Result};
use crate::format::bytes::{Reader, Writer, damaged};
use crate::format::{envelope, record};

const KIND: &str = "backup";

/// Reads one game of a backup, and replays it to work its result out afresh.
fn read_game(reader: &mut Reader) -> Result<(Entry, Option<Game>)> {
    let mut entry = Entry::read(reader)?;
    if !entry.has_moves {
        return Ok((entry, None));
    }
    let mut game = Game::restore(Start::read(reader)?, &record::read_moves(reader)?)?;
    game.seek(entry.moves);
    entry.follow(game.position());
    if entry.rules == game.position().rules { Ok((entry, Some(game))) } else { damaged() }
}

impl Shelf {
    /// `in_play` is taken from memory, so that a backup works while storage does not.
    pub(super) fn backup(&mut self, in_play: &Kept) -> String {
        let mut out = Writer::default();
        let bests = self.bests.all(&mut self.store);
        out.count(bests.len());
        bests.iter().for_each(|best| best.write(&mut out));
        for entry in self.entries() {
            if entry.id != in_play.entry.id {
                let kept = self.load(&entry.id);
                write_game(&mut out, entry, kept.as_ref().ok());
            }
        }
        write_game(&mut out, in_play.entry.clone(), Some(in_play));
        envelope::encode(KIND, &out)
    }

    /// Returns how many games were added or brought up to date.
    pub(super) fn restore(&mut self, text: &str) -> Result<usize> {
        let contents = envelope::decode(KIND, text)?;
        let mut reader = contents.reader();
        let mut bests = Vec::new();
        for _ in 0..reader.count()? {
            bests.push(Best::read(&mut reader)?);
        }
        // Every game is checked before anything changes. They are read again afterward, because
        // all of them replayed would not fit in memory together.
        let mut trial = reader.clone();
        while !trial.rest().is_empty() {
            read_game(&mut trial)?;
        }
        for best in bests {
            self.bests.enter(&mut self.store, best);
        }
        let mut added = 0;
        while !reader.rest().is_empty() {
            let (entry, game) = read_game(&mut reader)?;
            match self.merge(entry, game) {
                Some(true) => added += 1,
                Some(false) => return Err(ErrorKind::NoRoom.error().number("count", added)),
                None => {}
            }
        }
        Ok(added)
    }

    /// Returns whether the game could be written, or `None` if it adds nothing.
    fn merge(&mut self, mut entry: Entry, game: Option<Game>) -> Option<bool> {
        let is_new = |shelf: &Self, id: &str| shelf.store.get(&pages::head_key(id)).is_none();
        let Some(game) = game else {
            return is_new(self, &entry.id)
                .then(|| pages::keep_result_only(&mut self.store, &mut entry).is_some());
        };
        match self.load(&entry.id) {
            Ok(mut ours)
                if ours.game.start() == game.start() && game.moves().starts_with(ours.game.moves()) =>
            {
                (game.moves().len() > ours.game.moves().len()).then_some(())?;
                entry.assisted |= ours.entry.assisted;
                ours.replace(entry, game);
                self.release(&ours.entry.id);
                return Some(self.save(&mut ours));
            }
            Ok(ours) if ours.game.start() == game.start() && ours.game.moves().starts_with(game.moves()) => {
                return None;
            }
            // The two went separate ways. Both are kept, under an id that a second restore finds.
            Ok(_) => {
                let mut name = Writer::default();
                name.text(&entry.id);
                name.moves(game.moves());
                entry.id = format!("b{}", envelope::checksum(name.as_bytes()));
            }
            // Ours is missing, or is a result whose moves were dropped.
            Err(cause) if cause.kind() == ErrorKind::GameGone => {
                return Some(self.save(&mut Kept::new(entry, game)));
            }
            Err(_) => {}
        }
        is_new(self, &entry.id).then(|| self.save(&mut Kept::new(entry, game)))
    }
}

fn write_game(out: &mut Writer, mut entry: Entry, kept: Option<&Kept>) {
    if kept.is_some_and(Kept::is_untouched) {
        return;
    }
    // A game too long to be read back goes in as its result, so that the rest still restores.
    let game = kept.map(|kept| &kept.game).filter(|game| record::check_length(game.moves().len()).is_ok());
    entry.has_moves = game.is_some();
    entry.write(out);
    if let Some(game) = game {
        game.start().write(out);
        out.moves(game.moves());
    }
}
