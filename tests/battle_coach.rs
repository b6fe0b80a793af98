//! The coach in a battle: how strong it is, and that what it tells a player is true.
#![cfg(not(target_arch = "wasm32"))]

use flag2048::analysis::{Advice, CauseKind, Doom, EdgeKind, Grade, Hint, MeritKind, Review, Risks};
use flag2048::coach::{Coach, Effort, Solution};
use flag2048::{Direction, FightKind, Game, Position, Rescue, Status};
use rand::rngs::Xoshiro128PlusPlus;
use rand::{RngExt, SeedableRng};
use std::collections::{BTreeSet, HashSet};

fn battle(options: &str) -> Game {
    let seed = if options.contains("seed=") || options.contains("spawn=off") { "" } else { "&seed=test" };
    Game::new(&format!("mode=battle&{options}{seed}")).unwrap()
}

fn hint(options: &str) -> Hint {
    Hint::new(&mut Coach::default(), battle(options).position()).unwrap().unwrap()
}

fn advice(hint: &Hint, direction: Direction) -> Advice {
    hint.moves.iter().find(|advice| advice.direction == direction).unwrap().clone()
}

fn play_out(coach: &mut Coach, mut game: Game) -> Game {
    while let Some(evaluation) = coach.evaluate(game.position(), Effort::Play).unwrap() {
        game.play(evaluation.best).unwrap();
    }
    game
}

fn slides(position: &Position) -> impl Iterator<Item = Position> {
    Direction::ALL.into_iter().filter_map(|direction| position.after_slide(direction))
}

/// The length of a puzzle's shortest win, by the engine alone.
fn shortest_win(start: &Position) -> Option<u64> {
    let (mut reached, mut seen) = (vec![start.clone()], HashSet::new());
    for moves in 0.. {
        if reached.is_empty() || reached.iter().any(Position::won) {
            return reached.first().map(|_| moves);
        }
        let next = reached.iter().flat_map(slides);
        reached = next.filter(|next| seen.insert((next.board().clone(), next.guard()))).collect();
    }
    None
}

/// A small board with pieces of every kind, and a flag of the player's two times in three.
fn random_board(random: &mut Xoshiro128PlusPlus) -> String {
    const PIECES: [&str; 16] =
        ["0", "0", "0", "0", "0", "2", "2", "4", "4", "8", "16", "E2", "E4", "E8", "M", "B"];
    let (rows, columns) = (random.random_range(2..=4), random.random_range(2..=4));
    let mut cells: Vec<_> = (0..rows * columns).map(|_| PIECES[random.random_range(0..16)]).collect();
    cells[0] = ["F1500", "F1500", "2"][random.random_range(0..3)];
    cells[random.random_range(1..rows * columns)] = "EF16";
    cells.chunks(columns).map(|row| row.join(",")).collect::<Vec<_>>().join("/")
}

#[test]
fn it_wins_dealt_battles_soon() {
    let coach = &mut Coach::hurried(4);
    let games = (0..20).map(|seed| play_out(coach, battle(&format!("goal=128&seed=test-{seed}"))));
    let quick_wins = games.filter(|game| game.position().won() && game.position().moves() < 110).count();
    assert!(quick_wins >= 16, "{quick_wins} of 20");
}

#[test]
fn it_wins_on_ground_sooner_still() {
    let coach = &mut Coach::hurried(4);
    for goal in [128, 512] {
        let games =
            (0..20).map(|seed| play_out(coach, battle(&format!("ground=on&goal={goal}&seed=test-{seed}"))));
        let quick_wins = games.filter(|game| game.position().won() && game.position().moves() < 60).count();
        assert!(quick_wins >= 15, "{quick_wins} of 20 at {goal}");
    }
}

#[test]
fn it_keeps_a_tile_that_is_big_enough_beside_its_equal() {
    let game =
        play_out(&mut Coach::default(), battle("board=F1500,8,4,0/0,4,0,0/E64,64,8,0/0,0,4,EF64&seed=1"));
    assert!(game.position().won() && game.moves().len() < 15, "{:?}", game.moves());
}

#[test]
fn an_army_that_is_too_small_has_lost_however_large_the_puzzle() {
    let options = "board=0,0,M,0,0/8,M,8,8,0/0,0,M,0,4/0,M,8,0,0/0,0,2,8,EF64&spawn=off";
    assert_eq!(Coach::default().solve(battle(options).position()), Ok(Some(Solution::Lost)));
    assert_eq!(hint(options).doom, Some(Doom::Puzzle));
}

#[test]
fn a_great_risk_that_buys_nothing_is_never_best() {
    for options in [
        "board=F1026,8,4,2/64,2,E16,2/32,16,4,E8/2,4,2,EF64&elapsed=90",
        "mode=classic&board=2,4,8/16,32,64/128,256,0",
    ] {
        let hint = Hint::new(&mut Coach::default(), Game::new(options).unwrap().position()).unwrap().unwrap();
        assert!(hint.best().risk < hint.moves[1].risk - 0.05 && !hint.moves[1].right, "{hint:?}");
    }
}

#[test]
fn hints_speak_of_the_attack_and_list_their_grades_in_order() {
    let coach = &mut Coach::hurried(3);
    for options in ["goal=128&seed=w1", "ground=on&seed=w1"] {
        let (mut game, mut reasons) = (battle(options), Vec::new());
        while let Some(hint) = Hint::new(coach, game.position()).unwrap() {
            assert!(hint.moves.is_sorted_by_key(|advice| advice.grade));
            reasons.push(hint.best().merit.kind);
            game.play(hint.best().direction);
        }
        let stays_home = reasons.iter().filter(|&&kind| kind == MeritKind::KeepsFlagHome).count();
        assert!(reasons.contains(&MeritKind::Arms) || reasons.contains(&MeritKind::Threatens), "{reasons:?}");
        assert!(4 * stays_home < reasons.len(), "{reasons:?}");
    }
}

#[test]
fn a_hint_says_what_sets_the_best_move_apart_or_that_little_does() {
    for (board, edge) in [
        ("F1500,256,32,8/64,16,2,0/8,2,0,0/0,0,0,EF128", Some(EdgeKind::Shelters)),
        ("F1500,128,32,8/16,64,8,4/8,2,2,2/0,0,2,EF128&elapsed=187", Some(EdgeKind::Prepares)),
        ("F1500,64,4,32/E8,4,2,0/16,0,0,0/16,0,2,EF128", None),
    ] {
        assert_eq!(
            hint(&format!("prisoners=on&next-enemy=8&board={board}")).edge.map(|it| it.kind),
            edge,
            "{board}"
        );
    }
}

#[test]
fn a_win_in_two_comes_before_the_flags_staying_or_coming_home() {
    for board in
        ["F1939,8,E8,E8/2,4,4,4/0,2,64,64/0,0,8,EF128", "0,0,E8,E8/0,0,4,4/F1939,8,64,64/2,4,8,EF128"]
    {
        assert_eq!(
            hint(&format!("next-enemy=8&board={board}")).best().direction,
            Direction::Right,
            "{board}"
        );
    }
}

#[test]
fn it_wins_on_other_boards() {
    let coach = &mut Coach::hurried(4);
    for options in ["goal=32&size=8", "goal=32&size=2x8", "goal=64&size=5", "board=2,M,0/B,EF16,0/0,E4,0"] {
        assert_eq!(play_out(coach, battle(options)).position().status(), Status::Won, "{options}");
    }
}

#[test]
fn it_solves_puzzles_in_par() {
    for (par, board) in [
        (4, "F1500,2,M,0/8,8,8,4/E2,2,E4,0/0,4,M,EF16"),
        (7, "F1500,0,2,8/0,0,0,2/0,8,E4,2/0,E4,2,EF16"),
        (11, "F1500,E16,2,8/8,M,0,0/M,8,0,E4/4,0,4,EF32"),
    ] {
        let end = play_out(&mut Coach::default(), battle(&format!("spawn=off&board={board}")));
        assert_eq!((end.position().status(), end.position().moves()), (Status::Won, par));
    }
}

#[test]
fn a_puzzles_shortest_win_comes_before_the_flags_way_home() {
    let options = "spawn=off&board=0,F1500,0/0,0,0/16,E4,0/0,0,EF16";
    let arrow = Rescue::find(battle(options).position()).unwrap().direction;
    let best = hint(options).best().clone();
    assert_eq!((arrow, best.merit.kind, best.merit.value), (Some(Direction::Left), MeritKind::WinsIn, 2));
    assert_ne!(Some(best.direction), arrow);
}

#[test]
fn a_puzzle_with_no_win_is_called_so() {
    let options = "spawn=off&board=2,0,0/0,4,0/0,0,EF16";
    assert_eq!(hint(options).doom, Some(Doom::Puzzle));
    let evaluation = Coach::default().evaluate(battle(options).position(), Effort::Play);
    assert!(evaluation.unwrap().unwrap().is_hopeless());
}

#[test]
fn the_solver_says_when_it_has_no_answer() {
    let solve = |options| Coach::default().solve(battle(options).position()).unwrap();
    let open = "spawn=off&board=1024,0,4,0,8/0,M,0,E64,0/16,0,32,0,0/0,E128,0,0,M/E256,0,0,M,EF1024";
    assert_eq!((solve(open), solve("goal=32")), (Some(Solution::TooLarge), None));
}

#[test]
fn every_move_that_takes_the_flag_is_best_even_on_the_last_count() {
    let hint = hint("board=2,4,0/0,F1500,16/0,16,EF16&countdown=1");
    let enemy_flags = |advice: &Advice| {
        advice.cells.iter().flatten().flatten().filter(|tile| tile.kind == "enemy-flag").count()
    };
    assert_eq!(hint.doom, None);
    for advice in &hint.moves[..2] {
        assert_eq!((advice.grade, advice.merit.kind), (Grade::Best, MeritKind::TakesFlag));
        assert_eq!((advice.risk, enemy_flags(advice)), (0.0, 0));
    }
    let left = advice(&hint, Direction::Left);
    assert_eq!(enemy_flags(&left), 1);
    assert_eq!((left.grade, left.cause.unwrap().kind), (Grade::Blunder, CauseKind::MissesFlag));
}

#[test]
fn trading_the_best_tile_is_a_mistake_and_says_so() {
    let played = advice(&hint("board=F1500,128,E128,0/2,0,2,0/4,0,0,0/8,0,0,EF256"), Direction::Left);
    let cause = played.cause.unwrap();
    assert_eq!((played.grade, cause.kind, cause.value), (Grade::Mistake, CauseKind::TradesBest, 128));
}

#[test]
fn a_battle_that_was_won_ends_safe_and_has_no_turning_point() {
    let coach = &mut Coach::default();
    let game = play_out(coach, battle("goal=32"));
    let mut review = Review::from_record(&game.export().unwrap()).unwrap();
    while review.step(coach).unwrap().is_some() {}
    let (summary, last) = (review.summary(), &review.moves()[0]);
    assert_eq!((last.grade, last.left, last.bad_luck), (Grade::Best, 1.0, None));
    assert_eq!((summary.final_safety, summary.turning_point), (1.0, None));
    assert_eq!(summary.practice, [0; 0]);
}

#[test]
fn risks_count_enemies_and_walled_off_room() {
    let risk = |options, direction| Risks::new(battle(options).position(), 0).chance(direction).unwrap();
    // After Left, the new piece fills the board. It must merge or fight for the game to go on.
    assert_eq!(risk("board=F1500,0,2/E8,EF16,4", Direction::Left), 0.0);
    assert_eq!(risk("board=F1500,0,E8/E8,EF16,E8", Direction::Left), 1.0);
    assert_eq!(risk("board=F1500,0,2/E8,EF16,E8", Direction::Left), 0.1);
    assert_eq!(risk("board=F1500,0,2/E8,EF16,E8&elapsed=7", Direction::Left), 1.0);
    assert_eq!(risk("spawn=off&board=B,E4,0/0,0,0/0,0,EF16", Direction::Left), 1.0);
}

/// The enemies that a move beats in this sort of fight.
fn fights(game: &mut Game, direction: Direction, kind: FightKind) -> Vec<u64> {
    let step = game.play(direction).unwrap();
    game.undo();
    let fights = step.slides.iter().filter_map(|slide| slide.fight).filter(|fight| fight.kind == kind);
    fights.filter_map(|fight| Some(fight.beaten?.value())).collect()
}

fn threatens(slid: &Position, value: u64) -> bool {
    value >= slid.rules().target() && slides(slid).any(|next| next.won())
}

fn mines(position: &Position) -> usize {
    position.board().to_string().matches('M').count()
}

fn is_armed(position: &Position) -> bool {
    position.board().largest_plain() >= position.rules().target()
}

/// `None` for a fact that every mode has, which `analysis.rs` checks.
fn merit_is_true(game: &mut Game, advice: &Advice, hint: &Hint) -> Option<bool> {
    let (before, value) = (game.position().clone(), advice.merit.value);
    let slid = before.after_slide(advice.direction).unwrap();
    let takes_prisoners = game.options().contains("prisoners=on");
    let mut others = hint.moves.iter().filter(|other| other.direction != advice.direction);
    let is_spared = others.any(|other| fights(game, other.direction, FightKind::Trade).contains(&value));
    let mut largest = |kind| fights(game, advice.direction, kind).into_iter().max();
    let is_best = slid.board().largest_plain() == value;
    Some(match advice.merit.kind {
        MeritKind::TakesFlag => slid.status() == Status::Won,
        MeritKind::WinsIn => shortest_win(&slid) == Some(value - 1),
        MeritKind::Threatens => threatens(&slid, value),
        MeritKind::Arms => is_best && is_armed(&slid) && !is_armed(&before),
        MeritKind::Captures => largest(FightKind::Capture) == Some(value) && !takes_prisoners,
        MeritKind::TakesPrisoner => {
            largest(FightKind::Capture) == Some(value) && slid.prisoners().contains(&value)
        }
        MeritKind::ClearsMine => mines(&slid) < mines(&before),
        MeritKind::Spares => is_spared && largest(FightKind::Trade).is_none(),
        MeritKind::Approaches => {
            let flag = slid.board().pieces().into_iter().find(|piece| piece.kind == "enemy-flag").unwrap().at;
            is_best && slid.flag_takers().iter().any(|cell| cell.0 == flag.0 || cell.1 == flag.1)
        }
        MeritKind::Advances => {
            let flag = slid.board().pieces().into_iter().find(|piece| piece.kind == "enemy-flag").unwrap().at;
            let steps = |it: &Position| {
                it.flag_takers().iter().map(|cell| cell.0.abs_diff(flag.0) + cell.1.abs_diff(flag.1)).min()
            };
            is_best && steps(&slid).unwrap() < steps(&before).unwrap()
        }
        MeritKind::Builds => is_best && value > before.board().largest_plain(),
        MeritKind::Trades => largest(FightKind::Trade) == Some(value),
        MeritKind::Bombs => largest(FightKind::Bomb) == Some(value),
        MeritKind::Stalks => {
            let next = &mut Game::new(&slid.options().unwrap()).unwrap();
            let ways = Direction::ALL.into_iter().filter(|&way| slid.allows(way));
            ways.flat_map(|way| fights(next, way, FightKind::Capture)).any(|enemy| enemy == value)
        }
        MeritKind::Wins | MeritKind::TakesCorner | MeritKind::KeepsCorner => false,
        _ => return None,
    })
}

/// `None` for a count of the cells to come, which `analysis.rs` checks.
fn edge_is_true(game: &mut Game, hint: &Hint) -> Option<bool> {
    let (before, edge) = (game.position().clone(), hint.edge?);
    let slid = |advice: &Advice| before.after_slide(advice.direction).unwrap();
    let merges = |position: &Position, way| {
        let step = Game::new(&position.options().unwrap()).unwrap().play(way).unwrap();
        step.slides.iter().filter(|slide| slide.merged.is_some()).count() as f32
    };
    let (best, mut others) = (slid(hint.best()), hint.moves[1..].iter());
    let mut safe = Direction::ALL.into_iter().filter(|&way| best.is_safe(way));
    Some(match edge.kind {
        EdgeKind::Shelters => best.guard().is_none() && others.all(|it| slid(it).guard().is_some()),
        EdgeKind::Merges => {
            merges(&before, hint.best().direction) == edge.value
                && others.any(|it| merges(&before, it.direction) < edge.value)
        }
        EdgeKind::Stalks => {
            let next = &mut Game::new(&best.options().unwrap()).unwrap();
            safe.any(|way| fights(next, way, FightKind::Capture).contains(&(edge.value as u64)))
        }
        EdgeKind::Prepares => safe.any(|way| merges(&best, way) == edge.value),
        EdgeKind::Saps => safe.any(|way| mines(&best.after_slide(way).unwrap()) < mines(&best)),
        EdgeKind::Covers => {
            let pulls_out = slides(&best).filter(|next| next.guard().is_some()).count();
            2.0 - pulls_out as f32 == edge.value
        }
        EdgeKind::Even => others.any(|it| it.right),
        EdgeKind::Clears => return None,
    })
}

fn cause_is_true(game: &mut Game, advice: &Advice, best: &Advice) -> Option<bool> {
    let (before, cause) = (game.position().clone(), advice.cause.as_ref()?);
    let [worse, better] = [advice, best].map(|advice| before.after_slide(advice.direction).unwrap());
    let mut beats = |advice: &Advice, kind| fights(game, advice.direction, kind).contains(&cause.value);
    Some(match cause.kind {
        CauseKind::MissesFlag => better.won() && !worse.won(),
        CauseKind::SpoilsPuzzle => shortest_win(&worse).is_none() && shortest_win(&better).is_some(),
        CauseKind::WinsLater => shortest_win(&worse) == Some(shortest_win(&better).unwrap() + cause.value),
        CauseKind::TradesBest => {
            let has_it = |position: &Position| position.board().largest_plain() >= cause.value;
            has_it(&before) && has_it(&better) && !has_it(&worse)
        }
        CauseKind::MissesThreat => threatens(&better, cause.value) && !threatens(&worse, cause.value),
        CauseKind::MissesArming => is_armed(&better) && !is_armed(&worse),
        CauseKind::MissesCapture | CauseKind::MissesPrisoner => {
            let is_prisoner = better.prisoners().contains(&cause.value);
            beats(best, FightKind::Capture)
                && !beats(advice, FightKind::Capture)
                && is_prisoner == (cause.kind == CauseKind::MissesPrisoner)
        }
        CauseKind::MissesMine => mines(&better) < mines(&worse),
        CauseKind::Trades => beats(advice, FightKind::Trade) && !beats(best, FightKind::Trade),
        CauseKind::MissesWin => false,
        _ => return None,
    })
}

#[test]
fn what_a_hint_says_of_a_battle_is_true() {
    let (mut random, coach) = (Xoshiro128PlusPlus::seed_from_u64(2048), &mut Coach::hurried(8));
    let mut seen = BTreeSet::new();
    for number in 0..1200 {
        let is_puzzle = number % 3 == 0;
        let rule = ["spawn=off", "prisoners=off", "prisoners=on&next-enemy=8"][number % 3];
        let options = format!("board={}&{rule}", random_board(&mut random));
        let game = &mut battle(&options);
        let Some(hint) = Hint::new(coach, game.position()).unwrap() else { continue };
        if is_puzzle {
            let after_best = game.position().after_slide(hint.best().direction).unwrap();
            let par = shortest_win(game.position());
            assert_eq!(shortest_win(&after_best).map(|moves| moves + 1), par, "{options}");
            assert_eq!(hint.doom.is_some(), par.is_none(), "{options}");
            let won = par.map(|par| Solution::Won { moves: par as u32, direction: hint.best().direction });
            assert_eq!(coach.solve(game.position()), Ok(won.or(Some(Solution::Lost))), "{options}");
        }
        let holds = edge_is_true(game, &hint);
        assert_ne!(holds, Some(false), "{:?} in {options}", hint.edge);
        seen.extend(holds.map(|_| format!("edge {:?}", hint.edge.unwrap().kind)));
        for advice in &hint.moves {
            let cause = advice.cause.as_ref().map(|cause| cause.kind);
            for (holds, name) in [
                (merit_is_true(game, advice, &hint), format!("{:?}", advice.merit.kind)),
                (cause_is_true(game, advice, hint.best()), format!("{cause:?}")),
            ] {
                assert_ne!(holds, Some(false), "{name} of {:?} in {options}", advice.direction);
                seen.extend(holds.map(|_| name));
            }
        }
    }
    assert_eq!(seen.len(), 31, "each of a battle's merits and causes must be put to the test: {seen:?}");
}
