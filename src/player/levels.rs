//! Levels and linked puzzles: opening one, trying it again, and leaving it.

use super::{InPlay, Saves};
use crate::Mode;
use crate::campaign::{Level, Series};
use crate::error::Result;
use crate::format::link::Link;
use crate::store::seats::UNDERNEATH;
use crate::store::{Challenge, Stars, Try, id_of_level};

/// What a player has made of a level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    /// What it has earned.
    pub stars: Stars,
    /// Whether it has an attempt that goes on.
    pub is_under_way: bool,
    /// When it was last opened or moved in, or 0.
    pub played_at: u64,
}

impl Saves {
    /// Puts a level in play: its attempt if that goes on, and otherwise a new one. `course` is the mode whose
    /// lessons the player is taking.
    pub fn start_level(&mut self, id: &str, course: Option<Mode>) -> Result<()> {
        let level = Level::find(id, &self.file.1, self.today())?;
        self.change(|saves, _| saves.open_level(&level, course, &[]))
    }

    /// The path of the file that must be supplied before this link can be started, if any.
    pub fn file_needed(&self, text: &str) -> Option<String> {
        Link::parse(text).ok()?.file(self.today()).filter(|path| *path != self.file.0)
    }

    /// Takes the text of that file.
    pub fn supply(&mut self, path: String, text: String) {
        self.file = (path, text);
    }

    /// An attempt that has ended is started over, and so is a missed drill that has come back. A win stays, to
    /// answer a friend's challenge.
    pub(super) fn open_level(
        &mut self,
        level: &Level,
        course: Option<Mode>,
        challenges: &[Challenge],
    ) -> Result<()> {
        let has_come_back = level.series == Series::Drill && self.entry().level_id() != Some(&level.id);
        let mut next = match self.load(&id_of_level(&level.id)).ok() {
            // It was made before a student changed the level's board.
            Some(attempt) if attempt.level().is_none() => InPlay::at(level, self.clock)?.after(&attempt),
            Some(attempt) => attempt,
            None => InPlay::at(level, self.clock)?,
        };
        let entry = next.edit();
        (entry.marks.course, entry.updated) = (course, self.clock.now());
        self.switch_to(next);
        self.take_up(challenges);
        let is_answer = !challenges.is_empty() && self.entry().won;
        if !is_answer && (self.held().is_some() || (has_come_back && self.stars.is_solved().is_some())) {
            self.try_instead(Try::default())?;
        }
        Ok(())
    }

    /// What the player has made of a level.
    pub fn progress(&mut self, level: &Level) -> Progress {
        let attempt = self.load(&id_of_level(&level.id)).ok().filter(|attempt| attempt.level().is_some());
        Progress {
            stars: self.store.raise(Stars::new(&level.id)),
            is_under_way: attempt.as_ref().is_some_and(|it| it.held().is_none() && it.entry().moves > 0),
            played_at: attempt.map_or(0, |attempt| attempt.entry().updated),
        }
    }

    /// Whether today's daily is won.
    pub fn has_solved_today(&mut self) -> bool {
        self.store.raise(Stars::new(&self.today().daily_id())).stars > 0
    }

    pub(super) fn try_instead(&mut self, next: Try) -> Result<()> {
        self.end_try();
        self.current.replaced_by(next, self.clock).map(|next| self.switch_to(next))
    }

    /// The try that was given up for the one in play. It can be had back from the starting position.
    pub fn earlier_try(&self) -> Option<&Try> {
        self.entry().marks.earlier.as_ref().filter(|_| self.entry().moves == 0)
    }

    /// Puts that try back in play, with its help.
    pub fn resume_earlier_try(&mut self) -> Result<()> {
        self.start_again(|saves| {
            saves.earlier_try().cloned().map_or(Ok(()), |earlier| saves.try_instead(earlier))
        })
    }

    /// Leaves a level or a linked puzzle for the game that it took the board from, or else for a deal.
    pub fn leave(&mut self) -> Result<()> {
        self.change(|saves, _| match saves.load_seated(UNDERNEATH) {
            _ if !saves.entry().is_exercise() => Ok(()),
            Some(game) => {
                saves.switch_to(game);
                Ok(())
            }
            None => saves.resume_or_deal(saves.dealt_rules().mode()),
        })
    }
}
