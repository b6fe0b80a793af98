//! What the coach notices on a battle's board. Each feature is a number that picks a weight.

use super::arena::{Arena, BOMB, Code, ENEMY, ENEMY_FLAG, FLAG, Field, MINE};
use crate::Rules;

/// Higher ranks are not told apart.
const RANKS: usize = 10;
const ENEMY_RANKS: usize = 7;
/// The player's ranks, the enemies', the pieces that never merge, and those that stand still.
const SORTS: usize = RANKS + ENEMY_RANKS + 2;

// Where each group of features starts.
const NEIGHBOURS: usize = 0;
const SLOPES: usize = NEIGHBOURS + SORTS * SORTS;
const ZONES: usize = SLOPES + 3 * 3 * 3 * 3;
const ENEMIES: usize = ZONES + 7 * 16;
const APPROACH: usize = ENEMIES + ENEMY_RANKS * 5;
const COPIES: usize = APPROACH + 4 * 16;
const ROOM: usize = COPIES + RANKS * 4;
const PROGRESS: usize = ROOM + 20;
const GOAL: usize = PROGRESS + 4 * 8;
const AREA: usize = GOAL + 6 * 6;
const SHELTER: usize = AREA + 4 * 4;
const WAY_HOME: usize = SHELTER + 3 * 6;
const PRISONERS: usize = WAY_HOME + 3 * 32;
const MINES: usize = PRISONERS + RANKS * 4;
const ONE_SET: usize = MINES + 3 * 4 * 2;
/// A board with more cells than this is played quite differently.
const TIGHT: usize = 20;
/// How many features there are.
pub const FEATURES: usize = 8 * ONE_SET;

/// Each sort of battle has a set of features of its own. With prisoners, a tight board has one for each goal.
fn set_of(rules: Rules) -> usize {
    match (rules.size.cells() > TIGHT, rules.prisoners) {
        (is_roomy, false) => usize::from(is_roomy),
        (true, true) => 2,
        (false, true) => 3 + usize::from(rules.goal.clamp(6, 10) - 6),
    }
}

/// The sum of the player's tiles, with those that the prisoners will be.
#[inline(never)]
pub(super) fn strength(arena: &Arena, field: &Field) -> u64 {
    let sum =
        |codes: &[Code]| codes.iter().map(|&code| if is_plain(code) { 1 << code } else { 0 }).sum::<u64>();
    sum(arena.cells(field)) + sum(&field.prisoners)
}

/// Calls `found` with each feature of a field that has just slid, and is neither won nor lost.
pub fn each(arena: &Arena, slid: &Field, mut found: impl FnMut(usize)) {
    let (size, cells) = (arena.rules.size, arena.cells(slid));
    let set = set_of(arena.rules) * ONE_SET;
    let mut found = |feature| found(set + feature);
    let (rows, columns, goal) = (size.rows(), size.columns(), usize::from(arena.rules.goal));
    let (mut top, mut target, mut flag, mut room, mut copies) = (0, 0, None, 0_usize, [0; RANKS]);
    for (place, &code) in cells.iter().enumerate() {
        match code {
            0 => room += 1,
            1..ENEMY => {
                top = top.max(usize::from(code));
                copies[sort(code)] += 1;
            }
            FLAG => flag = Some(place),
            ENEMY_FLAG.. => target = place,
            _ => {}
        }
    }
    let (gap, target) = (goal.saturating_sub(top), size.cell(target));
    for (row, line) in cells.chunks(columns).enumerate() {
        for (column, &code) in line.iter().enumerate() {
            let rank = usize::from(code % ENEMY);
            let role = match code {
                1..ENEMY if rank == top => {
                    let (down, across) = (row.abs_diff(target.0).min(3), column.abs_diff(target.1).min(3));
                    found(APPROACH + gap.min(3) * 16 + unordered(down, across));
                    0
                }
                1..=2 => 1,
                3..ENEMY => (top - rank).min(3) + 1,
                ENEMY..FLAG => {
                    found(ENEMIES + (sort(code) - RANKS) * 5 + (top + 1).saturating_sub(rank).min(4));
                    5 + usize::from(rank > 3)
                }
                MINE => {
                    let steps = row.abs_diff(target.0) + column.abs_diff(target.1);
                    found(MINES + (usize::from(steps > 1) * 4 + gap.min(3)) * 2 + usize::from(copies[0] > 0));
                    continue;
                }
                BOMB => {
                    found(MINES + (8 + gap.min(3)) * 2);
                    continue;
                }
                0 | FLAG | BOMB.. => continue,
            };
            found(ZONES + role * 16 + unordered(zone(row, rows), zone(column, columns)));
        }
    }
    for (lines, between, length, step) in [(rows, columns, columns, 1), (columns, 1, rows, columns)] {
        for line in 0..lines {
            let side = usize::from(line > 0) + usize::from(line == lines - 1);
            // A slide closes the gaps, so pieces count as neighbours across them.
            let (mut first, mut second) = (0, 0);
            for third in
                (0..length).map(|index| cells[line * between + index * step]).filter(|&code| code > 0)
            {
                if second > 0 {
                    found(NEIGHBOURS + sort(second) * SORTS + sort(third));
                }
                if first > 0 {
                    let height = if is_plain(second) { usize::from(second > 2) } else { 2 };
                    found(
                        SLOPES + ((side * 3 + height) * 3 + slope(first, second)) * 3 + slope(second, third),
                    );
                }
                (first, second) = (second, third);
            }
        }
    }
    for (rank, &count) in copies.iter().enumerate() {
        found(COPIES + rank * 4 + usize::min(count, 3));
    }
    for &code in slid.prisoners.iter().take_while(|&&code| code > 0) {
        found(PRISONERS + sort(code) * 4 + copies[sort(code)].min(1) * 2 + usize::from(room > 3));
    }
    found(ROOM + room.min(10 + room / 4).min(19));
    found(PROGRESS + gap.min(3) * 8 + ((strength(arena, slid) << 2) >> goal).min(7) as usize);
    found(GOAL + (goal.clamp(5, 10) - 5) * 6 + gap.min(5));
    found(AREA + (cells.len() - 1) / 16 * 4 + gap.min(3));
    let Some((row, column)) = flag.map(|place| size.cell(place)) else { return };
    let pieces = |start: usize, step: usize, length: usize| {
        (0..length).filter(|index| cells[start + index * step] > 0).count()
    };
    if slid.away == 0 {
        let walls =
            usize::from(pieces(0, 1, columns) == columns) + usize::from(pieces(0, columns, rows) == rows);
        found(SHELTER + walls * 6 + (room / 2).min(5));
    } else {
        let is_clear = [pieces(row * columns, 1, column) == 0, pieces(column, columns, row) == 0];
        let traits = [row == 0, column == 0, is_clear[0], is_clear[1], cells[0] == 0];
        let way = traits.into_iter().fold(0, |bits, holds| bits << 1 | usize::from(holds));
        found(WAY_HOME + usize::from(slid.away.min(3) - 1) * 32 + way);
    }
}

fn is_plain(code: Code) -> bool {
    (1..ENEMY).contains(&code)
}

/// A piece's number among the [`SORTS`].
fn sort(code: Code) -> usize {
    const TABLE: [u8; 256] = {
        let (mut table, mut code) = ([0; 256], 1);
        while code < table.len() {
            let rank = code % ENEMY as usize;
            table[code] = match code as Code {
                ..ENEMY if rank <= RANKS => rank - 1,
                ..ENEMY => RANKS - 1,
                ENEMY..FLAG if rank <= ENEMY_RANKS => RANKS + rank.saturating_sub(2),
                ENEMY..FLAG => RANKS + ENEMY_RANKS - 1,
                FLAG..MINE => SORTS - 2,
                MINE.. => SORTS - 1,
            } as u8;
            code += 1;
        }
        table
    };
    TABLE[usize::from(code)].into()
}

/// Down, level or up. Any other piece is higher than the player's tiles.
fn slope(from: Code, to: Code) -> usize {
    (to.min(ENEMY).cmp(&from.min(ENEMY)) as isize + 1) as usize
}

/// Which of four bands a row or a column is in: the first, the nearer half, the farther half or the last.
fn zone(line: usize, lines: usize) -> usize {
    usize::from(line > 0) + usize::from(2 * line >= lines) + usize::from(line == lines - 1)
}

/// Two numbers below 4 as one, since swapping rows and columns changes nothing.
fn unordered(a: usize, b: usize) -> usize {
    a.min(b) * 4 + a.max(b)
}
