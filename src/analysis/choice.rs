//! The legal moves of a position, each with what can be proved of it and what the coach thinks of it.

use super::{Grade, Risks, feat, mean, shape, spawns};
use crate::coach::battle::{PRICE_OF_LOSS, Prospect};
use crate::coach::{Coach, Effort, Evaluation, NoCoach, grid_cost};
use crate::{Direction, Position, Rescue, Status};
use std::cmp::Reverse;

/// The positions that a hint's count of risks may visit, on the scale of the coach's fast model.
const RISK_NODES: u32 = 100_000;
/// On a larger board, the rescue's search after every new tile would keep a hint waiting.
const MOST_CUT_OFF_CELLS: usize = 25;
/// How much likelier a loss must be, by the exact count, for that to come before all else.
pub(super) const CLEARLY_RISKIER: f32 = 0.05;
/// A move that is this much likelier to lose than another, by that count, is advised only if it pays: the search,
/// which plays both on, must find the other more dangerous by as much again.
pub(super) const MUCH_RISKIER: f32 = 0.1;
/// In a battle, a delay of less than so many moves is within the search's noise.
const LEVEL_MOVES: f32 = 1.0;
/// There, keeping the flag home may make the rest of the game this many times as long.
const TIDY_DELAY: f32 = 1.15;
/// And a win that is expected in fewer moves than this, its danger included, comes before any rule of thumb.
const AT_HAND: f32 = 3.5;

/// One legal move.
pub struct Choice {
    /// The move.
    pub direction: Direction,
    /// The position after the slide, before the new tile.
    pub slid: Position,
    /// The chance of losing within `horizon` moves.
    pub risk: f32,
    /// The same for every choice in a position.
    pub horizon: u8,
    /// Whether no line of play can then bring the flag home in time.
    pub loses_flag: bool,
    /// The chance that none can, once the new tiles have landed. It is 0 where it is too slow to count.
    pub cut_off: f32,
    /// The coach's chance of losing before long, and never less than what is proved.
    pub danger: f32,
    /// In a battle, what the coach expects of it.
    pub prospect: Option<Prospect>,
}

impl Choice {
    /// One for each legal move, with the move to advise first and the others from good to bad.
    #[inline(never)]
    pub fn studied(coach: &mut Coach, position: &Position) -> Result<Vec<Self>, NoCoach> {
        Ok(Self::all(position, coach.evaluate(position, Effort::Hint)?, RISK_NODES))
    }

    /// The same by a quick search, with the risks of one move.
    #[inline(never)]
    pub(super) fn glanced(coach: &mut Coach, position: &Position) -> Result<Vec<Self>, NoCoach> {
        Ok(Self::all(position, coach.evaluate(position, Effort::Quick)?, 0))
    }

    /// The one of `choices` that makes this move.
    #[inline(never)]
    pub fn of(choices: &[Self], direction: Direction) -> Option<&Self> {
        choices.iter().find(|choice| choice.direction == direction)
    }

    #[inline(never)]
    fn all(position: &Position, evaluation: Option<Evaluation>, risk_nodes: u32) -> Vec<Self> {
        let Some(evaluation) = evaluation else { return Vec::new() };
        let risks = Risks::new(position, risk_nodes / grid_cost(position));
        let arrow = Rescue::find(position).map(|rescue| rescue.direction);
        let mut choices = Vec::new();
        for direction in Direction::ALL {
            let Some((slid, risk)) = position.after_slide(direction).zip(risks.chance(direction)) else {
                continue;
            };
            let loses_flag = arrow == Some(None)
                || slid.status() == Status::Captured
                || (slid.away > 0
                    && !may_return_at_once(&slid)
                    && Rescue::is_thrown_away(position, direction));
            // The search prunes, and may overlook a loss that the exact counts have proved.
            let is_counted =
                risk_nodes > 0 && slid.away > 0 && position.rules.size.cells() <= MOST_CUT_OFF_CELLS;
            let cut_off = if loses_flag {
                1.0
            } else if is_counted {
                mean(&slid, &|next| 1.0 - rescue_chance(next))
            } else {
                0.0
            };
            let proved = risk.max(cut_off);
            let danger = evaluation.danger(direction).unwrap_or(1.0).max(proved);
            let prospect = evaluation.prospect(direction);
            let prospect = prospect.map(|found| Prospect { danger: found.danger.max(proved), ..found });
            let choice =
                Self { direction, slid, risk, horizon: risks.horizon, loses_flag, cut_off, danger, prospect };
            // The bits of floats from 0 up are in the floats' own order.
            let rank = |choice: &Self| {
                let misses_win = !shape::wins(position, &choice.slid);
                (misses_win, choice.is_lost(), choice.cost().to_bits(), choice.direction != evaluation.best)
            };
            choices.insert(choices.iter().take_while(|other| rank(other) <= rank(&choice)).count(), choice);
        }
        let advised = advised(position, &choices, arrow.flatten()).unwrap_or(0);
        let safer = choices.iter().position(|choice| choices[advised].is_reckless_beside(position, choice));
        if let Some(first) = safer.or((advised > 0).then_some(advised)) {
            let choice = choices.remove(first);
            choices.insert(0, choice);
        }
        choices
    }

    fn is_reckless_beside(&self, position: &Position, safer: &Self) -> bool {
        let extra = self.proved() - safer.proved();
        let is_settled = !position.rules.spawn() || shape::wins(position, &self.slid);
        let is_much = extra >= MUCH_RISKIER || (self.is_lost() && !safer.is_lost());
        !is_settled && is_much && safer.danger - self.danger < extra
    }

    /// Its danger. In a battle the wait for the win is added, at the coach's own rate.
    pub fn cost(&self) -> f32 {
        self.prospect.map_or(self.danger, |prospect| prospect.cost() / PRICE_OF_LOSS)
    }

    /// The part of its danger that is counted, and is no opinion.
    pub(super) fn proved(&self) -> f32 {
        self.risk.max(self.cut_off)
    }

    /// Whether the game is then certain to be lost.
    pub fn is_lost(&self) -> bool {
        self.proved() == 1.0
    }

    /// In a puzzle, the length of the shortest win that starts with this move, if one is proved.
    pub fn wins_in(&self) -> Option<u64> {
        self.prospect?.wins_in()
    }

    /// Whether it leaves a puzzle that is proved to have no win.
    pub fn is_hopeless(&self) -> bool {
        self.prospect.is_some_and(Prospect::is_hopeless)
    }
}

/// Which of these choices, cheapest first, a teacher would show. `None` leaves the choice to the search.
fn advised(position: &Position, choices: &[Choice], arrow: Option<Direction>) -> Option<usize> {
    let cheapest = choices.first()?;
    let is_win_at_hand = cheapest.prospect.is_some_and(|prospect| prospect.cost() < AT_HAND);
    if !position.rules.spawn() || shape::wins(position, &cheapest.slid) || is_win_at_hand {
        return None;
    }
    if let Some(arrow) = arrow {
        // The arrow sees only the way home, which on a full board may end in a jam.
        return choices
            .iter()
            .position(|choice| choice.direction == arrow && choice.risk < cheapest.risk + CLEARLY_RISKIER);
    }
    let is_as_good = |choice: &Choice| {
        Grade::by_cost(position, choice, cheapest).is_right()
            && choice.proved() < cheapest.proved() + CLEARLY_RISKIER
            && (choice.prospect.is_none() || choice.cost() < TIDY_DELAY * cheapest.cost())
    };
    let good = || choices.iter().enumerate().filter(|(_, choice)| is_as_good(choice));
    let lapses = |choice: &Choice| shape::lapses(position, &choice.slid);
    let (index, plainest) = good().min_by_key(|(_, choice)| lapses(choice))?;
    if !position.rules.has_enemies() {
        return Some(index);
    }
    // In a battle, of moves that the search can hardly tell apart, the one that does the most for the attack.
    let is_level = |choice: &Choice| {
        (lapses(choice), choice.proved()) <= (lapses(plainest), plainest.proved())
            && choice.cost() < plainest.cost() + LEVEL_MOVES / PRICE_OF_LOSS
    };
    let level = good().filter(|(_, choice)| is_level(choice));
    Some(level.min_by_key(|(_, choice)| Reverse(feat::weight(position, choice))).map_or(index, |it| it.0))
}

/// The chance that best play gets the flag home, which is 1 if it is there.
#[inline(never)]
pub(super) fn rescue_chance(position: &Position) -> f32 {
    let rescue = position.ways_home().next().is_none().then(|| Rescue::find(position)).flatten();
    rescue.map_or(1.0, |rescue| rescue.chance as f32)
}

/// Settles most moves without the rescue's full search, which is slow on a large board.
pub(super) fn may_return_at_once(slid: &Position) -> bool {
    spawns(slid).any(|(next, _)| next.ways_home().next().is_some())
}
