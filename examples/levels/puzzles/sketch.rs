//! A small puzzle's position in a few bytes, which slides several times as fast as the engine's and tells what
//! each move did. The tests hold it to the engine.

use crate::maze::{self, Spot};
use flag2048::Direction;
use std::cmp::Ordering;
use std::fmt;
use std::hash::Hash;

const MOST_CELLS: usize = 25;
const MOST_LANES: usize = 8;
/// The moves in a row away from home that lose the flag.
const CAPTURED_AT: u8 = 4;

/// A kind, plus the power of two of its number if it has one.
pub type Piece = u8;
pub const EMPTY: Piece = 0;
pub const TILE: Piece = 0x00;
pub const ENEMY: Piece = 0x10;
pub const BOMB: Piece = 0x20;
pub const FLAG: Piece = 0x30;
/// This and the next stand still.
pub const MINE: Piece = 0x40;
pub const ENEMY_FLAG: Piece = 0x50;
const TWO: Piece = TILE + 1;

pub fn kind(piece: Piece) -> Piece {
    piece & 0xf0
}

pub fn rank(piece: Piece) -> u8 {
    piece & 0x0f
}

/// What a move did, besides taking the enemy's flag.
#[derive(Clone, Copy, Default)]
pub struct Deeds {
    pub merges: u8,
    /// A bit for the rank of each enemy that was captured, and of each that was traded.
    pub captured: u16,
    pub traded: u16,
    /// Mines cleared by a 2, mines cleared by a bomb, and enemies bombed.
    pub mines: u8,
    pub blasts: u8,
    pub bombs: u8,
    /// All of these together.
    pub count: u8,
}

#[derive(Clone, Copy)]
pub struct Sketch {
    cells: [Piece; MOST_CELLS],
    /// A bit for each cell that is not empty.
    taken: u32,
    rows: u8,
    columns: u8,
    away: u8,
    won: bool,
    score: u16,
    /// What the move that led here did.
    pub deeds: Deeds,
    /// Two rules that can be bent, to learn whether a puzzle turns on them.
    pub is_guarded: bool,
    pub has_trades: bool,
}

impl Sketch {
    /// A start, from its cells in reading order.
    pub fn new(pieces: &[Piece], columns: usize) -> Self {
        let (mut cells, is_guarded) = ([EMPTY; MOST_CELLS], pieces.contains(&FLAG));
        cells[..pieces.len()].copy_from_slice(pieces);
        Self {
            cells,
            taken: pieces.iter().rfold(0, |bits, &piece| bits << 1 | u32::from(piece != EMPTY)),
            rows: (pieces.len() / columns) as u8,
            columns: columns as u8,
            away: u8::from(is_guarded && cells[0] != FLAG),
            won: false,
            score: 0,
            deeds: Deeds::default(),
            is_guarded,
            has_trades: true,
        }
    }

    /// Reads board text. `None` if the board is too large, or has a strange piece.
    pub fn read(board: &str) -> Option<Self> {
        let piece = |text: &str| {
            let (mark, number) = text.split_at(text.find(char::is_numeric).unwrap_or(text.len()));
            let rank = || Some(number.parse::<u16>().ok()?.checked_ilog2().unwrap_or(0) as u8);
            match mark {
                "" => rank(),
                "E" => Some(ENEMY + rank()?),
                "EF" => Some(ENEMY_FLAG + rank()?),
                "B" => Some(BOMB),
                "F" => Some(FLAG),
                "M" => Some(MINE),
                _ => None,
            }
        };
        let pieces: Vec<_> = board.split([',', '/']).map(piece).collect::<Option<_>>()?;
        (pieces.len() <= MOST_CELLS).then(|| Self::new(&pieces, pieces.len() / board.split('/').count()))
    }

    pub fn cells(&self) -> &[Piece] {
        &self.cells[..usize::from(self.rows * self.columns)]
    }

    /// Its rows and its columns.
    pub fn size(&self) -> (usize, usize) {
        (self.rows.into(), self.columns.into())
    }

    pub fn pieces(&self) -> impl Iterator<Item = Piece> {
        self.cells().iter().copied().filter(|&piece| piece != EMPTY)
    }

    pub fn count(&self, wanted: Piece) -> usize {
        self.pieces().filter(|&piece| kind(piece) == wanted).count()
    }

    /// The rank of the largest piece of a kind, or 0.
    pub fn largest(&self, wanted: Piece) -> u8 {
        self.pieces().filter(|&piece| kind(piece) == wanted).map(rank).max().unwrap_or(0)
    }

    /// Whether the tiles add up to the enemy's flag.
    pub fn has_enough(&self) -> bool {
        let tiles = self.pieces().filter(|&piece| kind(piece) == TILE);
        tiles.map(|tile| 1 << rank(tile)).sum::<u32>() >= 1 << self.largest(ENEMY_FLAG)
    }

    /// The position after each legal move.
    pub fn moves(&self) -> impl Iterator<Item = (Direction, Self)> {
        Direction::ALL.into_iter().filter_map(|direction| Some((direction, self.after_slide(direction)?)))
    }

    /// Itself, and the position after each of some legal moves.
    pub fn along(&self, line: &[Direction]) -> Vec<Self> {
        let mut steps = vec![*self];
        for &direction in line {
            steps.push(steps[steps.len() - 1].after_slide(direction).expect("the line is legal"));
        }
        steps
    }

    /// What it shares with itself turned or mirrored, with other numbers in the same order, or with other empty
    /// rows and columns.
    pub fn shape(&self) -> (usize, Vec<Piece>) {
        let ranks = self.pieces().fold(1_u16, |bits, piece| bits | 1 << rank(piece));
        let renumber = |piece| kind(piece) + (ranks & ((1 << rank(piece)) - 1)).count_ones() as u8;
        let mut grid = Vec::from_iter(self.cells().chunks(self.size().1).map(<[Piece]>::to_vec));
        let views = (0..10).map(|turn| {
            grid.retain(|row| row.iter().any(|&piece| piece != EMPTY));
            if turn % 2 == 0 {
                grid.reverse();
            } else {
                grid =
                    (0..grid[0].len()).map(|column| grid.iter().map(|row| row[column]).collect()).collect();
            }
            (grid.len(), grid.iter().flatten().copied().map(renumber).collect())
        });
        // The empty columns are gone by the third view.
        views.skip(2).min().expect("eight are left")
    }

    /// What is left when `second` slides into `first`, or `None` if they only touch.
    #[inline]
    fn meet(&mut self, first: Piece, second: Piece) -> Option<Piece> {
        let (low, high, deeds) = (first.min(second), first.max(second), &mut self.deeds);
        let left = match (kind(low), kind(high)) {
            (TILE, TILE) if low == high => {
                deeds.merges += 1;
                low + 1
            }
            (TILE, ENEMY) => match rank(low).cmp(&rank(high)) {
                Ordering::Less => return None,
                Ordering::Equal if self.has_trades => {
                    deeds.traded |= 1 << rank(high);
                    EMPTY
                }
                _ => {
                    deeds.captured |= 1 << rank(high);
                    low
                }
            },
            (ENEMY, BOMB) => {
                deeds.bombs += 1;
                EMPTY
            }
            (BOMB, MINE) => {
                deeds.blasts += 1;
                EMPTY
            }
            (TILE, MINE) if low == TWO => {
                deeds.mines += 1;
                low
            }
            (TILE, ENEMY_FLAG) if rank(low) >= rank(high) => {
                self.won = true;
                return Some(low);
            }
            _ => return None,
        };
        deeds.count += 1;
        self.score += match (kind(low), kind(high)) {
            (TILE, TILE) => 1 << left,
            (TILE, ENEMY) => 1 << rank(high),
            (ENEMY, _) => 1 << rank(low),
            _ => 0,
        };
        Some(left)
    }
}

impl Spot for Sketch {
    fn key(&self) -> impl Hash + Eq + use<> {
        let (words, rest) = self.cells.as_chunks();
        let word = |number: usize| u64::from_le_bytes(words[number]);
        (word(0), word(1), word(2), u64::from(rest[0]) << u8::BITS | u64::from(self.away))
    }

    fn after_slide(&self, direction: Direction) -> Option<Self> {
        if self.won || self.away == CAPTURED_AT {
            return None;
        }
        let (rows, columns) = (i32::from(self.rows), i32::from(self.columns));
        let (wall, step, between) = match direction {
            Direction::Up => (0, columns, 1),
            Direction::Down => ((rows - 1) * columns, -columns, 1),
            Direction::Left => (0, 1, columns),
            Direction::Right => (columns - 1, -1, columns),
        };
        let mut next = Self { cells: [EMPTY; MOST_CELLS], taken: 0, deeds: Deeds::default(), ..*self };
        // Each lane's first free place, and the piece before it unless that has had its turn.
        let mut lanes: [_; MOST_LANES] = std::array::from_fn(|lane| (wall + lane as i32 * between, EMPTY));
        // Visiting only the pieces, from the wall outward, takes half as long as visiting every cell.
        let mut waiting = self.taken;
        while waiting != 0 {
            let from = if step > 0 { waiting.trailing_zeros() } else { waiting.ilog2() } as i32;
            waiting ^= 1 << from;
            let piece = self.cells[from as usize];
            let lane = &mut lanes[if between == 1 { from % columns } else { from / columns } as usize];
            let (free, open) = if piece >= MINE { (from, EMPTY) } else { *lane };
            let (to, left, stays_open) = match if open == EMPTY { None } else { next.meet(open, piece) } {
                Some(left) => (free - step, left, EMPTY),
                None => (free, piece, piece),
            };
            next.cells[to as usize] = left;
            next.taken = next.taken & !(1 << to) | u32::from(left != EMPTY) << to;
            *lane = (if left == EMPTY { to } else { to + step }, stays_open);
        }
        next.away = if self.is_guarded && next.cells[0] != FLAG && !next.won { self.away + 1 } else { 0 };
        (next.taken != self.taken || next.cells != self.cells).then_some(next)
    }

    fn won(&self) -> bool {
        self.won
    }

    fn guard(&self) -> Option<u8> {
        (self.away > 0).then(|| CAPTURED_AT - self.away)
    }

    fn score(&self) -> u64 {
        self.score.into()
    }

    fn lacking_each(&self) -> Vec<(usize, Self)> {
        let lacking = |place: usize| {
            let mut cells = self.cells;
            cells[place] = EMPTY;
            (place, Self::new(&cells[..self.cells().len()], self.size().1))
        };
        let is_piece = |&place: &usize| (EMPTY + 1..ENEMY_FLAG).contains(&self.cells[place]);
        (0..self.cells().len()).filter(is_piece).map(lacking).collect()
    }
}

/// Board text.
impl fmt::Display for Sketch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = |&piece: &Piece| match (kind(piece), 1 << rank(piece)) {
            _ if piece == EMPTY => "0".into(),
            (TILE, number) => format!("{number}"),
            (ENEMY, number) => format!("E{number}"),
            (ENEMY_FLAG, number) => format!("EF{number}"),
            (BOMB, _) => "B".into(),
            (MINE, _) => "M".into(),
            _ => maze::FLAG.into(),
        };
        let rows =
            self.cells().chunks(self.size().1).map(|row| Vec::from_iter(row.iter().map(text)).join(","));
        f.write_str(&Vec::from_iter(rows).join("/"))
    }
}
