//! Statistics: totals for each set of rules, and accuracy over time.

use super::bests::Best;
use super::entry::{Entry, Origin};
use super::records::Achievement;
use crate::format::bytes::LARGEST_NUMBER;
use crate::{Rules, Status};

/// How many of the latest games a chart shows.
const CHARTED: usize = 100;

/// The games that compete for one best. A game is in it once a move is made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contest {
    /// The rules of its latest game, or else of its best.
    pub rules: Rules,
    /// The best with no assistance. Bests outlast their games.
    pub best: Best,
    /// The best with it.
    pub assisted_best: Best,
    /// How many games there are.
    pub games: usize,
    /// How many made the target. A branch from past the win does not make it again.
    pub wins: usize,
    /// How many have ended.
    pub finished: usize,
    /// The scores of those, added up.
    pub finished_score: u64,
    /// Their moves, added up.
    pub finished_moves: u64,
    /// The largest plain tile of any game.
    pub top_tile: u64,
    /// In milliseconds.
    pub time_played: u64,
    /// The latest games, newest first.
    pub latest: Vec<Entry>,
}

/// What all the games and bests add up to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    /// The one that was played last comes first.
    pub contests: Vec<Contest>,
    /// The latest of the player's own games that were reviewed, newest first.
    pub reviewed: Vec<Entry>,
}

impl Statistics {
    /// Takes the games newest first.
    pub(super) fn new<'a>(entries: impl Iterator<Item = &'a Entry>, bests: &[Best]) -> Self {
        let mut statistics = Self::default();
        for entry in entries {
            if entry.competes() && entry.moves > 0 {
                statistics.contest(entry.rules).add(entry);
            }
            let is_reviewed = entry.extras.review.is_some() && entry.origin != Origin::Imported;
            if is_reviewed && statistics.reviewed.len() < CHARTED {
                statistics.reviewed.push(entry.clone());
            }
        }
        for best in bests {
            let contest = statistics.contest(best.named_rules());
            if best.assisted { &mut contest.assisted_best } else { &mut contest.best }.merge(best);
        }
        statistics
    }

    fn contest(&mut self, rules: Rules) -> &mut Contest {
        let best = Best::new(rules, false, 0, 0);
        let place = self.contests.iter().position(|contest| contest.best.rules == best.rules);
        let place = place.unwrap_or_else(|| {
            self.contests.push(Contest {
                rules: rules.with_escort(false),
                best,
                assisted_best: Best { assisted: true, ..best },
                games: 0,
                wins: 0,
                finished: 0,
                finished_score: 0,
                finished_moves: 0,
                top_tile: 0,
                time_played: 0,
                latest: Vec::new(),
            });
            self.contests.len() - 1
        });
        &mut self.contests[place]
    }
}

impl Contest {
    /// A backup's results can hold any numbers, so the sums stop at the largest exact in JavaScript.
    fn add(&mut self, entry: &Entry) {
        let add = |sum: &mut u64, more: u64| *sum = (*sum + more).min(LARGEST_NUMBER);
        self.games += 1;
        self.wins += usize::from(entry.is_win() && !entry.extras.inherited_win);
        if entry.status != Status::Playing {
            self.finished += 1;
            add(&mut self.finished_score, entry.score);
            add(&mut self.finished_moves, entry.moves as u64);
        }
        self.top_tile = self.top_tile.max(entry.top_tile);
        add(&mut self.time_played, entry.extras.time_played);
        if self.latest.len() < CHARTED {
            self.latest.push(entry.clone());
        }
    }
}
