//! Short games that try out a set of rules. They are the same every time, and are played through
//! [`Game`], so they meet whatever a player would.

use crate::engine::battle::Reserves;
use crate::engine::board::{Board, HEADQUARTERS};
use crate::engine::dice::Spawn;
use crate::engine::piece::Kind;
use crate::engine::setup::Setup;
use crate::engine::tile::Tile;
use crate::{Direction, Game, Position, Rules, Step};
use rand::{Rng, SeedableRng, rngs::Xoshiro128PlusPlus};

const GAMES: u32 = 64;
/// Enough for a flag to leave and be captured.
const MOVES: usize = 6;
/// The powers of two that a board's tiles start from, taken in turn. Small tiles keep the escort on duty.
const LOWEST_POWERS: [u32; 16] = [1, 1, 1, 1, 1, 1, 2, 3, 4, 5, 7, 8, 9, 11, 13, 15];

/// One move as the engine made it.
pub(super) struct Turn {
    pub before: Position,
    pub slid: Position,
    pub spawn: Option<Spawn>,
    pub landed: Position,
    pub step: Step,
}

impl Turn {
    /// `None` if the game does not make this move.
    pub fn play(game: &mut Game, direction: Direction) -> Option<Self> {
        let before = game.position().clone();
        let (slid, step) = (before.after_slide(direction)?, game.play(direction)?);
        let spawn = match step.spawn {
            Some((cell, tile)) => Some(Spawn { place: before.rules.size.index(cell)?, tile }),
            None => None,
        };
        Some(Self { before, slid, spawn, landed: game.position().clone(), step })
    }

    /// The models keep no score: they take it that a longer game is a higher one.
    pub fn scores_its_merges(&self) -> bool {
        self.step.gained == self.step.slides.iter().filter_map(|slide| slide.merged).map(Tile::value).sum()
    }
}

/// Whether every game could be played, and `holds` was true of each turn.
pub(super) fn all_turns(rules: Rules, holds: &mut dyn FnMut(&Turn) -> bool) -> bool {
    // The engine's own dice are among the things on trial.
    let mut random = Xoshiro128PlusPlus::seed_from_u64(2048);
    let mut below = |bound: usize| random.next_u32() as usize % bound;
    (0..GAMES).all(|number| {
        let setup = Setup::given(rules, Some(number.to_string()), board(rules, number, &mut below));
        // Where enemies land, the games start all along their schedule.
        let setup = setup
            .map(|it| it.with_reserves(Reserves { elapsed: number as usize * 3, ..Reserves::default() }));
        let Ok(mut game) = setup.and_then(|setup| Game::restore(setup.into(), &[])) else { return false };
        for _ in 0..MOVES {
            let first = below(4);
            let mut directions = Direction::ALL.into_iter().cycle().skip(first).take(4);
            let Some(direction) = directions.find(|&direction| game.position().allows(direction)) else {
                break;
            };
            if !Turn::play(&mut game, direction).is_some_and(|turn| holds(&turn)) {
                return false;
            }
        }
        true
    })
}

/// A board with three neighbouring values, so that tiles often meet their equals and their halves.
fn board(rules: Rules, number: u32, below: &mut dyn FnMut(usize) -> usize) -> Board {
    let (mut board, cells) = (Board::empty(rules.size), rules.size.cells());
    let lowest = 1 << LOWEST_POWERS[number as usize % LOWEST_POWERS.len()];
    for _ in 0..=below(2 * cells) {
        board.places[below(cells)] = Some(Tile::of(Kind::Plain, lowest << below(3)));
    }
    if rules.has_enemies() {
        add_armies(rules, &mut board, lowest, below);
    } else if rules.has_flag() {
        // A lone flag, as the fast model takes, or flags that can merge with a tile or with each other.
        let flags: &[u64] = match below(4) {
            0 => &[lowest, 2 * lowest],
            1 => &[1500, 1500, 1500],
            _ => &[1500],
        };
        for &value in flags {
            let place = if below(3) == 0 { HEADQUARTERS } else { below(cells) };
            board.places[place] = Some(Tile::of(Kind::Flag, value));
        }
    }
    board
}

/// Adds pieces of every kind that a battle has, and a tile that can take the enemy's flag.
fn add_armies(rules: Rules, board: &mut Board, lowest: u64, below: &mut dyn FnMut(usize) -> usize) {
    let (cells, goal) = (rules.size.cells(), rules.target());
    let (enemy, other) = ((Kind::Enemy, lowest << below(3)), (Kind::Enemy, lowest << below(3)));
    for (kind, value) in [enemy, other, (Kind::Mine, 1), (Kind::Bomb, 1), (Kind::Plain, goal)] {
        if below(3) > 0 {
            board.places[below(cells)] = Some(Tile::of(kind, value));
        }
    }
    let home = if below(3) == 0 { below(cells) } else { HEADQUARTERS };
    board.places[home] = rules.guard.then_some(Tile::of(Kind::Flag, 1500));
    board.places[(home + 1 + below(cells - 1)) % cells] = Some(Tile::of(Kind::EnemyFlag, goal));
}
