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

/// An entry of the table is this, or else the code that is left, with a bit added if a prisoner is taken or the flag falls.
const TOUCH: u16 = u16::MAX;
const TAKES_PRISONER: u16 = 0x100;
const WINS: u16 = 0x200;
/// Prisoners beyond so many land too late to matter.
const MOST_PRISONERS: usize = 6;

/// What may land after one move, each with its chance.
pub type Landings = Vec<(Code, f32)>;

/// The pieces in reading order, the prisoners, the guard count, and whether the enemy's flag is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Field {
    pub(super) cells: [Code; MOST_CELLS],
    /// The next to land is first, and 0s fill the rest.
    pub(super) prisoners: [Code; MOST_PRISONERS],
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
        if code == self.prisoners[0] {
            field.prisoners.copy_within(1.., 0);
            field.prisoners[MOST_PRISONERS - 1] = 0;
        }
        field
    }

    /// The prisoner that lands in place of these, if one waits and it is no enemy's turn.
    pub fn prisoner_for(&self, landings: &Landings) -> Option<[(Code, f32); 1]> {
        (self.prisoners[0] > 0 && landings.iter().all(|&(code, _)| code < ENEMY))
            .then_some([(self.prisoners[0], 1.0)])
    }

    fn enlist(&mut self, code: Code) {
        if let Some(free) = self.prisoners.iter_mut().find(|code| **code == 0) {
            *free = code;
        }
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
                let (left, bits) = match meet(first, second, arena.rules.merge) {
                    Outcome::Touch => continue,
                    Outcome::Merge(made) => (Some(made), 0),
                    Outcome::Fight(fight) => match fight.kind {
                        FightKind::Flag => (fight.winner, WINS),
                        FightKind::Capture if arena.rules.prisoners => (fight.winner, TAKES_PRISONER),
                        _ => (fight.winner, 0),
                    },
                };
                let entry = u16::from(arena.code(left)?) + bits;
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
        let Position { away, won, .. } = *position;
        let mut field = Field { cells: [0; MOST_CELLS], prisoners: [0; MOST_PRISONERS], away, won };
        for &tile in &position.reserves.prisoners {
            field.enlist(self.code(Some(tile))?);
        }
        for (code, &cell) in field.cells.iter_mut().zip(position.board.cells()) {
            *code = self.code(cell)?;
        }
        Some(field)
    }

    /// What the engine says may land after each of the next so many moves, unless a prisoner does.
    #[inline(never)]
    pub fn schedule(&self, position: &Position, moves: usize) -> Option<Vec<Landings>> {
        let (mut later, mut schedule) = (position.clone(), Vec::new());
        later.reserves.prisoners.clear();
        for _ in 0..moves {
            later.reserves.elapsed += 1;
            let (mut landings, mut all) = (Landings::new(), 0.0);
            for (tile, weight) in new_tiles(&later) {
                landings.push((self.code(Some(tile))?, weight as f32));
                all += weight as f32;
            }
            landings.iter_mut().for_each(|(_, chance)| *chance /= all);
            schedule.push(landings);
            later.reserves.next_enemy = later.reserves.next_enemy.filter(|_| later.enemy_ranks().is_none());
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
        // Where prisoners were taken, and the rank of each.
        let (mut captures, mut ranks) = (0, [0; MOST_CELLS]);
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
                    if meeting & TAKES_PRISONER > 0 {
                        captures |= 1 << (free - step);
                        ranks[(free - step) as usize] = open.max(code) - ENEMY;
                    }
                    free -= if left == 0 { step } else { 0 };
                    (changed, won, open) = (true, won || meeting >= WINS, 0);
                }
            }
        }
        let away = if self.rules.guard && cells[0] != FLAG && !won { field.away + 1 } else { 0 };
        let mut slid = changed.then_some(Field { cells, away, won, ..*field })?;
        model::places(captures).for_each(|place| slid.enlist(ranks[place as usize]));
        Some(slid)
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
        self.cells(field)
            .iter()
            .chain(field.prisoners.iter().take_while(|&&code| code > 0))
            .fold((STIR << field.away) ^ moves as u64, stir)
    }
}

fn pair(first: Code, second: Code) -> usize {
    usize::from(first) << Code::BITS | usize::from(second)
}

fn own_flag(position: &Position) -> Option<Tile> {
    position.board.cells().iter().flatten().copied().find(|tile| tile.is_flag())
}
