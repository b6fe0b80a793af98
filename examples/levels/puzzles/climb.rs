//! Deals a board at random, and changes it a piece at a time toward an order.

use super::order::Order;
use super::sketch::{BOMB, EMPTY, ENEMY, ENEMY_FLAG, FLAG, MINE, Piece, Sketch, TILE, kind};
use super::trick::Trick;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, rngs::Xoshiro128PlusPlus as Random};

/// A climb ends after so many changes in a row that are no better.
const PATIENCE: usize = 400;
/// Rows and columns. A size that is named twice is dealt twice as often.
const SIZES: [(usize, usize); 12] =
    [(3, 3), (3, 3), (3, 4), (3, 4), (4, 3), (4, 4), (4, 4), (4, 4), (3, 5), (4, 5), (5, 4), (5, 5)];

/// What stays the same throughout a climb.
pub struct Ground {
    size: (usize, usize),
    /// The rank of the enemy's flag.
    goal: u8,
    /// The kinds of piece that may be used, besides tiles and the enemy's flag.
    kinds: Vec<Piece>,
}

impl Ground {
    pub fn new(order: &Order, random: &mut Random) -> Self {
        let mut kinds = match order.trick {
            Trick::Merge | Trick::Wait => vec![],
            Trick::Mine => vec![MINE],
            Trick::Blast => vec![MINE, BOMB],
            Trick::Bomb => vec![ENEMY, BOMB],
            Trick::Guard => vec![FLAG],
            _ => vec![ENEMY],
        };
        // A longer puzzle needs more to happen in it. A climb tends to keep enemies, and to lose the others.
        for (extra, percent) in
            [(ENEMY, 7 * order.par), (MINE, 30 + 2 * order.par), (BOMB, 4 * order.par), (FLAG, 33)]
        {
            if random.random_range(0..100) < percent as u32 && !kinds.contains(&extra) {
                kinds.push(extra);
            }
        }
        let (size, goal) = (*SIZES.choose(random).expect("there are sizes"), random.random_range(3..=5));
        match order.lesson {
            Some(kinds) => Self { size: (3, 3 + order.par / 4), goal: 3, kinds: kinds.to_vec() },
            None => Self { size, goal, kinds },
        }
    }

    /// Any piece that may be added.
    fn piece(&self, random: &mut Random) -> Piece {
        match self.kinds.get(random.random_range(0..self.kinds.len() as u32 + 2) as usize) {
            Some(&ENEMY) => ENEMY + random.random_range(1..=self.goal + 1),
            Some(&MINE) => *[MINE, MINE, TILE + 1].choose(random).expect("there are three"),
            Some(&BOMB) => BOMB,
            _ => TILE + random.random_range(self.goal.saturating_sub(3).max(1)..=self.goal),
        }
    }

    /// The enemy's flag, tiles that add up to it, and others at random. Your flag is at home.
    fn deal(&self, pieces: usize, random: &mut Random) -> Vec<Piece> {
        let mut cells = vec![ENEMY_FLAG + self.goal, TILE + self.goal];
        for _ in 0..random.random_range(0..=(pieces as u8 / 3).min(self.goal - 1)) {
            let last = cells.len() - 1;
            cells[last] -= 1;
            cells.push(cells[last]);
        }
        let is_guarded = self.kinds.contains(&FLAG);
        cells.resize_with(pieces - usize::from(is_guarded), || self.piece(random));
        cells.resize(self.size.0 * self.size.1 - usize::from(is_guarded), EMPTY);
        cells.shuffle(random);
        cells.splice(..0, is_guarded.then_some(FLAG));
        cells
    }

    /// Moves, replaces, adds or removes a piece.
    fn change(&self, cells: &mut [Piece], random: &mut Random) {
        let places = Vec::from_iter((0..cells.len()).filter(|&place| cells[place] != FLAG));
        let taken = Vec::from_iter(places.iter().copied().filter(|&place| cells[place] != EMPTY));
        let [any, piece] = [places, taken].map(|places| *places.choose(random).expect("a flag is there"));
        let (place, new) = match random.random_range(0..10) {
            0..5 => return cells.swap(any, piece),
            5..7 => (piece, self.piece(random)),
            7..9 => (any, self.piece(random)),
            _ => (piece, EMPTY),
        };
        if kind(cells[place]) != ENEMY_FLAG {
            cells[place] = new;
        }
    }

    /// The best board of one climb, if it meets the order.
    pub fn climb(&self, order: &Order, random: &mut Random) -> Option<Sketch> {
        let (rows, columns) = self.size;
        let most = order.most_pieces().min(rows * columns * 7 / 9);
        let mut cells = self.deal(most - 1, random);
        let (mut best, mut tries) = (i32::MIN, 0);
        while tries < PATIENCE {
            let mut changed = cells.clone();
            for _ in 0..random.random_range(1..=2) {
                self.change(&mut changed, random);
            }
            let start = Sketch::new(&changed, columns);
            if changed == cells || start.pieces().count() > most {
                continue;
            }
            let score = order.score(&start);
            tries = if score > best { 0 } else { tries + 1 };
            if score >= best {
                (best, cells) = (score, changed);
            }
        }
        (best >= 0).then(|| Sketch::new(&cells, columns))
    }
}
