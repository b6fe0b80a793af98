//! What surrounds the board, as the plain objects that JavaScript receives.

use crate::campaign::{Level, Task};
use crate::daily::Medal;
use crate::player::{Held, HintCost, Saves};
use crate::store::{Challenge, Ending, Entry, Origin, Verdict};
use crate::{ErrorKind, Game, Mode, Rules};
use serde::Serialize;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct GameStatus {
    held: Option<Held>,
    level: Option<LevelView>,
    /// `null` for a game that is not saved.
    saved: Option<SessionStatus>,
}

/// A level.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct LevelView {
    id: String,
    /// Its chapter, or else "daily" or "drill".
    chapter: &'static str,
    /// Its chapter's place, or 0 outside the campaign, and its own there, from 1.
    number: (usize, usize),
    #[tsify(type = r#""puzzle" | "battle" | "lesson""#)]
    kind: &'static str,
    /// The most moves for two stars, and for three. A lesson has none.
    limits: Option<(usize, usize)>,
    /// In the campaign, the most that it has earned. In play, those that the attempt has won or can still win.
    /// A lesson has 1.
    stars: u8,
}

impl LevelView {
    pub fn new(&Level { ref id, chapter, number, task, .. }: &Level, stars: u8) -> Self {
        let kind = match task {
            Task::Puzzle { .. } => "puzzle",
            Task::Battle { .. } => "battle",
            Task::Lesson(_) => "lesson",
        };
        Self { id: id.clone(), chapter, number, kind, limits: task.limits(), stars }
    }
}

/// How a puzzle's tries stand.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct TriesView {
    /// Which try this is.
    number: usize,
    /// Those that have ended, what they have won, and whether a hint holds that to bronze.
    ended: Vec<Ending>,
    medal: Option<Medal>,
    is_capped: bool,
    /// Whether the first try took gold, once that is decided.
    is_solved: Option<bool>,
    hint_cost: Option<HintCost>,
    /// Whether to offer the shortest win to watch.
    may_watch: bool,
}

impl TriesView {
    fn of(saves: &Saves) -> Option<Self> {
        let (number, stars) = (saves.this_try()?, saves.stars());
        Some(Self {
            number,
            ended: stars.tries.clone(),
            medal: stars.medal,
            is_capped: stars.is_capped(),
            is_solved: stars.is_solved(),
            hint_cost: saves.hint_cost(),
            may_watch: saves.may_watch(),
        })
    }
}

/// Somebody's result in a race.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct SideView {
    /// A lost battle has none, and may say how many enemies it beat.
    figure: Option<u64>,
    beaten: Option<usize>,
    assisted: bool,
    name: String,
}

impl From<&Challenge> for SideView {
    fn from(&Challenge { beat, assisted, beaten, ref name, .. }: &Challenge) -> Self {
        Self { figure: beat, beaten, assisted, name: name.clone() }
    }
}

/// A friend's result on the same tiles, and how the player stands against it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ChallengeView {
    friend: SideView,
    verdict: Verdict,
    /// Whether their game can be shown now.
    may_watch: bool,
    may_reply: bool,
}

impl ChallengeView {
    pub fn all(entry: &Entry) -> Vec<Self> {
        let view = |it| Self {
            verdict: entry.verdict_on(it),
            may_watch: entry.may_watch(it),
            may_reply: entry.may_reply(it),
            friend: it.into(),
        };
        entry.marks.challenges.iter().map(view).collect()
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct SessionStatus {
    id: String,
    /// Changes whenever another game, or another tab's line of this one, is put in play.
    revision: u32,
    origin: Origin,
    /// Whether it competes for a best.
    counts: bool,
    assisted: bool,
    /// Whether it is a level or a linked puzzle, which is retried and left, and not dealt anew.
    is_exercise: bool,
    /// The mode whose lessons a level is one of.
    course: Option<Mode>,
    /// The moves of the try that `resume_earlier_try` would bring back.
    earlier_moves: Option<usize>,
    can_advise: bool,
    asks_before_help: bool,
    /// Only in a puzzle.
    tries: Option<TriesView>,
    /// The goal that `take_other_goal` would deal.
    other_goal: Option<u64>,
    /// Whether it counts as a win.
    is_win: bool,
    /// The best that it competes for: the assisted one if it is assisted.
    best: u64,
    /// The same by its objective, and without assistance.
    best_figure: Option<u64>,
    unassisted_best_figure: Option<u64>,
    /// Whether it beat the best that stood before it.
    is_new_best: bool,
    /// The largest plain tile of any unassisted game that counts, or 0.
    career_tile: u64,
    /// The highest enemy flag that such a game has taken, or 0.
    career_flag: u64,
    /// In milliseconds, without breaks.
    time_played: u64,
    /// What its objective measures.
    figure: Option<u64>,
    /// The latest first.
    challenges: Vec<ChallengeView>,
    /// The kind of error that keeps a game from being saved.
    save_fault: Option<&'static str>,
}

impl GameStatus {
    fn new(held: Option<Held>, game: &Game, level: Option<&Level>, saved: Option<SessionStatus>) -> Self {
        let is_helped = saved.as_ref().is_some_and(|saved| saved.assisted);
        Self {
            held,
            level: level.map(|level| LevelView::new(level, level.task.stars_of(game, is_helped))),
            saved,
        }
    }

    pub fn unsaved(game: &Game, level: Option<&Level>) -> Self {
        Self::new(Held::of(game, level), game, level, None)
    }
}

impl From<&Saves> for GameStatus {
    fn from(saves: &Saves) -> Self {
        let (entry, objective) = (saves.entry(), saves.entry().rules.objective());
        let saved = SessionStatus {
            id: entry.id.clone(),
            revision: saves.revision(),
            origin: entry.origin,
            counts: entry.origin.counts(),
            assisted: entry.assisted,
            is_exercise: entry.is_exercise(),
            course: entry.marks.course,
            earlier_moves: saves.earlier_try().map(|earlier| earlier.moves.len()),
            can_advise: saves.can_advise(),
            asks_before_help: saves.asks_before_help(),
            tries: TriesView::of(saves),
            other_goal: saves.other_goal().map(Rules::target),
            is_win: entry.is_win(),
            best: saves.best().score,
            best_figure: saves.best_figure(),
            unassisted_best_figure: saves.unassisted_best().figure(objective),
            is_new_best: saves.is_new_best(),
            career_tile: saves.career().tile,
            career_flag: saves.career().flag,
            time_played: entry.marks.time_played,
            figure: entry.figure(),
            challenges: ChallengeView::all(entry),
            save_fault: saves.save_fault().map(ErrorKind::code),
        };
        Self::new(saves.held(), saves.game(), saves.level(), Some(saved))
    }
}
