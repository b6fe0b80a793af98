//! Writing a backup: every record and every game in one text.

use super::bests::CareerTile;
use super::clock::Deadline;
use super::entry::{Entry, Extras};
use super::games::GameStore;
use super::pages;
use super::records::Achievement;
use super::saved_game::SavedGame;
use crate::Direction;
use crate::engine::game::Start;
use crate::error::ErrorKind;
use crate::format::bytes::{Version, Writer};
use crate::format::file::BACKUP;
use crate::format::{envelope, record};

/// A backup that is being written.
pub struct Backup {
    /// The games still to write, the next one last.
    waiting: Vec<Entry>,
    total: usize,
    /// All that format 1 holds.
    body: Writer,
    /// What format 2 puts before that.
    additions: Writer,
}

impl Backup {
    pub(super) fn begin(games: &mut GameStore, in_play: &Entry) -> Self {
        games.survey();
        let (mut body, mut additions) = (Writer::default(), Writer::default());
        body.list(&games.all_bests(), Achievement::write);
        let (career, days) = (games.career.enter(&mut games.store, CareerTile(0)), games.all_days());
        let waiting = Vec::from_iter(games.entries(in_play).into_iter().cloned());
        if waiting.iter().all(|entry| CareerTile::of(entry).0 < career.0) && career.0 > 0 {
            additions.require(Version::Two);
        }
        additions.number(career.0);
        additions.list(&days, Achievement::write);
        Self { total: waiting.len(), waiting, body, additions }
    }

    /// How much is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        1.0 - self.waiting.len() as f64 / self.total.max(1) as f64
    }

    /// Writes on until the deadline, and returns the text once every game is in. Games in memory
    /// are taken from there, so that a backup works while storage does not.
    pub(super) fn step(
        &mut self,
        games: &mut GameStore,
        in_play: &SavedGame,
        deadline: Deadline,
    ) -> Option<String> {
        if self.waiting.is_empty() {
            return Some(self.text());
        }
        while let Some(entry) = self.waiting.pop() {
            let in_memory = if entry.id == in_play.id() { Some(in_play) } else { games.unsaved(&entry.id) };
            let is_whole = match in_memory {
                Some(saved) => {
                    self.add(saved.entry().clone(), Some((saved.game().start(), saved.game().moves())))
                }
                None if !entry.has_moves => self.add(entry, None),
                None => match pages::read(&games.store, &entry.id) {
                    Ok((entry, line, _)) => self.add(entry, Some((&line.start, &line.moves))),
                    Err(cause) => {
                        pages::set_aside(&mut games.store, &entry.id, &cause);
                        self.add(entry, None)
                    }
                },
            };
            if !is_whole {
                games.store.tell(ErrorKind::BackupLacksMoves.error());
            }
            if deadline.has_passed() {
                break;
            }
        }
        None
    }

    /// Returns false for a game too long to be read back. It goes in as its result, so that the
    /// rest still restores.
    fn add(&mut self, mut entry: Entry, line: Option<(&Start, &[Direction])>) -> bool {
        let is_too_long = line.is_some_and(|(_, moves)| moves.len() > record::MOST_MOVES);
        let line = line.filter(|_| !is_too_long);
        entry.has_moves = line.is_some();
        entry.write(&mut self.body);
        if let Some((start, moves)) = line {
            start.write(&mut self.body);
            self.body.moves(moves);
        }
        if entry.extras != Extras::default() {
            self.additions.require(Version::Two);
        }
        entry.extras.write(&mut self.additions);
        !is_too_long
    }

    fn text(&self) -> String {
        let mut out = Writer::default();
        out.require(self.body.version().max(self.additions.version()));
        if out.version() == Version::Two {
            out.count(self.additions.as_bytes().len());
            out.bytes(self.additions.as_bytes());
        }
        out.bytes(self.body.as_bytes());
        envelope::encode(BACKUP, &out)
    }
}
