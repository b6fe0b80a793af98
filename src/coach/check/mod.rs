//! Whether the coach knows a game's rules. It searches its own models of them, so advice on a game
//! that the engine plays in some other way would be wrong. `docs/coach.md` says what this catches.

mod battle;
mod known;
mod probes;
mod tally;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod twin;

use super::battle::arena::Arena;
use super::packed_model::PackedTables;
use crate::engine::dice::Dice;
use crate::{Position, Rules};
use probes::Turn;
use std::fmt;
use tally::Tally;
use twin::Twin;

const ROLLS: usize = 64;

/// The refusal to advise on a game whose rules the coach does not know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoCoach;

impl fmt::Display for NoCoach {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("The coach does not know this game's rules.")
    }
}

impl std::error::Error for NoCoach {}

/// Compares the models with the engine, and remembers how each set of rules did on the probes.
#[derive(Default)]
pub(super) struct Check {
    verdicts: Vec<(Rules, bool)>,
}

impl Check {
    /// Whether the models play by this position's rules, and slide its tiles, as the engine does. A battle
    /// comes with its arena.
    pub fn passes(&mut self, tables: &mut PackedTables, arena: Option<&Arena>, position: &Position) -> bool {
        known::is_known(position)
            && self.verdict(tables, position.rules)
            && slide_alike(tables, arena, position)
    }

    fn verdict(&mut self, tables: &mut PackedTables, rules: Rules) -> bool {
        if let Some(&(_, verdict)) = self.verdicts.iter().find(|(probed, _)| *probed == rules) {
            return verdict;
        }
        let verdict = passes_probes(tables, rules);
        self.verdicts.push((rules, verdict));
        verdict
    }
}

fn passes_probes(tables: &mut PackedTables, rules: Rules) -> bool {
    // The games' own spawns are too few to show a small change in the odds, so the dice are also rolled
    // many times on each game's first board.
    let (mut played, mut rolled, mut dice) = (Tally::default(), Tally::default(), Dice::new(0, 0));
    let mut arena = None;
    let all_alike = probes::all_turns(rules, &mut |turn| {
        if let Some(spawn) = turn.spawn {
            played.add(&turn.slid, &[spawn]);
            if turn.before.moves == 0 {
                rolled.add(&turn.slid, &[(); ROLLS].map(|()| turn.slid.roll(&mut dice)));
            }
        }
        // One arena serves every probe, since they all have the same flag.
        if rules.has_enemies() && arena.is_none() {
            arena = Arena::new(&turn.before);
        }
        arena.is_some() == rules.has_enemies() && play_alike(tables, arena.as_ref(), turn)
    });
    all_alike && played.is_as_stated(rules) && rolled.is_as_stated(rules)
}

fn play_alike(tables: &mut PackedTables, arena: Option<&Arena>, turn: &Turn) -> bool {
    [&turn.before, &turn.slid, &turn.landed].into_iter().all(known::is_known)
        && slide_alike(tables, arena, &turn.before)
        && match arena {
            Some(arena) => battle::lands_alike(arena, turn),
            None => {
                turn.scores_its_merges()
                    && Twin::general(&turn.slid).spawns_as(turn)
                    && Twin::fast(tables, &turn.slid).is_none_or(|twin| twin.spawns_as(turn))
            }
        }
}

fn slide_alike(tables: &mut PackedTables, arena: Option<&Arena>, position: &Position) -> bool {
    if let Some(arena) = arena {
        return battle::slides_alike(arena, position);
    }
    Twin::general(position).slides_as(position)
        && Twin::fast(tables, position).is_none_or(|twin| twin.slides_as(position))
}
