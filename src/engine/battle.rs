//! What only a battle has: the enemies' schedule, and the prisoners who wait to land.

use super::dice::Dice;
use super::position::Position;
use super::rules::{GOALS, Rules};
use super::tile::Tile;
use std::ops::RangeInclusive;

/// When enemies land, and how big they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Enemies {
    /// One lands after every so many moves.
    pub moves_between: usize,
    /// After every so many, they may be a rank higher.
    pub per_rank: usize,
    /// Their highest rank is so many below the goal.
    pub ranks_below_goal: u32,
}

const LOWEST_ENEMY: u32 = 2;

/// On ground, an enemy lands after every so many moves.
const BETWEEN_ON_GROUND: usize = 4;
/// There, the lowest and highest rank of an enemy, for each goal from 32 up. A given board may have any goal.
const RANKS_ON_GROUND: [(u32, u32); 6] = [(2, 2), (2, 3), (3, 4), (4, 5), (4, 6), (5, 7)];

/// What is waiting to land in a battle.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Reserves {
    /// The moves that the enemies' schedule has counted. A given battle may start with some.
    pub elapsed: usize,
    /// On ground, the enemy that lands next. A search that lands it knows nothing of the one after.
    pub next_enemy: Option<Tile>,
    /// The tiles that the prisoners will be, the next to land first.
    pub prisoners: Vec<Tile>,
}

impl Rules {
    /// The powers of two that an enemy may have on ground.
    pub(crate) fn ranks_on_ground(self) -> RangeInclusive<u32> {
        let (lowest, highest) =
            RANKS_ON_GROUND[usize::from(self.goal.clamp(*GOALS.start(), *GOALS.end()) - GOALS.start())];
        lowest..=highest
    }
}

impl Position {
    /// In a battle that goes on, the moves until the next enemy lands: 1 if it follows this move.
    pub fn moves_to_enemy(&self) -> Option<usize> {
        self.enemies_to_come().map(|(_, between)| between - self.reserves.elapsed % between)
    }

    /// On ground, the number of the enemy that lands next.
    pub fn next_enemy(&self) -> Option<u64> {
        self.enemies_to_come().and(self.reserves.next_enemy).map(Tile::value)
    }

    /// The numbers of the prisoners who wait to land as the player's tiles, the next one first.
    pub fn prisoners(&self) -> Vec<u64> {
        self.reserves.prisoners.iter().map(|tile| tile.value()).collect()
    }

    /// How many enemies have left the board.
    pub fn beaten(&self) -> usize {
        self.beaten
    }

    /// If enemies go on landing, their schedule and the moves from one to the next.
    #[inline(always)]
    fn enemies_to_come(&self) -> Option<(Enemies, usize)> {
        let enemies = self.rules.mode.rules().enemies.filter(|_| self.rules.spawn() && !self.won)?;
        Some((enemies, if self.rules.ground { BETWEEN_ON_GROUND } else { enemies.moves_between }))
    }

    /// On a board that has just slid, the powers of two that an enemy may have, if one lands now.
    pub(crate) fn enemy_ranks(&self) -> Option<RangeInclusive<u32>> {
        let Reserves { elapsed, next_enemy, .. } = self.reserves;
        let (enemies, between) = self.enemies_to_come().filter(|it| elapsed.is_multiple_of(it.1))?;
        let number = (elapsed / between).checked_sub(1)?;
        if self.rules.ground {
            let known = next_enemy.map(|enemy| enemy.value().ilog2());
            return Some(known.map_or(self.rules.ranks_on_ground(), |rank| rank..=rank));
        }
        let ceiling = u32::from(self.rules.goal).saturating_sub(enemies.ranks_below_goal).max(LOWEST_ENEMY);
        Some(LOWEST_ENEMY..=(LOWEST_ENEMY + (number / enemies.per_rank) as u32).min(ceiling))
    }

    /// On ground, draws the next enemy once the last one has landed.
    pub(super) fn call_up_enemy(&mut self, dice: &mut Dice) {
        if self.rules.ground && self.reserves.next_enemy.is_none() {
            self.reserves.next_enemy = Some(dice.enemy(self.rules.ranks_on_ground()));
        }
    }
}
