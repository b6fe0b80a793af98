//! What a player has already done on the tiles of a challenge.

use super::Library;
use crate::error::Result;
use crate::format::link::{Challenge, Link, Target};
use crate::store::{Entry, Origin, Shelf, Verdict};
use crate::{Figure, Status};

/// What a reply's link says by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reply {
    /// The figure that it answers.
    pub answers: Figure,
    /// The figure of whoever replied.
    pub challenge: Challenge,
    /// How the first stands against the second.
    pub verdict: Verdict,
}

impl Reply {
    /// Reads a link's fragment, if it is a reply.
    pub fn read(fragment: &str) -> Option<Self> {
        let Link { target: Target::Setup(setup), challenge, answers, .. } = Link::parse(fragment).ok()?
        else {
            return None;
        };
        let (answers, challenge) = answers.zip(challenge)?;
        let verdict = Verdict::new(true, setup.rules().objective().rank(answers, challenge.beat));
        Some(Self { answers, challenge, verdict })
    }
}

impl Library {
    /// The player's other games on the tiles of this one, newest first.
    fn on_same_tiles(&self, id: &str) -> Result<Vec<&Entry>> {
        let (asked, (start, _)) = (self.entry(id)?, self.saved(id)?.unpack()?);
        let mut games = self.shelved(Shelf::Kept);
        games.retain(|saved| {
            let entry = &saved.entry;
            let is_alike = (entry.rules, &entry.seed) == (asked.rules, &asked.seed);
            let is_own = entry.id != id && entry.origin != Origin::Imported && entry.moves > 0;
            // Of a game that gave up its moves, a seed still tells the tiles.
            let was_dealt =
                matches!(entry.origin, Origin::Dealt | Origin::Seeded) && start.setup.board().is_none();
            is_alike && is_own && saved.unpack().map_or(was_dealt, |(theirs, _)| theirs == start)
        });
        Ok(Vec::from_iter(games.into_iter().map(|saved| &saved.entry)))
    }

    /// For a game that is a challenge, the player's best finished one on its tiles: an unassisted one if there is any.
    pub fn answer(&self, id: &str) -> Result<Option<&Entry>> {
        let finished =
            self.on_same_tiles(id)?.into_iter().rev().filter(|game| game.status != Status::Playing);
        Ok(finished.max_by(|a, b| {
            b.assisted.cmp(&a.assisted).then(a.against(b.figure())).then(a.marks.beaten.cmp(&b.marks.beaten))
        }))
    }

    /// For a game with no move in it, the latest unfinished one on its tiles.
    pub fn under_way(&self, id: &str) -> Result<Option<&Entry>> {
        let (asked, mut games) = (self.entry(id)?, self.on_same_tiles(id)?.into_iter());
        Ok(games.find(|game| game.status == Status::Playing && game.has_moves).filter(|_| asked.moves == 0))
    }
}
