//! My games: listing, resuming, importing and backing up. The first move needs none of it.

use super::bests::Best;
use super::entry::{Entry, Origin};
use super::pages::Kept;
use super::player::{Player, keep};
use crate::error::Result;
use crate::format::file::{self, Contents};
use crate::{Game, Status};

/// What a file turned out to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Imported {
    /// One game, which is now in play.
    Game,
    /// A backup, which added or updated this many games.
    Backup(usize),
}

impl Player {
    /// Reads a file or pasted text: one game, a link, or a backup. On an error nothing changes.
    pub fn import(&mut self, file: &[u8]) -> Result<Imported> {
        match file::read(file)? {
            Contents::Backup(text) => {
                self.catch_up();
                let added = self.shelf.restore(&text);
                self.catch_up();
                self.shelf.stay_in_budget(&self.in_play.entry.id);
                self.commit();
                return added.map(Imported::Backup);
            }
            Contents::Link(fragment) => self.start(&fragment)?,
            Contents::Game(game) => self.begin(*game, Origin::Imported)?,
        }
        Ok(Imported::Game)
    }

    /// Every best and every game, as one text for [`Player::import`].
    pub fn backup(&mut self) -> String {
        self.catch_up();
        self.shelf.backup(&self.in_play)
    }

    /// Every game, the one in play included, in no order.
    pub fn entries(&mut self) -> Vec<Entry> {
        let mut entries = self.shelf.entries();
        entries.retain(|entry| entry.id != self.entry().id);
        entries.push(self.entry().clone());
        entries
    }

    /// The best of every set of rules that has one.
    pub fn bests(&mut self) -> Vec<Best> {
        self.shelf.bests.all(&mut self.shelf.store)
    }

    /// A copy of any game, to replay or export.
    pub fn copy(&mut self, id: &str) -> Result<Game> {
        Ok(self.find(id)?.game)
    }

    /// A copy of any game for the coach. One that can still be played on is marked assisted.
    pub fn copy_for_review(&mut self, id: &str) -> Result<Game> {
        self.catch_up();
        let mut kept = self.find(id)?;
        let game = kept.game.clone();
        if kept.entry.status == Status::Playing && !game.moves().is_empty() {
            if id == self.entry().id {
                self.assist();
            } else {
                (kept.entry.assisted, kept.saved) = (true, false);
                self.shelf.release(id);
                self.shelf.put_away(kept);
            }
        }
        Ok(game)
    }

    /// Puts a kept game back in play.
    pub fn resume(&mut self, id: &str) -> Result<()> {
        self.catch_up();
        if id != self.entry().id {
            let mut kept = self.shelf.load(id)?;
            self.shelf.release(id);
            (kept.entry.updated, kept.saved) = ((self.clock)(), false);
            self.switch_to(kept);
        }
        Ok(())
    }

    /// Plays on from a point of any game, as a new, assisted game.
    pub fn branch(&mut self, id: &str, moves: usize) -> Result<()> {
        let Kept { entry, game, .. } = self.find(id)?;
        let game = Game::restore(game.start().clone(), &game.moves()[..moves.min(game.moves().len())])?;
        let mut kept = keep(game, entry.origin, (self.clock)())?;
        kept.entry.assisted = true;
        self.catch_up();
        self.switch_to(kept);
        Ok(())
    }

    /// Deletes a game. If it is in play, a new one with the same rules takes its place.
    pub fn delete(&mut self, id: &str) -> Result<()> {
        self.catch_up();
        if id == self.entry().id {
            self.start(&self.entry().rules.text())?;
        }
        self.shelf.delete(id);
        self.commit();
        Ok(())
    }

    fn find(&mut self, id: &str) -> Result<Kept> {
        if id == self.entry().id { Ok(self.in_play.clone()) } else { self.shelf.load(id) }
    }
}
