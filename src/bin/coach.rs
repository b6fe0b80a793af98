//! The coach's WebAssembly module, which the page runs in a worker. The build generates
//! `coach.d.ts` from it.
//!
//! A `position` is the text of `Position::serialize`, which holds no seed. Bad input throws, and a
//! game whose rules the coach does not know throws an error whose message is `no-coach`.

// With no `main`, the module leaves out the runtime that would call it.
#![cfg_attr(target_arch = "wasm32", no_main)]

#[cfg(target_arch = "wasm32")]
mod exports {
    use flag2048::Position;
    use flag2048::analysis::{self, Hint, Judgement, Nudge, ReviewedMove, ShortestWin, Summary, Variations};
    use flag2048::coach::{self, Effort, NoCoach, Solution};
    use serde::Serialize;
    use tsify::{Ts, Tsify};
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen(typescript_custom_section)]
    const WORDS: &str = r#"
export type Cell = [number, number];
"#;

    type Result<T> = std::result::Result<T, JsError>;

    fn to_js<T: Serialize + Tsify>(value: Option<&T>) -> Result<Option<Ts<T>>> {
        Ok(value.map(Ts::from_rust).transpose()?)
    }

    /// The worker tells a refusal from a failure by this message.
    fn refusal(_: NoCoach) -> JsError {
        JsError::new("no-coach")
    }

    /// The page sends only what its engine has played, so a position that can't be read came of rules
    /// that were changed: one with a tile of 3, say.
    fn read(position: &str) -> Result<Position> {
        Position::deserialize(position).ok_or(NoCoach).map_err(refusal)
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

        /// The coach's move, or `undefined` if the game is over, or is a puzzle that can't be won.
        #[wasm_bindgen(unchecked_return_type = "Direction | undefined")]
        pub fn best_move(
            &mut self,
            position: &str,
            #[wasm_bindgen(unchecked_param_type = "Effort")] effort: &str,
        ) -> Result<Option<String>> {
            let effort = Effort::ALL.into_iter().find(|known| known.name() == effort);
            let effort = effort.ok_or_else(|| JsError::new("The effort is quick, play or hint."))?;
            let evaluation = self.0.evaluate(&read(position)?, effort).map_err(refusal)?;
            Ok(evaluation.filter(|found| !found.is_hopeless()).map(|found| found.best.name().into()))
        }

        /// A puzzle's shortest win from here, or `undefined` if this is no puzzle.
        pub fn solve(&mut self, position: &str) -> Result<Option<Ts<Solution>>> {
            to_js(self.0.solve(&read(position)?).map_err(refusal)?.as_ref())
        }

        /// All the moves of that win, or `undefined` if the solver has none.
        pub fn shortest_win(&mut self, position: &str) -> Result<Option<Ts<ShortestWin>>> {
            to_js(ShortestWin::new(&mut self.0, &read(position)?).map_err(refusal)?.as_ref())
        }

        /// The idea of that win, or `undefined` if the solver has none.
        pub fn nudge(&mut self, position: &str) -> Result<Option<Ts<Nudge>>> {
            to_js(Nudge::new(&mut self.0, &read(position)?).map_err(refusal)?.as_ref())
        }

        /// Every move, graded and explained, or `undefined` if the game is over.
        pub fn hint(&mut self, position: &str) -> Result<Option<Ts<Hint>>> {
            to_js(Hint::new(&mut self.0, &read(position)?).map_err(refusal)?.as_ref())
        }

        /// How good a move is, or `undefined` if it can't be made.
        pub fn judge(
            &mut self,
            position: &str,
            #[wasm_bindgen(unchecked_param_type = "Direction")] direction: &str,
        ) -> Result<Option<Ts<Judgement>>> {
            to_js(
                Judgement::new(&mut self.0, &read(position)?, direction.parse()?).map_err(refusal)?.as_ref(),
            )
        }

        /// What may follow a move and the best one, or `undefined` if it can't be made.
        pub fn variations(
            &mut self,
            position: &str,
            #[wasm_bindgen(unchecked_param_type = "Direction")] direction: &str,
        ) -> Result<Option<Ts<Variations>>> {
            to_js(
                Variations::new(&mut self.0, &read(position)?, direction.parse()?).map_err(refusal)?.as_ref(),
            )
        }
    }

    /// A game's moves, graded one at a time.
    #[wasm_bindgen]
    pub struct Review(analysis::Review);

    #[wasm_bindgen]
    impl Review {
        /// Starts on the record that `game.export()` returns.
        #[wasm_bindgen(constructor)]
        pub fn new(record: &str) -> Result<Self> {
            Ok(Self(analysis::Review::from_record(record)?))
        }

        /// The next move from the end, or `undefined` after the first.
        pub fn step(&mut self, coach: &mut Coach) -> Result<Option<Ts<ReviewedMove>>> {
            to_js(self.0.step(&mut coach.0).map_err(refusal)?)
        }

        /// What the moves so far add up to.
        pub fn summary(&self) -> Result<Ts<Summary>> {
            Ok(Ts::from_rust(&self.0.summary())?)
        }
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    eprintln!("The coach runs in the page. To watch it play here, run the `strength` example.");
}
