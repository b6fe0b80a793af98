//! What the coach tells a player. Its facts are checked here on plain grids of numbers, with none
//! of the code that found them. No test depends on the exact dangers that the weights give.
#![cfg(not(target_arch = "wasm32"))]

mod common;

use common::{played, seeded};
use flag2048::analysis::{
    Advice, Blame, Cause, CauseKind, Choice, Doom, Grade, Hint, Merit, MeritKind, Moment, Review, Risks,
    Variations,
};
use flag2048::coach::{Coach, Effort};
use flag2048::{Cell, Direction, Game, Position, Reinforce, Rescue, Status};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::TestRunner;
use std::cell::RefCell;
use std::collections::BTreeMap;

thread_local! {
    static COACH: RefCell<Coach> = Default::default();
}

fn position(options: &str) -> Position {
    Game::new(&format!("{options}&seed=test")).unwrap().position().clone()
}

fn hint(position: &Position) -> Option<Hint> {
    COACH.with_borrow_mut(|coach| Hint::new(coach, position)).unwrap()
}

fn advice(hint: &Hint, direction: Direction) -> &Advice {
    hint.moves.iter().find(|advice| advice.direction == direction).unwrap()
}

fn choices(position: &Position) -> Vec<Choice> {
    COACH.with_borrow_mut(|coach| Choice::studied(coach, position)).unwrap()
}

fn reviewed(game: &Game) -> Review {
    let mut review = Review::new(game.clone());
    COACH.with_borrow_mut(|coach| while review.step(coach).unwrap().is_some() {});
    review
}

/// Plays up to `moves` moves, or until `choose` has none.
fn play(options: &str, moves: usize, mut choose: impl FnMut(&Position) -> Option<Direction>) -> Game {
    let mut game = Game::new(options).unwrap();
    while game.moves().len() < moves
        && let Some(direction) = choose(game.position())
    {
        game.play(direction).unwrap();
    }
    game
}

fn slides(position: &Position) -> impl Iterator<Item = Position> {
    Direction::ALL.into_iter().filter_map(|direction| position.after_slide(direction))
}

/// A board as numbers. Every flag is `FLAG`, which counts as larger than any tile.
struct Grid(Vec<Vec<u64>>);
const FLAG: u64 = u64::MAX;

impl Grid {
    fn new(position: &Position) -> Self {
        let number = |tile: flag2048::Tile| if tile.is_flag() { FLAG } else { tile.value() };
        let rows = position.board().cells().chunks(position.rules().size().columns());
        Self(rows.map(|row| row.iter().map(|tile| tile.map_or(0, number)).collect()).collect())
    }

    fn at(&self, (row, column): Cell) -> Option<u64> {
        self.0.get(row)?.get(column).copied()
    }

    fn cells(&self, holds: impl Fn(Cell, u64) -> bool) -> Vec<Cell> {
        let all = (0..self.0.len()).flat_map(|row| (0..self.0[0].len()).map(move |column| (row, column)));
        all.filter(|&cell| holds(cell, self.at(cell).unwrap())).collect()
    }

    fn holding(&self, value: u64) -> Vec<Cell> {
        self.cells(|_, found| found == value)
    }

    /// Above, below, left and right.
    fn around(&self, (row, column): Cell) -> [Option<u64>; 4] {
        [(row.wrapping_sub(1), column), (row + 1, column), (row, column.wrapping_sub(1)), (row, column + 1)]
            .map(|cell| self.at(cell))
    }

    fn sides(&self, cell: Cell) -> Vec<u64> {
        self.around(cell).into_iter().flatten().collect()
    }

    fn largest(&self) -> u64 {
        self.0.concat().into_iter().filter(|&value| value != FLAG).max().unwrap()
    }

    fn flag_is_home(&self) -> bool {
        self.0[0][0] == FLAG
    }

    fn in_corner(&self, value: u64) -> bool {
        self.holding(value).into_iter().any(|cell| self.sides(cell).len() == 2)
    }

    fn beside_flag(&self, value: u64) -> bool {
        self.flag_is_home() && self.sides((0, 0)).contains(&value)
    }

    fn lines(&self) -> Vec<Vec<u64>> {
        let columns = (0..self.0[0].len()).map(|column| self.0.iter().map(|row| row[column]).collect());
        self.0.iter().cloned().chain(columns).collect()
    }

    fn lines_up(&self, value: u64) -> bool {
        self.lines().into_iter().any(|mut line| {
            line.retain(|&tile| tile != 0);
            line.windows(2).any(|two| two == [value, value])
        })
    }

    /// The sum of the tiles up to this value. Only a merge of two of that value lowers it.
    fn sum_up_to(&self, value: u64) -> u64 {
        self.0.concat().into_iter().filter(|&tile| tile <= value).sum()
    }

    /// The sum of the plain tiles from this value up. Only making one of that value raises it.
    fn sum_from(&self, value: u64) -> u64 {
        self.0.concat().into_iter().filter(|&tile| tile >= value && tile != FLAG).sum()
    }
}

/// Where a tile can land, by the words of `docs/players/rules.md`.
fn landings(slid: &Position) -> Vec<Cell> {
    let (grid, rules) = (Grid::new(slid), slid.rules());
    let escorted = rules.escort() && grid.largest() < (rules.target() / 4).min(128);
    let before_flag =
        |line: &[u64], step| line.iter().position(|&tile| tile == FLAG).is_some_and(|flag| step < flag);
    let on_road = |(row, column): Cell| {
        (row == 0 && before_flag(&grid.lines()[0], column))
            || (column == 0 && before_flag(&grid.lines()[grid.0.len()], row))
    };
    let off_road = grid.cells(|cell, value| value == 0 && !(escorted && on_road(cell)));
    if off_road.is_empty() { grid.holding(0) } else { off_road }
}

/// The mean of `of` over every position that can follow a slide.
fn mean(slid: &Position, of: impl Fn(&Position) -> f64) -> f64 {
    let four = f64::from(slid.rules().fours()) / 100.0;
    let flag = if slid.rules().reinforce() == Reinforce::Steady { 0.05 } else { 0.0 };
    let text = slid.serialize();
    let [rules, board, away, rest] = text.splitn(4, ' ').collect::<Vec<_>>()[..] else { panic!("{text}") };
    let new_flag = format!("F{}", 1025 + 2 * Grid::new(slid).holding(FLAG).len());
    let tiles = [("2", (1.0 - flag) * (1.0 - four)), ("4", (1.0 - flag) * four), (&new_flag, flag)];
    let (cells, mut sum) = (landings(slid), 0.0);
    for (tile, chance) in tiles.into_iter().filter(|&(_, chance)| chance > 0.0) {
        for &(row, column) in &cells {
            let mut rows: Vec<Vec<&str>> = board.split('/').map(|row| row.split(',').collect()).collect();
            rows[row][column] = tile;
            let away = if rows[0][0].starts_with('F') { "0" } else { away };
            let board = rows.iter().map(|row| row.join(",")).collect::<Vec<_>>().join("/");
            sum += chance * of(&Position::deserialize(&format!("{rules} {board} {away} {rest}")).unwrap());
        }
    }
    sum / cells.len() as f64
}

/// The chance of losing within `moves` more moves of a slide, by brute force on the game itself.
fn true_risk(slid: &Position, moves: u8) -> f64 {
    if slid.status() == Status::Captured {
        return 1.0;
    }
    let risk = |slid| if moves == 0 { 0.0 } else { true_risk(&slid, moves - 1) };
    mean(slid, |next| slides(next).map(risk).fold(1.0, f64::min))
}

/// The mean of `of` after so many more slides, each chosen to make it largest, that keep the flag home.
/// `of` is also told whether the flag had to leave.
fn ahead(slid: &Position, moves: u8, of: &dyn Fn(&Grid, bool) -> f64) -> f64 {
    if moves == 0 {
        return of(&Grid::new(slid), false);
    }
    mean(slid, |next| {
        let home = slides(next).filter(|slid| slid.guard().is_none());
        let best = home.map(|slid| ahead(&slid, moves - 1, of)).reduce(f64::max);
        best.unwrap_or_else(|| of(&Grid::new(next), slides(next).count() > 0))
    })
}

fn flag_can_return(slid: &Position) -> bool {
    let can = |next: &Position| next.guard().is_none() || slides(next).any(|slid| flag_can_return(&slid));
    slid.guard().is_none() || (slid.status() != Status::Captured && mean(slid, |next| can(next).into()) > 0.0)
}

/// Whether the sentence that the page shows for a cause is true of `worse`, and not of `better`.
fn is_true(cause: &Cause, start: &Position, worse: &Choice, better: &Choice) -> bool {
    let &Cause { kind, value, figures, moves, ref cells, .. } = cause;
    let [before, bad, good] = [start, &worse.slid, &better.slid].map(Grid::new);
    let only_better = |holds: &dyn Fn(&Grid) -> bool| holds(&good) && !holds(&bad);
    let counts = |figures: (f32, f32), of: &dyn Fn(&Grid, bool) -> f64| {
        let is_near =
            |choice: &Choice, figure| (ahead(&choice.slid, moves - 1, of) - f64::from(figure)).abs() < 1e-3;
        is_near(worse, figures.0) && is_near(better, figures.1)
    };
    let is_largest = value == bad.largest() && *cells == bad.holding(value);
    let makes = |grid: &Grid| grid.sum_from(value) > before.sum_from(value);
    let is_blocked = || figures.0 < figures.1 && counts(figures, &|grid, _| makes(grid).into());
    let room = |grid: &Grid| grid.holding(0).len() as f32;
    let jams = |choice: &Choice| mean(&choice.slid, |next| (next.status() == Status::Stuck).into()) as f32;
    match kind {
        CauseKind::MissesWin => !start.won() && better.slid.won() && !worse.slid.won(),
        CauseKind::LosesFlag => flag_can_return(&better.slid) && !flag_can_return(&worse.slid),
        CauseKind::FlagOut | CauseKind::FlagLeftOut => {
            let cut_off = mean(&worse.slid, |next| Rescue::find(next).map_or(0.0, |it| 1.0 - it.chance));
            before.flag_is_home() == (kind == CauseKind::FlagOut)
                && only_better(&Grid::flag_is_home)
                && (cut_off - f64::from(figures.0)).abs() < 1e-3
        }
        // `risks_are_those_of_the_game_itself` holds these figures to the rules.
        CauseKind::RisksFlag => {
            (worse.risk > better.risk || figures.0 > figures.1) && !bad.flag_is_home() && !good.flag_is_home()
        }
        CauseKind::RisksJam => {
            let is_pair = value == 0 || only_better(&|grid| grid.lines_up(value));
            worse.risk > better.risk && worse.risk > 2.0 * worse.cut_off && is_pair
        }
        CauseKind::ExposesFlag => {
            figures.0 > figures.1 && counts((1.0 - figures.0, 1.0 - figures.1), &|_, is_out| (!is_out).into())
        }
        CauseKind::LeavesCorner => {
            is_largest && before.in_corner(value) && only_better(&|it| it.in_corner(it.largest()))
        }
        CauseKind::LeavesFlagSide => {
            is_largest && before.beside_flag(value) && only_better(&|it| it.beside_flag(it.largest()))
        }
        CauseKind::MissesMerge => only_better(&makes) && is_blocked(),
        CauseKind::BlocksMerge => !makes(&good) && is_blocked(),
        CauseKind::Locks => {
            let is_figure = (jams(worse) - figures.0).abs() < 1e-3 && figures.0 > jams(better);
            room(&bad) == 1.0 && is_figure && (value == 0 || good.lines_up(value))
        }
        CauseKind::MisplacesGap => {
            let is_figure = (jams(worse) - figures.0).abs() < 1e-3 && (jams(better) - figures.1).abs() < 1e-3;
            (room(&bad), room(&good)) == (1.0, 1.0) && is_figure && figures.0 > figures.1
        }
        CauseKind::Fills => figures == (room(&bad), room(&good)) && figures.0 < figures.1,
        CauseKind::Crowds => figures.0 < figures.1 && counts(figures, &|grid, _| room(grid).into()),
        // Only a battle has the rest, and `battle_coach.rs` checks them.
        _ => false,
    }
}

fn merit_is_true(
    Merit { kind, value, .. }: Merit,
    start: &Position,
    direction: Direction,
    hint: &Hint,
) -> bool {
    let slid = start.after_slide(direction).unwrap();
    let [before, after] = [start, &slid].map(Grid::new);
    let risk = advice(hint, direction).risk;
    match kind {
        MeritKind::Wins => slid.won() && !start.won(),
        MeritKind::BringsFlagHome => !before.flag_is_home() && after.flag_is_home(),
        MeritKind::OnlyMove => slides(start).count() == 1,
        MeritKind::LeavesWayHome => !after.flag_is_home() && flag_can_return(&slid),
        MeritKind::Safest => hint.moves.iter().all(|other| other.direction == direction || other.risk > risk),
        MeritKind::TakesCorner => {
            value == after.largest() && after.in_corner(value) && !before.in_corner(value)
        }
        MeritKind::KeepsCorner => {
            value == after.largest() && after.in_corner(value) && before.in_corner(value)
        }
        MeritKind::Merges => after.sum_up_to(value) < before.sum_up_to(value),
        MeritKind::LinesUp => after.lines_up(value),
        MeritKind::KeepsFlagHome => before.flag_is_home() && after.flag_is_home(),
        MeritKind::Waits => slid.score() == start.score() && after.holding(0).len() == value as usize,
        // Only a battle has the rest, and `battle_coach.rs` checks them.
        _ => false,
    }
}

/// With the moves `durlll`, the first pulls the flag out, the second repairs that, and the third loses it.
const LOST_FLAG: &str = "board=F1500,8,4,0/0,16,2,0/0,4,0,0/0,0,0,0&seed=117";

const RULES: [&str; 6] = [
    "mode=classic",
    "mode=classic&fours=50",
    "mode=flag",
    "mode=flag&escort=on",
    "mode=flag&reinforce=steady",
    "mode=siege",
];

/// Boards of these sizes under several rules. A guarded flag is mostly at home, and otherwise at any
/// point of its countdown.
fn positions(sizes: Vec<(usize, usize)>, tiles: Vec<u64>) -> impl Strategy<Value = Position> {
    let cells = prop::collection::vec(select(tiles), 64);
    (select(&RULES[..]), select(sizes), cells, 0..128_usize, 1..4_u8).prop_map(
        |(rules, (rows, columns), cells, flag, away)| {
            let mut cells: Vec<String> = cells[..rows * columns].iter().map(u64::to_string).collect();
            cells[1] = "2".into();
            if !rules.contains("classic") {
                cells[if flag < 64 { flag % (rows * columns) } else { 0 }] = "F1501".into();
            }
            let board = cells.chunks(columns).map(|row| row.join(",")).collect::<Vec<_>>().join("/");
            let text = position(&format!("{rules}&board={board}")).serialize();
            Position::deserialize(&text.replace(" 1 ", &format!(" {away} "))).unwrap()
        },
    )
}

fn crowded_positions() -> impl Strategy<Value = Position> {
    positions(vec![(4, 4), (4, 4), (3, 4), (3, 3), (2, 5)], vec![0, 0, 2, 2, 4, 4, 8, 16, 32, 64, 128])
}

#[test]
fn every_stated_cause_is_true_of_the_boards() {
    let seen = RefCell::new(BTreeMap::new());
    let check = |start: Position| {
        let choices = choices(&start);
        for (worse, better) in
            choices.iter().flat_map(|worse| choices.iter().map(move |better| (worse, better)))
        {
            let Some(cause) = Cause::find(&start, worse, better) else { continue };
            let moves = (worse.direction, better.direction);
            // Counting ahead by brute force is slow.
            let times =
                *seen.borrow_mut().entry(cause.kind as usize).and_modify(|times| *times += 1).or_insert(1);
            let is_checked = cause.moves == 0 || times <= 3;
            prop_assert!(!is_checked || is_true(&cause, &start, worse, better), "{cause:?} for {moves:?}");
        }
        Ok(())
    };
    TestRunner::new(seeded(120)).run(&crowded_positions(), check).unwrap();
    // A flag that is one move from home is rare among random boards.
    check(position("mode=flag&board=0,F1501,0,0/0,0,0,0/0,4,0,0/0,0,2,0")).unwrap();
    // No board here has the target within reach: `passing_up_the_win_is_named` has one.
    let every_kind = Vec::from_iter(CauseKind::LosesFlag as usize..=CauseKind::RisksJam as usize);
    let seen = seen.into_inner().into_keys().filter(|&kind| kind != CauseKind::MissesWin as usize);
    assert_eq!(Vec::from_iter(seen), every_kind, "each kind of cause must be put to the test");
}

#[test]
fn a_jam_is_not_blamed_on_the_flag() {
    for (board, played, kind) in [
        ("F1500,128,8,4/4,64,16,2/32,16,2,4/0,2,4,2", Direction::Down, CauseKind::Locks),
        ("F1500,2,2,2/2,4,8,16/4,16,128,4/2,2,16,2", Direction::Right, CauseKind::RisksJam),
        ("F1500,2,4,2/4,8,32,8/8,16,128,2/2,2,32,4", Direction::Right, CauseKind::MisplacesGap),
    ] {
        let hint = hint(&position(&format!("escort=on&board={board}"))).unwrap();
        assert_eq!(advice(&hint, played).cause.as_ref().unwrap().kind, kind, "{board}");
    }
}

#[test]
fn passing_up_the_win_is_named() {
    let hint = hint(&position("mode=classic&board=1024,1024,2,0/4,0,0,0/0,0,0,0/0,0,0,0")).unwrap();
    let cause = advice(&hint, Direction::Down).cause.as_ref().unwrap();
    assert_eq!((cause.kind, cause.value), (CauseKind::MissesWin, 2048));
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn risks_are_those_of_the_game_itself(start in positions(vec![(2, 2), (2, 3), (3, 2), (2, 4)], vec![0, 2, 4, 8, 8])) {
        let risks = Risks::new(&start, 300);
        for direction in Direction::ALL {
            let expected = start.after_slide(direction).map(|slid| true_risk(&slid, risks.horizon - 1));
            prop_assert_eq!(risks.chance(direction).is_some(), expected.is_some());
            if let Some((risk, expected)) = risks.chance(direction).zip(expected) {
                prop_assert!((f64::from(risk) - expected).abs() < 1e-5, "{direction:?}: {risk}, not {expected}");
            }
        }
    }

    #[test]
    fn a_hint_is_whole_and_its_merits_are_true(start in crowded_positions()) {
        let hint = hint(&start);
        prop_assert_eq!(hint.is_some(), start.status() == Status::Playing);
        let Some(hint) = hint else { return Ok(()) };
        prop_assert_eq!(hint.moves.len(), slides(&start).count());
        prop_assert_eq!(hint.best().grade == Grade::Best, hint.doom.is_none());
        if hint.doom == Some(Doom::Flag) {
            prop_assert!(slides(&start).all(|slid| !flag_can_return(&slid)));
        }
        for advice in &hint.moves {
            prop_assert!(merit_is_true(advice.merit, &start, advice.direction, &hint), "{advice:?}");
            prop_assert!(advice.cause.is_none() || !advice.grade.is_right());
        }
        // With the flag away there is one instruction, unless the arrow's move is proved to be the riskier.
        if let Some(arrow) = Rescue::find(&start).and_then(|rescue| rescue.direction) {
            let best = hint.best();
            let is_overruled = best.merit.kind == MeritKind::Wins || advice(&hint, arrow).risk >= best.risk + 0.05;
            prop_assert!(best.direction == arrow || is_overruled);
        }
    }
}

#[test]
fn a_hint_copes_with_the_largest_boards_and_tiles() {
    let huge = "F1099511627776,1099511627776,2,4/1099511627776,8,0,0/0,2,4,0/2,0,0,F3";
    let crowded = ["2,4,8,16,2,4,8,0", "8,16,2,4,8,16,2,4"].repeat(4).join("/");
    for options in
        [format!("mode=siege&board={huge}"), format!("board={crowded}"), "size=8".into(), "size=2".into()]
    {
        let start = position(&options);
        assert!(start.allows(hint(&start).unwrap().best().direction), "{options}");
    }
}

#[test]
fn the_escort_takes_the_risk_out_of_the_road_home() {
    let risk = |escort: &str| {
        let text = format!("mode=flag&size=3x3{escort} 0,0,0/0,0,0/0,0,F1500 2 false true 0");
        let start = Position::deserialize(&text).unwrap();
        Risks::new(&start, 100_000).chance(Direction::Left).unwrap()
    };
    assert!(risk("") > 0.2);
    assert_eq!(risk("&escort=on"), 0.0);
}

#[test]
fn merits_name_what_the_best_move_does() {
    let cases = [
        ("mode=classic&board=2,4,0/8,16,0", MeritKind::OnlyMove),
        ("mode=classic&board=1024,1024,2,0/4,0,0,0/0,0,0,0/0,0,0,0", MeritKind::Wins),
        ("mode=flag&board=0,F1500,2,0/0,4,0,0/0,0,0,0/0,0,0,0", MeritKind::BringsFlagHome),
        ("mode=flag&board=F1500,0,4,0/0,0,0,0/0,0,0,0/0,0,0,0", MeritKind::KeepsFlagHome),
    ];
    for (options, kind) in cases {
        assert_eq!(hint(&position(options)).unwrap().best().merit.kind, kind, "{options}");
    }
}

#[test]
fn a_certain_loss_is_called_one() {
    let lost = hint(&position("board=2,F1675,8,2/0,0,0,8/0,0,0,2/0,0,0,0")).unwrap();
    assert_eq!(lost.doom, Some(Doom::Flag));
    assert!(lost.moves.iter().all(|advice| advice.grade == Grade::Good));
    assert_eq!(hint(&position("mode=classic&board=8,16/32,0")).unwrap().doom, Some(Doom::Board));
}

#[test]
fn a_move_about_as_good_as_the_best_is_right() {
    // The board is its own mirror image, so left and up come to the same.
    let hint = hint(&position("board=F1500,8,2,0/8,4,0,2/2,0,0,0/0,2,0,0")).unwrap();
    let right = Direction::ALL.map(|direction| advice(&hint, direction).grade.is_right());
    assert_eq!(right, [true, false, true, false]);
    assert_eq!(advice(&hint, Direction::Right).cause.as_ref().unwrap().kind, CauseKind::FlagOut);
}

#[test]
fn calm_boards_have_no_faults_and_best_keeps_to_the_rules_of_thumb() {
    for (options, direction) in [
        ("escort=on&board=F1827,0,0,0/0,0,0,2/0,0,0,0/0,0,0,0", Direction::Left),
        ("mode=classic&board=256,0,0,0/128,2,0,0/64,2,0,0/32,8,2,0", Direction::Up),
    ] {
        let start = position(options);
        let hint = hint(&start).unwrap();
        assert!(advice(&hint, direction).grade.is_right(), "{options}");
        assert_eq!(
            hint.best().cells[0][0].unwrap().value,
            start.board().tile((0, 0)).unwrap().value(),
            "{options}"
        );
    }
    let game = play("mode=classic&seed=calm", 120, |position| {
        let (hint, grid) = (hint(position)?, Grid::new(position));
        let is_cornered = |advice: &&Advice| {
            let after = Grid(Vec::from_iter(
                advice
                    .cells
                    .iter()
                    .map(|row| row.iter().map(|tile| tile.map_or(0, |tile| tile.value)).collect()),
            ));
            after.in_corner(after.largest())
        };
        let could_be = hint.moves.iter().filter(is_cornered).any(|advice| advice.grade.is_right());
        assert!(grid.largest() < 16 || !could_be || is_cornered(&hint.best()), "{}", position.board());
        Some(hint.best().direction)
    });
    assert_eq!(game.moves().len(), 120);
}

#[test]
fn with_the_flag_away_the_hint_is_the_arrow() {
    let hint = hint(&position("escort=on&board=0,0,F1257,2/0,2,8,2/0,8,4,8/2,2,16,8")).unwrap();
    assert_eq!((hint.best().direction, hint.best().merit.kind), (Direction::Left, MeritKind::BringsFlagHome));
}

#[test]
fn a_better_move_owns_up_to_the_rule_that_it_breaks() {
    // Left keeps the corner, and then any tile ends the game.
    let hint = hint(&position("mode=classic&board=256,8,32,8/16,32,16,64/8,16,8,32/0,128,64,128")).unwrap();
    let left = advice(&hint, Direction::Left);
    let broken = left.concession.as_ref().map(|cause| cause.kind);
    assert_eq!((hint.best().direction, broken), (Direction::Down, Some(CauseKind::LeavesCorner)), "{left:?}");
    assert!(!left.grade.is_right(), "{left:?}");
}

#[test]
fn variations_replay_from_their_own_seed_and_show_the_risk() {
    let start = position("board=F1500,8,4,2/2,16,64,8/16,8,4,2/2,8,4,0");
    let found =
        COACH.with_borrow_mut(|coach| Variations::new(coach, &start, Direction::Right)).unwrap().unwrap();
    let [played, better] = [&found.played, &found.better].map(|moves| {
        let mut game = Game::new(&format!("{}&seed={}", start.options().unwrap(), found.seed)).unwrap();
        moves.iter().for_each(|&direction| _ = game.play(direction).unwrap());
        (moves[0].name(), moves.len(), game.position().status())
    });
    assert_eq!((played, better), (("right", 1, Status::Stuck), ("down", 5, Status::Playing)));
}

#[test]
fn the_turning_point_is_not_a_mistake_that_was_repaired() {
    let review = reviewed(&played(LOST_FLAG, "durlll"));
    let summary = review.summary();
    assert_eq!(
        (summary.turning_point, summary.practice),
        (Some(Moment { index: 2, blame: Blame::Move }), vec![0, 2])
    );
    assert!(review.moves()[..3].iter().all(|late| late.doomed && late.fault.is_none()));
}

#[test]
fn a_game_is_studied_from_its_end() {
    let game = played("size=8&seed=1", "rdlr");
    let review = reviewed(&game);
    assert_eq!(game.position().status(), Status::Captured);
    assert_eq!(Vec::from_iter(review.moves().iter().map(|reviewed| reviewed.index)), [3, 2, 1, 0]);
    assert!(review.summary().practice.contains(&3), "{:?}", review.summary());
}

#[test]
fn bad_luck_is_told_from_a_bad_move() {
    // Right and down are the only moves, and are alike. Only a tile in the flag's row can then hurt.
    let after = |seed| played(&format!("board=F1500,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0&seed={seed}"), "r");
    let blocked = |game: &Game| Grid::new(game.position()).0[0][..3] != [0, 0, 0];
    let unlucky = reviewed(&(0..).map(after).find(blocked).unwrap()).moves()[0].clone();
    assert!(unlucky.grade.is_right());
    assert!((unlucky.bad_luck.unwrap().chance - 0.2).abs() < 0.14, "{unlucky:?}");
    assert_eq!(reviewed(&(0..).map(after).find(|game| !blocked(game)).unwrap()).moves()[0].bad_luck, None);
}

#[test]
fn a_review_never_faults_the_move_that_a_hint_gives() {
    let game = play("mode=siege&seed=h1", 60, |position| Some(hint(position)?.best().direction));
    let review = reviewed(&game);
    assert!(review.moves().iter().all(|reviewed| reviewed.fault.is_none()));
    assert_eq!((review.moves().len(), review.summary().accuracy), (game.moves().len(), 100.0));
}

fn quick_move(position: &Position) -> Option<Direction> {
    COACH
        .with_borrow_mut(|coach| coach.evaluate(position, Effort::Quick))
        .unwrap()
        .map(|evaluation| evaluation.best)
}

#[test]
fn a_review_finds_the_blunders_planted_in_a_good_game() {
    let mut planted = Vec::new();
    let game = play("seed=test", 100, |position| {
        // A blunder by exact count: it runs a real risk, where another move runs none.
        let choices = choices(position);
        let due = planted.len() < 2 && position.moves() >= 10 + 20 * planted.len();
        let needless = position.guard().is_none() && choices.iter().any(|choice| choice.risk == 0.0);
        let blunder =
            choices.iter().find(|choice| due && needless && choice.risk > 0.1).map(|choice| choice.direction);
        planted.extend(blunder.map(|_| position.moves()));
        blunder.or_else(|| quick_move(position))
    });
    let summary = reviewed(&game).summary();
    assert!(
        !planted.is_empty() && planted.iter().all(|index| summary.practice.contains(index)),
        "{planted:?} {summary:?}"
    );
    assert!(summary.practice.len() <= planted.len() + 4, "{summary:?}");
}

#[test]
fn accuracy_falls_as_more_moves_are_aimless() {
    for options in ["mode=classic&size=3x3&seed=test", "mode=siege&seed=test"] {
        let [careful, careless, aimless] = [30, 3, 1].map(|every| {
            let game = play(options, 90, |position| {
                let mut round = (0..4).map(|turn| Direction::ALL[(position.moves() * 7 / 3 + turn) % 4]);
                let aimless = position.moves().is_multiple_of(every);
                if aimless {
                    round.find(|&direction| position.allows(direction))
                } else {
                    quick_move(position)
                }
            });
            reviewed(&game).summary().accuracy
        });
        assert!(careful > careless && careless > aimless, "{options}: {careful}, {careless}, {aimless}");
    }
}

#[test]
fn a_review_ends_where_the_game_does() {
    let mut game = played("seed=c93", "durlll");
    game.seek(2);
    let review = reviewed(&game);
    assert_eq!((review.moves().len(), review.summary().turning_point), (2, None));
    game.seek(0);
    assert_eq!(reviewed(&game).summary().accuracy, 100.0);
    assert!(Review::from_record("not a record").is_err());
}
