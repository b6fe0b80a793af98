//! A position as a list of numbers: what the page sends to the coach's worker. It holds no seed.
//!
//! Both ends come from one build, so this is no stored format and may change.

use crate::board::{Board, Size};
use crate::position::Position;
use crate::rules::{CAPTURED_AT, Merge, Mode, Reinforce, Rules};
use crate::tile::Tile;

impl Position {
    /// The rules, the guard count and the tiles. A flag's value is negative.
    #[doc(hidden)]
    pub fn to_question(&self) -> Vec<f64> {
        let Rules { mode, size, fours, guard, reinforce, merge } = self.rules;
        let (rows, columns) = (size.rows() as u8, size.columns() as u8);
        let rules = [mode as u8, rows, columns, fours as u8, guard as u8, reinforce as u8, merge as u8];
        let mut numbers = Vec::new();
        for &number in rules.iter().chain(&[self.away, self.won as u8]) {
            numbers.push(number.into());
        }
        for cell in self.board.cells() {
            numbers.push(match cell {
                Some(tile) if tile.is_flag() => -(tile.value() as f64),
                Some(tile) => tile.value() as f64,
                None => 0.0,
            });
        }
        numbers
    }

    /// Reads [`Position::to_question`]. The score and the count of moves are 0.
    #[doc(hidden)]
    pub fn from_question(numbers: &[f64]) -> Option<Self> {
        let (head, cells) = numbers.split_first_chunk::<9>()?;
        let [mode, rows, columns, fours, guard, reinforce, merge, away, won] = head.map(|n| n as usize);
        let rules = Rules {
            mode: *[Mode::Flag, Mode::Siege, Mode::Classic].get(mode)?,
            size: Size::new(rows, columns).filter(|size| size.cells() == cells.len())?,
            fours: fours.min(100) as u32,
            guard: guard != 0,
            reinforce: *[Reinforce::None, Reinforce::Steady, Reinforce::Rising].get(reinforce)?,
            merge: *[Merge::Equal, Merge::Never].get(merge)?,
        };
        let mut board = Board::empty(rules.size);
        for (place, &number) in board.places.iter_mut().zip(cells) {
            let value = (number.abs() as u64).min(1 << 52);
            *place = (value >= 2).then(|| Tile::new(value, number < 0.0));
        }
        let away = away.min(CAPTURED_AT.into()) as u8;
        Some(Self { rules, board, score: 0, moves: 0, away, won: won != 0 })
    }
}
