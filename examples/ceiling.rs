//! How often the flag is captured in a game's first moves even with perfect play.
//!
//!     cargo run --profile coach --example ceiling -- "mode=flag&escort=on" 12
//!
//! While the board is nearly empty, a spawn can leave no move that keeps the flag home, and without
//! the escort the next can bar its way back. This tries every move against every spawn, so no player
//! wins more often.

use flag2048::coach::grid::{Grid, GridModel};
use flag2048::coach::heuristic::Weights;
use flag2048::coach::model::{Model, places};
use flag2048::{Game, Position};
use std::collections::HashMap;
use std::process::ExitCode;

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let asked = arguments.first().zip(arguments.get(1).and_then(|moves| moves.parse::<u8>().ok()));
    let Some((start, moves)) = asked.and_then(|(options, moves)| Some((lone_flag(options)?, moves))) else {
        eprintln!("usage: ceiling OPTIONS MOVES");
        return ExitCode::FAILURE;
    };
    let mut solver = Solver { model: GridModel::new(&start, Weights::TUNED), known: HashMap::new() };
    let risk = solver.before_spawn(&Grid::new(&start), moves);
    println!("lost within {moves} moves: {:.2}%", 100.0 * risk);
    ExitCode::SUCCESS
}

/// A flag game's board before its first tile is dealt.
fn lone_flag(options: &str) -> Option<Position> {
    let size = Game::new(options).ok()?.position().rules().size();
    let empty = vec![vec!["0"; size.columns()].join(","); size.rows()].join("/");
    let board = empty.replacen('0', "F1500", 1);
    Some(Game::new(&format!("{options}&board={board}")).ok()?.position().clone())
}

struct Solver {
    model: GridModel,
    known: HashMap<(u64, u8), f64>,
}

impl Solver {
    fn before_spawn(&mut self, slid: &Grid, moves: u8) -> f64 {
        if self.model.captured(slid) {
            return 1.0;
        }
        // A flag at home outlasts three more moves, whatever they are.
        if moves == 0 || (self.model.away(slid) == 0 && moves <= 3) {
            return 0.0;
        }
        let key = (self.model.key(slid), moves);
        if let Some(&risk) = self.known.get(&key) {
            return risk;
        }
        let free = self.model.spawn_places(slid);
        let mut risk = 0.0;
        for (tile, chance) in self.model.odds(slid).into_iter().filter(|(_, chance)| *chance > 0.0) {
            for place in places(free) {
                let next = self.model.spawn(slid, place, tile);
                risk += f64::from(chance) * self.before_move(&next, moves) / f64::from(free.count_ones());
            }
        }
        self.known.insert(key, risk);
        risk
    }

    fn before_move(&mut self, grid: &Grid, moves: u8) -> f64 {
        let mut slides: Vec<Grid> = self.model.slides(grid).into_iter().flatten().collect();
        slides.sort_by_key(|slid| self.model.away(slid));
        let mut least = 1.0_f64;
        for slid in &slides {
            if least > 0.0 {
                least = least.min(self.before_spawn(slid, moves - 1));
            }
        }
        least
    }
}
