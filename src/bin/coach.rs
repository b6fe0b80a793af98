//! The coach's WebAssembly module, which the page runs in a worker.
//!
//! Directions are numbered as in `Direction::ALL`, and a question is `Position::serialize`.

// With no `main`, the module leaves out the runtime that would call it.
#![cfg_attr(target_arch = "wasm32", no_main)]

#[cfg(target_arch = "wasm32")]
mod exports {
    use flag2048::coach::{self, Effort};
    use flag2048::{Direction, Position};
    use wasm_bindgen::prelude::*;

    /// Numbers as JavaScript likes them: this becomes a `Float64Array`.
    #[inline(never)]
    fn widened(numbers: &[f32]) -> Box<[f64]> {
        numbers.iter().map(|&number| number.into()).collect()
    }

    /// The search and its tables.
    #[wasm_bindgen]
    #[derive(Default)]
    pub struct Coach(coach::Coach);

    #[wasm_bindgen]
    impl Coach {
        /// Sets up the tables.
        #[wasm_bindgen(constructor)]
        pub fn new() -> Self {
            Self::default()
        }

        /// Advice at effort 0 (quick), 1 (play) or 2 (hint). `undefined` if the question is
        /// malformed or the game is over.
        pub fn advise(&mut self, question: &str, effort: u32) -> Option<Advice> {
            let effort = [Effort::Quick, Effort::Play, Effort::Hint][effort.min(2) as usize];
            self.0.advise(&Position::deserialize(question)?, effort).map(Advice)
        }
    }

    /// The best move, how the others compare, and why.
    #[wasm_bindgen]
    pub struct Advice(coach::Advice);

    #[wasm_bindgen]
    impl Advice {
        /// The direction to move in.
        #[wasm_bindgen(getter)]
        pub fn best(&self) -> u8 {
            self.0.verdict.best as u8
        }

        /// By direction: 1 for the best move, less for a worse one, NaN for an illegal one.
        #[wasm_bindgen(getter)]
        pub fn ratings(&self) -> Box<[f64]> {
            widened(&Direction::ALL.map(|direction| self.0.verdict.rating(direction)))
        }

        /// By direction: the chance of losing within `horizon` moves, or NaN for an illegal move.
        #[wasm_bindgen(getter)]
        pub fn risks(&self) -> Box<[f64]> {
            widened(&self.0.risks.chances)
        }

        /// How many moves the risks cover, the first included.
        #[wasm_bindgen(getter)]
        pub fn horizon(&self) -> u8 {
            self.0.risks.horizon
        }

        /// How safe and well ordered the position is, from 0 to 1.
        #[wasm_bindgen(getter)]
        pub fn health(&self) -> f32 {
            self.0.verdict.health()
        }

        /// The code of a fact about the best move, or "".
        #[wasm_bindgen(getter)]
        pub fn reason(&self) -> String {
            self.0.reason.map_or("", coach::Reason::code).into()
        }
    }

    /// A game's positions, judged one at a time.
    #[wasm_bindgen]
    #[derive(Default)]
    pub struct Review(coach::Review);

    #[wasm_bindgen]
    impl Review {
        /// Starts with no positions.
        #[wasm_bindgen(constructor)]
        pub fn new() -> Self {
            Self::default()
        }

        /// Judges the next position, and the move that was played in it.
        pub fn add(&mut self, coach: &mut Coach, question: &str, played: usize) {
            let position = Position::deserialize(question);
            self.0.add(&mut coach.0, position.as_ref(), Direction::ALL.get(played).copied());
        }

        /// Each position's health, from 0 to 1.
        pub fn health(&self) -> Box<[f64]> {
            widened(self.0.health())
        }

        /// From 0 to 100.
        pub fn accuracy(&self) -> f64 {
            self.0.accuracy()
        }

        /// The worst moves, worst first, as triples: position, better direction, cost.
        pub fn mistakes(&self) -> Box<[f64]> {
            let mut numbers = Vec::new();
            for coach::Mistake { index, better, cost } in self.0.mistakes() {
                numbers.extend_from_slice(&[index as f32, (better as u8).into(), cost]);
            }
            widened(&numbers)
        }
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    eprintln!("The coach runs in the page. To watch it play here, run the `strength` example.");
}
