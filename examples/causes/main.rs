//! Checks the verdicts of reviews by playing on, and the reasons by a control. `docs/review.md` has the results.
//!
//!     cargo run --profile coach --example causes -- [games for each player and mode] [seed prefix]

mod judge;
mod players;

use flag2048::analysis::{Cause, CauseKind, Choice, Grade, Review};
use flag2048::coach::Coach;
use flag2048::{Direction, Game, Position};
use judge::Loss;
use players::Player;
use rand::{Rng, SeedableRng, rngs::Xoshiro128PlusPlus as Random, seq::SliceRandom};
use std::collections::BTreeMap;

const RULES: [&str; 6] = [
    "mode=flag&escort=on",
    "mode=classic",
    "mode=siege",
    "mode=battle&ground=on",
    "mode=classic&size=3x3",
    "mode=flag&size=5&escort=on",
];
const PLAYERS: [Player; 4] = [Player::Random, Player::Corner, Player::Planner, Player::Careless];
/// Who plays on for the judge.
const JUDGES: [Player; 2] = [Player::Coach, Player::Planner];
/// Keeps the longest games from outweighing the rest.
const MOST_MOVES: usize = 800;
/// How many of a game's moves are judged, picked at random: of those listed, graded Weaker, and passed.
const SAMPLES: [usize; 3] = [6, 2, 3];

/// The moves of one of those three sorts. A judged move stands for all of its game that it was picked from.
#[derive(Clone, Copy, Default)]
struct Sort {
    moves: f64,
    judged: usize,
    /// By each judge, the moves that do clearly worse.
    costly: [f64; 2],
}

#[derive(Default)]
struct Tally {
    sorts: [Sort; 3],
    /// For each listed move, its cause, and the control: any cause that holds against the better move.
    causes: Vec<[Option<CauseKind>; 2]>,
}

impl Tally {
    fn print(&self, name: &str) {
        let [listed, weaker, passed] = self.sorts;
        let each = |figure: &dyn Fn(usize) -> String| format!("{} / {}", figure(0), figure(1));
        let percent = |part: f64, whole: f64| format!("{:.0}%", 100.0 * part / whole);
        let right = each(&|by| percent(listed.costly[by], listed.moves));
        let [if_weaker, if_passed] =
            [weaker, passed].map(|sort| each(&|by| format!("{:.0}", sort.costly[by])));
        let [explained, control] = [0, 1]
            .map(|side| percent(self.causes.iter().filter_map(|it| it[side]).count() as f64, listed.moves));
        println!(
            "| {name} | {} ({}) | {right} | {if_weaker} of {} | {if_passed} of {} | {explained} | {control} |",
            listed.moves, listed.judged, weaker.moves, passed.moves
        );
    }
}

struct Bench {
    coach: Coach,
    hurried: Coach,
    random: Random,
}

impl Bench {
    fn play(&mut self, options: &str, player: Player) -> Game {
        let mut game = Game::new(options).expect("the options are valid");
        while game.moves().len() < MOST_MOVES
            && let Some(direction) =
                player.choose(game.position(), &mut self.hurried, self.random.next_u32() as usize)
        {
            game.play(direction);
        }
        game
    }

    fn choices(&mut self, position: &Position) -> Vec<Choice> {
        Choice::studied(&mut self.coach, position).expect("the coach knows the rules")
    }

    /// By each judge, what a move loses beside the hint's.
    fn judge(&mut self, position: &Position, played: Direction) -> [Loss; 2] {
        let better = self.choices(position)[0].direction;
        JUDGES.map(|player| match played == better {
            true => Loss::default(),
            false => Loss::measure(player, &mut self.hurried, position, played, better),
        })
    }

    fn study(&mut self, mut game: Game) -> Tally {
        let (mut review, mut tally, mut sorted) =
            (Review::new(game.clone()), Tally::default(), [const { Vec::new() }; 3]);
        while let Some(reviewed) = review.step(&mut self.coach).expect("the coach knows the rules") {
            match reviewed.grade {
                Grade::Mistake | Grade::Blunder => sorted[0].push(reviewed.index),
                Grade::Inaccuracy => sorted[1].push(reviewed.index),
                Grade::Good if !reviewed.doomed => sorted[2].push(reviewed.index),
                _ => {}
            }
        }
        for &index in &sorted[0] {
            game.seek(index);
            let (position, choices) = (game.position(), self.choices(game.position()));
            let (played, best) =
                (Choice::of(&choices, game.moves()[index]).expect("it was played"), &choices[0]);
            let cause = |worse, better| Cause::find(position, worse, better).map(|cause| cause.kind);
            tally.causes.push([cause(played, best), cause(best, played)]);
        }
        for ((sort, mut indices), most) in tally.sorts.iter_mut().zip(sorted).zip(SAMPLES) {
            indices.shuffle(&mut self.random);
            (sort.moves, sort.judged) = (indices.len() as f64, indices.len().min(most));
            let weight = sort.moves / sort.judged as f64;
            for &index in &indices[..sort.judged] {
                game.seek(index);
                for (by, loss) in self.judge(game.position(), game.moves()[index]).into_iter().enumerate() {
                    sort.costly[by] += weight * f64::from(loss.is_clear());
                }
            }
        }
        tally
    }
}

fn total<'a>(tallies: impl Iterator<Item = &'a Tally>) -> Tally {
    let mut total = Tally::default();
    for tally in tallies {
        total.causes.extend(&tally.causes);
        for (sum, sort) in total.sorts.iter_mut().zip(tally.sorts) {
            (sum.moves, sum.judged) = (sum.moves + sort.moves, sum.judged + sort.judged);
            sum.costly = [0, 1].map(|by| sum.costly[by] + sort.costly[by]);
        }
    }
    total
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args().skip(1);
    let games: usize = arguments.next().map_or(Ok(4), |text| text.parse())?;
    let prefix = arguments.next().unwrap_or("trial".into());
    let mut bench =
        Bench { coach: Coach::default(), hurried: Coach::hurried(30), random: Random::seed_from_u64(2048) };
    println!("Pairs of figures are by the judges {JUDGES:?}.");
    println!(
        "| Games | Listed (judged) | Clearly worse | Costly, graded Weaker | Costly, passed | With a cause | Control |"
    );
    let mut studied = Vec::new();
    for rules in RULES {
        for player in PLAYERS {
            for seed in 0..games {
                let game = bench.play(&format!("{rules}&seed={prefix}-{seed}"), player);
                studied.push((rules, player, bench.study(game)));
            }
        }
        total(studied.iter().filter(|game| game.0 == rules).map(|game| &game.2)).print(rules);
    }
    for player in PLAYERS {
        total(studied.iter().filter(|game| game.1 == player).map(|game| &game.2))
            .print(&format!("{player:?}"));
    }
    let all = total(studied.iter().map(|game| &game.2));
    all.print("All");
    let mut counts = BTreeMap::<_, [usize; 2]>::new();
    for (side, kind) in all.causes.into_iter().flat_map(|kinds| kinds.into_iter().enumerate()) {
        let Some(kind) = kind else { continue };
        counts.entry(kind).or_default()[side] += 1;
    }
    println!("Each cause, against the played and against the better move: {counts:?}");
    Ok(())
}
