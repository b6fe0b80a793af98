//! What a player has already done on the tiles of a challenge.

use super::Library;
use crate::error::Result;
use crate::format::link::{Challenge, Link, Target};
use crate::store::{Attempt, Entry, Origin, Shelf, Verdict};
use crate::{Figure, Mode, Status};

/// The finished attempt that answers a challenge.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    /// How far it got.
    pub attempt: Attempt,
    /// Its figure.
    pub figure: Figure,
    /// How that stands against the challenge.
    pub verdict: Verdict,
    /// Its game, unless only the day's record has it.
    pub id: Option<String>,
}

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
            // Playing on from the middle of a daily is no attempt at it.
            let is_alike =
                (entry.rules, &entry.seed, entry.daily()) == (asked.rules, &asked.seed, asked.daily());
            let is_own = entry.id != id && entry.origin != Origin::Imported && entry.moves > 0;
            // Of a game that gave up its moves, a seed still tells the tiles.
            let was_dealt =
                matches!(entry.origin, Origin::Dealt | Origin::Seeded) && start.setup.board().is_none();
            is_alike && is_own && saved.unpack().map_or(was_dealt, |(theirs, _)| theirs == start)
        });
        Ok(Vec::from_iter(games.into_iter().map(|saved| &saved.entry)))
    }

    /// The finished attempts that the day of this game has kept.
    fn kept_by_day(&self, entry: &Entry, games: &[&Entry]) -> Vec<Attempt> {
        let Some(day) = entry.daily().map(|date| self.day(date)) else { return Vec::new() };
        match entry.rules.mode() {
            Mode::Battle => {
                [day.first, day.best, day.unassisted].into_iter().flatten().filter(|it| it.is_over).collect()
            }
            Mode::Siege => {
                // A siege's record does not say whether its best attempt had ended.
                let goes_on = |best: &Attempt| {
                    games
                        .iter()
                        .chain([&entry])
                        .any(|game| game.status == Status::Playing && game.moves >= best.moves)
                };
                let best = day.siege.best.filter(|best| day.siege.first.is_some() && !goes_on(best));
                day.siege.first.into_iter().chain(best).collect()
            }
            _ => Vec::new(),
        }
    }

    /// For a game that is a challenge, the player's best finished attempt on its tiles: an unassisted one if there is any.
    pub fn answer(&self, id: &str) -> Result<Option<Answer>> {
        let (entry, games) = (self.entry(id)?, self.on_same_tiles(id)?);
        let Some(challenge) = entry.marks.challenges.first() else { return Ok(None) };
        let objective = entry.rules.objective();
        let answer = |attempt: Attempt, id| {
            let figure = objective.figure(attempt.score, attempt.moves, attempt.won);
            Answer {
                attempt,
                figure,
                verdict: Verdict::new(true, objective.rank(figure, challenge.beat)),
                id,
            }
        };
        let from_day = self.kept_by_day(entry, &games).into_iter().map(|attempt| answer(attempt, None));
        let from_games = games.iter().rev().filter(|game| game.status != Status::Playing).map(|game| {
            let attempt = Attempt { assisted: self.is_assisted(game), ..Attempt::of(game) };
            answer(attempt, game.has_moves.then(|| game.id.clone()))
        });
        // Of two that are as good the last is taken, and so a game before a record.
        Ok(from_day.chain(from_games).max_by(|a, b| {
            let by_help = b.attempt.assisted.cmp(&a.attempt.assisted);
            by_help.then(objective.rank(a.figure, b.figure)).then(a.attempt.beaten.cmp(&b.attempt.beaten))
        }))
    }

    /// For a game with no move in it, the latest unfinished one on its tiles.
    pub fn under_way(&self, id: &str) -> Result<Option<&Entry>> {
        let (asked, mut games) = (self.entry(id)?, self.on_same_tiles(id)?.into_iter());
        let day = asked.daily().zip(asked.marks.began_on);
        let can_resume = asked.moves == 0 && day.is_none_or(|(date, today)| self.day(date).can_resume(today));
        Ok(games.find(|game| game.status == Status::Playing && game.has_moves).filter(|_| can_resume))
    }
}
