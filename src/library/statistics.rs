//! Statistics: totals for each set of rules, and accuracy over time.

use crate::format::bytes::LARGEST_NUMBER;
use crate::store::{Achievement, Best, Entry};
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
    /// How many have ended with a figure. A battle has one only if it is won.
    pub finished: usize,
    /// The figures of those, added up.
    pub finished_figure: u64,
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
    /// The latest of the player's own dealt games that were reviewed, newest first.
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
            let is_reviewed = entry.marks.review.is_some() && entry.origin.counts();
            if is_reviewed && statistics.reviewed.len() < CHARTED {
                statistics.reviewed.push(entry.clone());
            }
        }
        for best in bests {
            let contest = statistics.contest(best.rules.named());
            if best.assisted { &mut contest.assisted_best } else { &mut contest.best }.merge(best);
        }
        statistics
    }

    fn contest(&mut self, rules: Rules) -> &mut Contest {
        let best = Best::new(rules, false);
        let place = self.contests.iter().position(|contest| contest.best.rules == best.rules);
        let place = place.unwrap_or_else(|| {
            self.contests.push(Contest {
                rules: rules.with_escort(false),
                best,
                assisted_best: Best { assisted: true, ..best },
                games: 0,
                wins: 0,
                finished: 0,
                finished_figure: 0,
                time_played: 0,
                latest: Vec::new(),
            });
            self.contests.len() - 1
        });
        &mut self.contests[place]
    }
}

impl Contest {
    /// The largest plain tile of any game, deleted or not.
    pub fn top_tile(&self) -> u64 {
        self.best.top_tile.max(self.assisted_best.top_tile)
    }

    /// The figure of an average finished game, rounded.
    pub fn average(&self) -> Option<u64> {
        let finished = self.finished as u64;
        (self.finished_figure + finished / 2).checked_div(finished)
    }

    /// A backup's results can hold any numbers, so the sums stop at the largest exact in JavaScript.
    fn add(&mut self, entry: &Entry) {
        let add = |sum: &mut u64, more: u64| *sum = (*sum + more).min(LARGEST_NUMBER);
        self.games += 1;
        self.wins += usize::from(entry.is_win());
        let figure = self.rules.objective().figure(entry.score, entry.moves, entry.won);
        if let Some(figure) = figure.filter(|_| entry.status != Status::Playing) {
            self.finished += 1;
            add(&mut self.finished_figure, figure);
        }
        if entry.assisted { &mut self.assisted_best } else { &mut self.best }.merge(&Best::of(entry));
        add(&mut self.time_played, entry.marks.time_played);
        if self.latest.len() < CHARTED {
            self.latest.push(entry.clone());
        }
    }
}
