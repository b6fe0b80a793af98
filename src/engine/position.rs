//! One moment of a game: the board, the score, the guard count and the result.

use super::battle::Reserves;
use super::board::{Board, HEADQUARTERS, Places};
use super::dice::{Dice, Spawn};
use super::direction::Direction;
use super::named::named;
use super::objective::Objective;
use super::piece::Kind;
use super::rules::{CAPTURED_AT, Rules};
use super::slide::{Slide, slide};
use super::tile::Tile;
use super::{escort, ground};

named! {
    /// Whether a game goes on, and if not, why.
    #[non_exhaustive]
    pub enum Status {
        /// A move can be made.
        Playing = "playing",
        /// No move would change the board.
        Stuck = "stuck",
        /// The flag stayed away from the headquarters too long.
        Captured = "captured",
        /// The enemy's flag is taken, which ends a battle.
        Won = "won",
    }
}

/// All that a player can see. It holds no seed, so whoever is given one can't foresee a spawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub(crate) rules: Rules,
    pub(crate) board: Board,
    pub(crate) score: u64,
    pub(crate) moves: usize,
    /// Moves in a row that ended with no flag home. Always 0 when unguarded.
    pub(crate) away: u8,
    pub(crate) won: bool,
    pub(crate) beaten: usize,
    pub(crate) reserves: Reserves,
}

impl Position {
    pub(crate) fn dealt(rules: Rules, dice: &mut Dice) -> Self {
        let mut board = Board::empty(rules.size);
        let mut plain_tiles = 2;
        if rules.has_flag() {
            board.places[HEADQUARTERS] = Some(dice.flag(rules));
            plain_tiles = 1;
        }
        if rules.has_enemies() {
            board.places[rules.size.cells() - 1] = Some(Tile::of(Kind::EnemyFlag, rules.target()));
        }
        if rules.ground {
            ground::deal(rules, &mut board, dice);
            plain_tiles = 0;
        }
        for _ in 0..plain_tiles {
            let spawn = dice.spawn(board.empty_places(), rules, 0);
            board.places[spawn.place] = Some(spawn.tile);
        }
        let mut position = Self { won: false, ..Self::given(rules, board, 0) };
        position.call_up_enemy(dice);
        position
    }

    pub(crate) fn given(rules: Rules, board: Board, score: u64) -> Self {
        let away = u8::from(rules.guard && !board.flag_is_home());
        let won = rules.objective() != Objective::Conquest && board.largest_plain() >= rules.target();
        Self { rules, board, score, moves: 0, away, won, beaten: 0, reserves: Reserves::default() }
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The tiles.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The sum of every merge, and of every enemy beaten.
    pub fn score(&self) -> u64 {
        self.score
    }

    /// How many moves led here.
    pub fn moves(&self) -> usize {
        self.moves
    }

    /// Whether a merge has made the target, after which play may go on, or the enemy's flag is taken.
    pub fn won(&self) -> bool {
        self.won
    }

    /// The moves left to bring the flag home: 3, 2, 1, then 0 once it is captured. `None` while it
    /// is home or unguarded.
    pub fn guard(&self) -> Option<u8> {
        (self.away > 0).then(|| CAPTURED_AT - self.away)
    }

    /// Whether the game goes on.
    pub fn status(&self) -> Status {
        let can_move = || Direction::ALL.into_iter().any(|direction| self.allows(direction));
        self.ending().unwrap_or_else(|| if can_move() { Status::Playing } else { Status::Stuck })
    }

    /// Why no more moves are taken, even if the tiles could slide.
    pub(crate) fn ending(&self) -> Option<Status> {
        if self.won && self.rules.objective() == Objective::Conquest {
            return Some(Status::Won);
        }
        (self.away >= CAPTURED_AT).then_some(Status::Captured)
    }

    /// Whether a move in this direction would be made.
    pub fn allows(&self, direction: Direction) -> bool {
        self.after_slide(direction).is_some()
    }

    /// The position once the tiles have slid and before a new one spawns, or `None` if the move
    /// would not be made.
    pub fn after_slide(&self, direction: Direction) -> Option<Self> {
        let mut next = self.clone();
        next.slide(direction, None).then_some(next)
    }

    /// The first half of a move. Returns false, with nothing changed, if it is no move.
    pub(crate) fn slide(&mut self, direction: Direction, trace: Option<&mut Vec<Slide>>) -> bool {
        if self.ending().is_some() {
            return false;
        }
        let slid = slide(&mut self.board, direction, self.rules.merge, self.rules.target(), trace);
        if slid.changed {
            self.score += slid.gained;
            self.won |= match self.rules.objective() {
                Objective::Conquest => slid.took_flag,
                Objective::HighScore | Objective::Survival => slid.made_target,
            };
            self.beaten += slid.beaten;
            self.moves += 1;
            self.reserves.elapsed += 1;
            if self.rules.prisoners {
                self.reserves
                    .prisoners
                    .extend(slid.captured.iter().map(|&(_, value)| Tile::of(Kind::Plain, value)));
            }
            let exposed = self.rules.guard && !self.board.flag_is_home() && !slid.took_flag;
            self.away = if exposed { self.away + 1 } else { 0 };
        }
        slid.changed
    }

    /// Where the spawn may land, on a board that has just slid.
    pub(crate) fn spawn_places(&self) -> Places {
        escort::spawn_places(self.rules, &self.board)
    }

    /// Whether anything lands on a board that has just slid.
    pub(crate) fn awaits_spawn(&self) -> bool {
        self.rules.spawn() && self.ending() != Some(Status::Won)
    }

    /// Lands what `dice` deal to a board that awaits a spawn.
    pub(crate) fn land(&mut self, dice: &mut Dice) -> Spawn {
        let spawn = self.roll(dice);
        self.place(spawn);
        self.call_up_enemy(dice);
        spawn
    }

    /// The spawn that `dice` deal to such a board.
    pub(crate) fn roll(&self, dice: &mut Dice) -> Spawn {
        let enemy = self.enemy_ranks().map(|ranks| dice.enemy(ranks));
        match enemy.or(self.reserves.prisoners.first().copied()) {
            Some(tile) => dice.land(tile, self.spawn_places()),
            None => dice.spawn(self.spawn_places(), self.rules, self.rules.flag_chance(&self.board)),
        }
    }

    /// The second half of a move. The spawn's place is empty.
    pub(crate) fn place(&mut self, spawn: Spawn) {
        self.board.places[spawn.place] = Some(spawn.tile);
        if spawn.tile.is(Kind::Enemy) {
            self.reserves.next_enemy = None;
        } else if !self.reserves.prisoners.is_empty() {
            self.reserves.prisoners.remove(0);
        }
        if self.away < CAPTURED_AT && self.board.flag_is_home() {
            self.away = 0;
        }
    }

    /// Whether this is a move after which the guard has nothing to count: a flag is home, none
    /// need be, or the battle is won.
    #[doc(hidden)]
    pub fn is_safe(&self, direction: Direction) -> bool {
        self.after_slide(direction).is_some_and(|next| next.away == 0)
    }

    /// The moves that would bring an absent flag home at once.
    pub fn ways_home(&self) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(|&direction| {
            self.away > 0 && self.after_slide(direction).is_some_and(|next| next.board.flag_is_home())
        })
    }
}
