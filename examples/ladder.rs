//! How often scripted players win a 4x4 battle at each goal, and how those battles go.
//!
//! `cargo run --release --example ladder -- [GAMES] [OPTIONS…]`

mod players;

use flag2048::{FightKind, Game, Status};
use players::{LONGEST, Player, choose};
use rand::{SeedableRng, rngs::Xoshiro128PlusPlus as Random};

const DEALS: [&str; 8] = [
    "ground=on&goal=32",
    "ground=on&goal=64",
    "ground=on&goal=128",
    "ground=on&goal=256",
    "ground=on&goal=512",
    "ground=on&goal=1024",
    "ground=on&prisoners=off&goal=128",
    "goal=128",
];
const PLAYERS: [(&str, Player); 6] = [
    ("Random", Player::Random),
    ("Up and left", Player::UpAndLeft),
    ("Round and round", Player::Round),
    ("One ahead", Player::Ahead(1)),
    ("Three ahead", Player::Ahead(3)),
    ("The same, heedless of prisoners", Player::Heedless(3)),
];

/// One player's battles in one deal.
#[derive(Default)]
struct Series {
    /// The length of each win.
    wins: Vec<usize>,
    games: usize,
    moves: usize,
    fights: Vec<FightKind>,
    /// The sum, over all moves, of the enemies on the board.
    standing: usize,
}

impl Series {
    fn new(deal: &str, player: Player, games: usize) -> Self {
        let mut series = Self { games, ..Self::default() };
        for seed in 0..games as u64 {
            let options = format!("mode=battle&{deal}&seed=ladder-{seed}");
            series.play(Game::new(&options).expect("the options are valid"), player, seed);
        }
        series.wins.sort_unstable();
        series
    }

    fn play(&mut self, mut game: Game, player: Player, seed: u64) {
        let mut random = Random::seed_from_u64(seed);
        while game.position().status() == Status::Playing && game.moves().len() < LONGEST {
            let step = game.play(choose(game.position(), player, &mut random)).expect("the move is legal");
            self.fights.extend(step.slides.iter().filter_map(|slide| Some(slide.fight?.kind)));
            self.standing += game.position().board().pieces().iter().filter(|it| it.kind == "enemy").count();
        }
        self.moves += game.moves().len();
        self.wins.extend(game.position().won().then_some(game.moves().len()));
    }

    /// The share that it won, and its median win.
    fn result(&self) -> String {
        let median = self.wins.get(self.wins.len() / 2).map_or(String::new(), |moves| format!(" in {moves}"));
        format!("{:.1}%{median}", 100.0 * self.wins.len() as f64 / self.games as f64)
    }

    fn fighting(&self) -> String {
        let a_game = |kind| self.fights.iter().filter(|&&it| it == kind).count() as f64 / self.games as f64;
        let standing = self.standing as f64 / self.moves as f64;
        format!("{:.1} | {:.1} | {standing:.1}", a_game(FightKind::Capture), a_game(FightKind::Trade))
    }
}

fn main() {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let games = arguments.first().map_or(400, |text| text.parse().expect("give a number of games"));
    let given = Vec::from_iter(arguments.iter().skip(1).map(String::as_str));
    let names = PLAYERS.map(|(name, _)| name).join(" | ");
    println!("| Options | {names} | Three ahead's captures | Trades | Enemies standing |");
    println!("{}|", "| --- ".repeat(PLAYERS.len() + 4));
    for deal in if given.is_empty() { &DEALS[..] } else { &given } {
        let series = PLAYERS.map(|(_, player)| Series::new(deal, player, games));
        println!(
            "| `{deal}` | {} | {} |",
            series.each_ref().map(Series::result).join(" | "),
            series[4].fighting()
        );
    }
}
