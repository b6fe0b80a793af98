//! Advice for a flag that is away: the move with the best chance of getting it home in time.
//!
//! The countdown is at most three moves, so every move is tried against every spawn. The search
//! sees only a [`Position`], so it knows nothing that the player does not.

use super::board::{Cell, HEADQUARTERS, Places};
use super::dice::Spawn;
use super::direction::Direction;
use super::meeting::{Fight, Outcome, meet};
use super::piece::Kind;
use super::position::Position;
use super::rules::CAPTURED_AT;
use super::tile::{LARGEST_MADE, Tile};

/// Left and up first: they settle most positions at once.
pub(crate) const HOMEWARD_FIRST: [Direction; 4] =
    [Direction::Left, Direction::Up, Direction::Right, Direction::Down];

/// A move that leaves less than this chance of getting home is a risk, if another is better by the margin. With
/// an escort most moves are either safe or fatal. Without one, a few risks of one in ten add up to a lost game.
const SAFE_ENOUGH: f64 = 0.99;
const MARGIN: f64 = 0.01;
/// Of the tiles that may land after such a move, about so many are tried. On 4x4 that is all of them.
const MOST_TRIED: usize = 32;

/// What to do about a flag that is away.
#[derive(Clone, Debug, PartialEq)]
pub struct Rescue {
    /// The best move, or `None` if no line of play brings a flag home in time, or takes the enemy's.
    pub direction: Option<Direction>,
    /// The chance that best play gets it home, from 0 to 1.
    pub chance: f64,
    /// Whether another piece sits on the headquarters.
    pub blocked: bool,
    /// Where the flag is, and where it stops after each move if no new tile gets in its way. This
    /// ends short of home when only a new tile can open the way.
    pub path: Vec<Cell>,
}

impl Rescue {
    /// `None` unless the countdown is running.
    pub fn find(position: &Position) -> Option<Self> {
        let moves_left = position.guard().filter(|&left| left > 0)?;
        // Of two moves with the same chance, the one that is likelier to be home sooner wins.
        let mut best = (None, [0.0; 3]);
        for direction in HOMEWARD_FIRST {
            let chances =
                [0, 1, 2].map(|fewer| chance_by(position, direction, moves_left.saturating_sub(fewer)));
            if chances > best.1 {
                best = (Some(direction), chances);
            }
        }
        let win = HOMEWARD_FIRST.into_iter().find(|&direction| position.flag_taker(direction).is_some());
        let (direction, [chance, ..]) = if win.is_some() { (win, [1.0; 3]) } else { best };
        let path = direction.map(|first| path(position, first)).unwrap_or_default();
        Some(Self { direction, chance, blocked: position.board.places[HEADQUARTERS].is_some(), path })
    }

    /// A better move, if this one puts the flag at a needless risk.
    pub fn instead_of(position: &Position, direction: Direction) -> Option<Direction> {
        let chance = chance_after(position, direction).filter(|&chance| chance < SAFE_ENOUGH)?;
        let is_better = |best: f64| best > chance + MARGIN || (best > 0.0 && chance == 0.0);
        if let Some(rescue) = Self::find(position) {
            return rescue.direction.filter(|&way| way != direction && is_better(rescue.chance));
        }
        let mut best = (direction, chance);
        for way in HOMEWARD_FIRST {
            if best.1 < 1.0 && way != direction {
                best = chance_after(position, way).filter(|&it| it > best.1).map_or(best, |it| (way, it));
            }
        }
        is_better(best.1).then_some(best.0)
    }

    /// Whether this move makes the flag's capture certain, when another move could save it.
    pub fn is_thrown_away(position: &Position, direction: Direction) -> bool {
        let leaves_hope = |direction| {
            position.after_slide(direction).is_some_and(|slid| {
                let mut next = spawns(&slid).map(|(next, _)| next);
                slid.away == 0 || next.any(|next| chance(&next, CAPTURED_AT - slid.away) > 0.0)
            })
        };
        position.allows(direction) && !leaves_hope(direction) && HOMEWARD_FIRST.into_iter().any(leaves_hope)
    }
}

/// The chance that the flag is home in time after a move, from wherever it is now. `None` if that is no move.
fn chance_after(position: &Position, direction: Direction) -> Option<f64> {
    let slid = position.after_slide(direction)?;
    if let Some(left) = position.guard().or((slid.away == 0).then_some(1)) {
        return Some(chance_by(position, direction, left));
    }
    let tried = spawns(&slid).step_by(1 + spawns(&slid).count() / MOST_TRIED);
    Some(average(tried, CAPTURED_AT - slid.away))
}

/// Whole weights keep a certain rescue at exactly 1.
fn average(positions: impl Iterator<Item = (Position, u32)>, moves: u8) -> f64 {
    let (mut saved, mut all) = (0.0, 0.0);
    for (next, weight) in positions {
        saved += f64::from(weight) * chance(&next, moves);
        all += f64::from(weight);
    }
    saved / all
}

/// The best chance of a flag being home, or a battle won, now or within so many moves.
fn chance(position: &Position, moves: u8) -> f64 {
    let can_win = || Direction::ALL.into_iter().any(|to| position.flag_taker(to).is_some());
    if position.away == 0 || (moves > 0 && (is_one_move_from_home(position) || can_win())) {
        return 1.0;
    }
    // The last move must slide it home: a flag that lands after it comes too late.
    if moves <= 1 {
        return 0.0;
    }
    let mut best = 0.0;
    for direction in HOMEWARD_FIRST {
        if best < 1.0 {
            best = chance_by(position, direction, moves).max(best);
        }
    }
    best
}

/// The same for a line that starts with this move.
fn chance_by(position: &Position, direction: Direction, moves: u8) -> f64 {
    let Some(slid) = position.after_slide(direction).filter(|_| moves > 0) else { return 0.0 };
    if slid.away == 0 || moves == 1 {
        return chance(&slid, 0);
    }
    if moves == 2 && slid.awaits_spawn() {
        return last_chance(&slid);
    }
    average(spawns(&slid), moves - 1)
}

/// The same for a board that has slid, with one spawn and one move to come. Most of the search is
/// here, so only the spawns that can make a difference are tried.
fn last_chance(slid: &Position) -> f64 {
    let (places, deciding, undisturbed) = (slid.spawn_places(), deciding_lines(slid), chance(slid, 1));
    let (mut saved, mut all) = (0.0, 0.0);
    for (tile, weight) in new_tiles(slid) {
        let harmless = places.without(deciding(tile));
        let tried = places.without(harmless).map(|place| {
            let mut next = slid.clone();
            next.place(Spawn { place, tile });
            chance(&next, 1)
        });
        saved += f64::from(weight) * (tried.sum::<f64>() + f64::from(harmless.len()) * undisturbed);
        all += f64::from(weight * places.len());
    }
    saved / all
}

/// The lines along which one move might end the countdown, given the tile that lands: those of the
/// headquarters that hold a flag, and those of the enemy's flag that hold a big enough tile.
fn deciding_lines(slid: &Position) -> impl Fn(Tile) -> Places {
    let (board, goal) = (&slid.board, slid.rules.target());
    let is_big_enough = move |tile: Tile| tile.is_plain() && tile.value() >= goal;
    // Both lines through a cell, and those of them that hold such a tile already.
    let through = |cell: Cell, decides: &dyn Fn(Tile) -> bool| {
        board.size().lines_through(cell).into_iter().fold((0, 0), |(both, holding), line| {
            let holds_one = line.filter_map(|place| board.places[place]).any(decides);
            (both | line.0, if holds_one { holding | line.0 } else { holding })
        })
    };
    let (to_home, with_flag) = through((0, 0), &Tile::is_flag);
    let (to_win, with_taker) = slid.enemy_flag().map_or((0, 0), |cell| through(cell, &is_big_enough));
    move |landing| {
        let home = if landing.is_flag() { to_home } else { with_flag };
        Places(home | if is_big_enough(landing) { to_win } else { with_taker })
    }
}

/// Whether left or up would leave a flag on the headquarters. It looks at the two lines that end
/// there, because sliding the whole board for each of the search's leaves would take over a frame.
fn is_one_move_from_home(position: &Position) -> bool {
    let (board, size) = (&position.board, position.rules.size);
    let flag_leads = |stride: usize, length: usize| {
        let mut tiles = (0..length).filter_map(|step| Some((step, board.places[step * stride]?)));
        // When two pieces fall, the next takes their place.
        while let Some((_, first)) =
            tiles.next().filter(|&(step, tile)| step == 0 || !tile.kind().stands_still())
        {
            match tiles.next().map_or(Outcome::Touch, |(_, second)| meet(first, second, position.rules.merge))
            {
                Outcome::Touch => return first.is_flag(),
                Outcome::Merge(made) => return made.is_flag(),
                Outcome::Fight(Fight { winner: Some(winner), .. }) => return winner.is_flag(),
                Outcome::Fight(_) => {}
            }
        }
        false
    };
    flag_leads(1, size.columns()) || flag_leads(size.columns(), size.rows())
}

/// The tiles that can land after a slide, each with its chance in ten thousand. Enemies, which are
/// equally likely, each have 1, and so has a prisoner.
pub(crate) fn new_tiles(slid: &Position) -> impl Iterator<Item = (Tile, u32)> + use<> {
    let (flags, fours) = (slid.rules.flag_chance(&slid.board), slid.rules.fours);
    // A new flag's value is not known yet, so it gets one that merges with nothing, not even the next.
    let unknown_flag = Tile::of(Kind::Flag, LARGEST_MADE + slid.moves as u64);
    let tiles = [
        (Tile::of(Kind::Plain, 2), (100 - flags) * (100 - fours)),
        (Tile::of(Kind::Plain, 4), (100 - flags) * fours),
        (unknown_flag, flags * 100),
    ];
    let ranks = slid.enemy_ranks();
    let prisoner = slid.reserves.prisoners.first().filter(|_| ranks.is_none()).map(|&tile| (tile, 1));
    let is_dealt = ranks.is_none() && prisoner.is_none();
    let enemies = ranks.into_iter().flatten().map(|rank| (Tile::of(Kind::Enemy, 1 << rank), 1));
    tiles.into_iter().filter(move |&(_, weight)| weight > 0 && is_dealt).chain(enemies).chain(prisoner)
}

/// Every position that can follow a slide, with a weight in proportion to its chance.
pub(crate) fn spawns(slid: &Position) -> impl Iterator<Item = (Position, u32)> {
    let unchanged = (!slid.awaits_spawn()).then(|| (slid.clone(), 1));
    let landed = new_tiles(slid).filter(|_| slid.awaits_spawn()).flat_map(move |(tile, weight)| {
        slid.spawn_places().map(move |place| {
            let mut next = slid.clone();
            next.place(Spawn { place, tile });
            (next, weight)
        })
    });
    landed.chain(unchanged)
}

/// The stops of a flag that goes home after `first` with no spawns, or failing that its first stop.
fn path(position: &Position, first: Direction) -> Vec<Cell> {
    // Breadth first, so the first line to arrive is the shortest.
    let mut lines: Vec<_> =
        position.board.flags().filter_map(|flag| follow(position, &[flag], first)).collect();
    let mut index = 0;
    while let Some((reached, stops)) = lines.get(index).cloned() {
        if stops.last() == Some(&(0, 0)) {
            return stops;
        }
        lines.extend(HOMEWARD_FIRST.into_iter().filter_map(|direction| follow(&reached, &stops, direction)));
        index += 1;
    }
    lines.into_iter().next().map(|(_, stops)| stops).unwrap_or_default()
}

/// Slides the board, and adds where the flag at the last of `stops` ends up.
fn follow(position: &Position, stops: &[Cell], direction: Direction) -> Option<(Position, Vec<Cell>)> {
    let (mut slid, mut slides, mut stops) = (position.clone(), Vec::new(), stops.to_vec());
    (position.away > 0 && slid.slide(direction, Some(&mut slides))).then_some(())?;
    let moved = slides.iter().find(|slide| Some(&slide.from) == stops.last());
    stops.extend(moved.map(|slide| slide.to));
    Some((slid, stops))
}
