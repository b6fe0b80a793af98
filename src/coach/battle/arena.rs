//! The model of a battle: a byte for each cell, and a table of what the engine's `meet` says of each pair.

use crate::coach::model::{self, LEARNT_CAPTURE, STIR};
use crate::engine::board::MOST_CELLS;
use crate::engine::meeting::{Outcome, meet};
use crate::engine::piece::Kind;
use crate::engine::rescue::new_tiles;
use crate::engine::slide::Lanes;
use crate::{FightKind, Position, Rules, Tile};

/// A piece, or 0 for an empty cell. A piece with a rank is the first code of its kind plus its power of two.
pub type Code = u8;
pub(super) const ENEMY: Code = 64;
pub(super) const FLAG: Code = 128;
pub(super) const BOMB: Code = 129;
/// This and all above stand still.
pub(super) const MINE: Code = 191;
pub(super) const ENEMY_FLAG: Code = 192;
/// A board full of the largest tiles that a position may have merges into this power.
const HIGHEST_RANK: Code = 58;

/// An entry of the table is this, or else the code that is left, with [`WINS`] added if the flag fell.
const TOUCH: u16 = u16::MAX;
const WINS: u16 = 0x100;

/// What may land after one move, each with its chance.
pub type Landings = Vec<(Code, f32)>;

/// The pieces in reading order, the guard count, and whether the enemy's flag is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Field {
    pub(super) cells: [Code; MOST_CELLS],
    pub(super) away: u8,
    /// Whether the enemy's flag is taken.
    pub won: bool,
}

impl Field {
    /// Whether the player's flag has stayed away too long.
    pub fn is_captured(&self) -> bool {
        self.away >= LEARNT_CAPTURE
    }

    /// The field with a new piece on an empty cell.
    pub fn with(&self, place: u32, code: Code) -> Self {
        let mut field = *self;
        field.cells[place as usize] = code;
        field
    }
}

/// The rules of one battle.
pub struct Arena {
    pub(super) rules: Rules,
    /// The player's flag, whose value a code does not keep.
    flag: Option<Tile>,
    meetings: Vec<u16>,
}

impl Arena {
    /// `None` if some meeting leaves a piece that has no code.
    pub fn new(position: &Position) -> Option<Self> {
        let mut arena =
            Self { rules: position.rules, flag: own_flag(position), meetings: vec![TOUCH; 1 << 16] };
        let pieces: Vec<_> = (1..=Code::MAX).filter_map(|code| Some((code, arena.piece(code)?))).collect();
        for &(first_code, first) in &pieces {
            for &(second_code, second) in &pieces {
                let (left, wins) = match meet(first, second, arena.rules.merge) {
                    Outcome::Touch => continue,
                    Outcome::Merge(made) => (Some(made), false),
                    Outcome::Fight(fight) => (fight.winner, fight.kind == FightKind::Flag),
                };
                let entry = u16::from(arena.code(left)?) + if wins { WINS } else { 0 };
                arena.meetings[pair(first_code, second_code)] = entry;
            }
        }
        Some(arena)
    }

    /// Whether [`Arena::new`] would make the same of this position.
    pub fn suits(&self, position: &Position) -> bool {
        self.rules == position.rules && self.flag == own_flag(position)
    }

    fn piece(&self, code: Code) -> Option<Tile> {
        let (kind, rank) = match code {
            FLAG => return self.flag,
            BOMB => return Some(Tile::of(Kind::Bomb, 1)),
            MINE => return Some(Tile::of(Kind::Mine, 1)),
            ENEMY_FLAG.. => (Kind::EnemyFlag, code - ENEMY_FLAG),
            ENEMY.. => (Kind::Enemy, code - ENEMY),
            _ => (Kind::Plain, code),
        };
        (1..=HIGHEST_RANK).contains(&rank).then(|| Tile::of(kind, 1 << rank))
    }

    /// `None` for a piece that the model was not written for.
    #[inline(never)]
    pub(crate) fn code(&self, cell: Option<Tile>) -> Option<Code> {
        let Some(tile) = cell else { return Some(0) };
        let value = tile.value();
        let rank = (value >= 2 && value.is_power_of_two()).then_some(value.trailing_zeros() as Code);
        match tile.kind() {
            Kind::Plain => rank,
            Kind::Enemy => Some(ENEMY + rank?),
            Kind::EnemyFlag => Some(ENEMY_FLAG + rank?),
            _ => [FLAG, BOMB, MINE].into_iter().find(|&code| self.piece(code) == cell),
        }
    }

    /// `None` if a piece has no code.
    #[inline(never)]
    pub fn field(&self, position: &Position) -> Option<Field> {
        let mut field = Field { cells: [0; MOST_CELLS], away: position.away, won: position.won };
        for (code, &cell) in field.cells.iter_mut().zip(position.board.cells()) {
            *code = self.code(cell)?;
        }
        Some(field)
    }

    /// What the engine says may land after each of the next so many moves.
    #[inline(never)]
    pub fn schedule(&self, position: &Position, moves: usize) -> Option<Vec<Landings>> {
        let (mut later, mut schedule) = (position.clone(), Vec::new());
        for _ in 0..moves {
            later.elapsed = later.elapsed.saturating_add(1);
            let (mut landings, mut all) = (Landings::new(), 0.0);
            for (tile, weight) in new_tiles(&later) {
                landings.push((self.code(Some(tile))?, weight as f32));
                all += weight as f32;
            }
            landings.iter_mut().for_each(|(_, chance)| *chance /= all);
            schedule.push(landings);
        }
        Some(schedule)
    }

    /// The field after each direction's slide, or `None` where nothing would move.
    #[inline(never)]
    pub fn slides(&self, field: &Field) -> [Option<Field>; 4] {
        let [up, down, left, right] = Lanes::all(self.rules.size);
        [self.slide(field, up), self.slide(field, down), self.slide(field, left), self.slide(field, right)]
    }

    #[inline(never)]
    fn slide(&self, field: &Field, Lanes { wall, step, length, between, count }: Lanes) -> Option<Field> {
        let (mut cells, mut changed, mut won) = ([0; MOST_CELLS], false, false);
        for lane in 0..count {
            let start = wall + lane * between;
            // `open` is the piece before `free`, unless it has merged or fought already in this move.
            let (mut free, mut open) = (start, 0);
            for from in (0..length).map(|index| start + index * step) {
                let code = field.cells[from as usize];
                if code == 0 {
                    continue;
                }
                if code >= MINE {
                    (free, open) = (from, 0);
                }
                let meeting = self.meetings[pair(open, code)];
                if meeting == TOUCH {
                    cells[free as usize] = code;
                    changed |= free != from;
                    (free, open) = (free + step, code);
                } else {
                    let left = meeting as Code;
                    cells[(free - step) as usize] = left;
                    free -= if left == 0 { step } else { 0 };
                    (changed, won, open) = (true, won || meeting >= WINS, 0);
                }
            }
        }
        let away = if self.rules.guard && cells[0] != FLAG && !won { field.away + 1 } else { 0 };
        changed.then_some(Field { cells, away, won })
    }

    pub(super) fn cells<'a>(&self, field: &'a Field) -> &'a [Code] {
        &field.cells[..self.rules.size.cells()]
    }

    /// A bit for each place where the next piece can land, on a field that has just slid.
    #[inline(never)]
    pub fn landing_places(&self, slid: &Field) -> u64 {
        let all =
            |wanted| self.cells(slid).iter().rfold(0, |bits, &code| bits << 1 | u64::from(code == wanted));
        if slid.away == 0 || !self.rules.escort {
            return all(0);
        }
        model::off_road(all(0), all(FLAG), model::edges(self.rules.size))
    }

    /// A hash that tells fields apart, and one field at different moves. Its high bits are well mixed.
    #[inline(never)]
    pub(super) fn key(&self, field: &Field, moves: usize) -> u64 {
        let stir = |hash: u64, &code| (hash.rotate_left(23) ^ u64::from(code)).wrapping_mul(STIR);
        self.cells(field).iter().fold((STIR << field.away) ^ moves as u64, stir)
    }
}

fn pair(first: Code, second: Code) -> usize {
    usize::from(first) << Code::BITS | usize::from(second)
}

fn own_flag(position: &Position) -> Option<Tile> {
    position.board.cells().iter().flatten().copied().find(|tile| tile.is_flag())
}
