//! How often scripted players win a 4x4 battle at each goal, and how those battles go.
//!
//! `cargo run --release --example ladder -- [GAMES]`

mod players;

use flag2048::{FightKind, Game, Status};
use players::{LONGEST, PLAYERS, choose};
use rand::{SeedableRng, rngs::Xoshiro128PlusPlus as Random};

const GOALS: [u64; 4] = [32, 64, 128, 256];

struct Battle {
    status: Status,
    moves: usize,
    fights: Vec<FightKind>,
    /// The move that first made a tile big enough to take the flag.
    armed_at: Option<usize>,
}

fn play(goal: u64, depth: i64, seed: u64) -> Battle {
    let mut game =
        Game::new(&format!("mode=battle&goal={goal}&seed=ladder-{seed}")).expect("the options are valid");
    let (mut random, mut fights, mut armed_at) = (Random::seed_from_u64(seed), Vec::new(), None);
    while game.position().status() == Status::Playing && game.position().moves() < LONGEST {
        let step = game.play(choose(game.position(), depth, &mut random)).expect("the move is legal");
        fights.extend(step.slides.iter().filter_map(|slide| Some(slide.fight?.kind)));
        armed_at = armed_at.or((game.position().board().largest_plain() >= goal).then(|| game.moves().len()));
    }
    Battle { status: game.position().status(), moves: game.moves().len(), fights, armed_at }
}

fn percentile(percent: usize, numbers: impl Iterator<Item = usize>) -> String {
    let mut numbers = Vec::from_iter(numbers);
    numbers.sort_unstable();
    numbers.get(numbers.len() * percent / 100).map_or("-".to_owned(), usize::to_string)
}

/// One player's battles at one goal.
struct Series(Vec<Battle>);

impl Series {
    fn share(&self, is_counted: impl Fn(&Battle) -> bool) -> String {
        format!(
            "{:.0}%",
            100.0 * self.0.iter().filter(|it| is_counted(it)).count() as f64 / self.0.len() as f64
        )
    }

    fn ended(&self, status: Status) -> String {
        self.share(|battle| battle.status == status)
    }

    fn with_result(&self, won: bool) -> impl Iterator<Item = &Battle> {
        self.0.iter().filter(move |battle| (battle.status == Status::Won) == won)
    }

    fn median_length(&self, won: bool) -> String {
        percentile(50, self.with_result(won).map(|battle| battle.moves))
    }

    fn fights_a_game(&self, kind: FightKind) -> String {
        let fights = self.0.iter().flat_map(|battle| &battle.fights).filter(|&&fought| fought == kind);
        format!("{:.1}", fights.count() as f64 / self.0.len() as f64)
    }

    fn details(&self) -> [(&'static str, String); 10] {
        let marches = || self.with_result(true).filter_map(|battle| Some(battle.moves - battle.armed_at?));
        [
            ("Stuck", self.ended(Status::Stuck)),
            ("Captured", self.ended(Status::Captured)),
            ("Given up", self.ended(Status::Playing)),
            ("Median win", self.median_length(true)),
            ("Median loss", self.median_length(false)),
            ("Captures", self.fights_a_game(FightKind::Capture)),
            ("Trades", self.fights_a_game(FightKind::Trade)),
            ("Big enough to won: median", percentile(50, marches())),
            ("90th percentile", percentile(90, marches())),
            (
                "Big enough but lost",
                self.share(|battle| battle.armed_at.is_some() && battle.status != Status::Won),
            ),
        ]
    }
}

fn main() {
    let games = std::env::args().nth(1).map_or(400, |text| text.parse().expect("give a number of games"));
    let series = |goal, depth| Series((0..games).map(|seed| play(goal, depth, seed)).collect());
    let ladder = GOALS.map(|goal| (goal, PLAYERS.map(|(_, depth)| series(goal, depth))));

    println!("| `goal` | Random swipes win | Looks one move ahead | Looks three ahead | Its median win |");
    println!("{}|", "| --- ".repeat(5));
    for (goal, players) in &ladder {
        let wins = players.each_ref().map(|series| series.ended(Status::Won)).join(" | ");
        println!("| {goal} | {wins} | {} moves |", players[2].median_length(true));
    }

    let headings = ladder[0].1[0].details().map(|(heading, _)| heading);
    println!("\n| `goal` | Player | {} |\n{}|", headings.join(" | "), "| --- ".repeat(headings.len() + 2));
    for (goal, players) in &ladder {
        for ((name, _), series) in PLAYERS.iter().zip(players) {
            println!("| {goal} | {name} | {} |", series.details().map(|(_, figure)| figure).join(" | "));
        }
    }
}
