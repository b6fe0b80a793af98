//! Statistics against a simple model: a list of games, each a line of moves with a cursor.

use crate::common::memory::{Memory, back_up, import, wait};
use crate::common::{next_move, seeded};
use crate::{DAY, notices};
use flag2048::save::Session;
use flag2048::{ErrorKind, Game, Status};
use proptest::prelude::*;
use proptest::sample::Index;
use std::collections::BTreeMap;

/// Small boards, whose games are soon won and soon over. A given board counts for nothing.
const STARTS: [&str; 4] =
    ["mode=classic&size=2x2", "mode=siege&size=2x3", "mode=classic&size=2x3", "board=2,2/0,4"];

#[derive(Clone, Debug)]
enum Action {
    Start(usize, u8),
    Play(usize),
    Undo(usize),
    Branch(Index, usize),
    Open(Index),
    Delete(Index),
    Trim,
    Backup,
    Restore,
    Reload,
}

fn any_action() -> impl Strategy<Value = Action> {
    use Action::*;
    prop_oneof![
        4 => (0..STARTS.len(), any::<u8>()).prop_map(|(start, seed)| Start(start, seed)),
        8 => (1..40usize).prop_map(Play),
        2 => (1..9usize).prop_map(Undo),
        2 => (any::<Index>(), 0..30usize).prop_map(|(game, moves)| Branch(game, moves)),
        2 => any::<Index>().prop_map(Open),
        1 => any::<Index>().prop_map(Delete),
        1 => Just(Trim),
        1 => Just(Backup),
        1 => Just(Restore),
        1 => Just(Reload),
    ]
}

#[derive(Clone)]
struct Modelled {
    game: Game,
    counts: bool,
    assisted: bool,
    began_won: bool,
    is_played: bool,
}

#[derive(Default)]
struct Model {
    /// In the order that they began, with their ids.
    games: Vec<(String, Modelled)>,
    /// By rules, and whether assisted.
    bests: BTreeMap<(String, bool), u64>,
}

/// Games, wins, finished games, their scores, the top tile, the best and the assisted best.
type Totals = BTreeMap<String, [u64; 7]>;

impl Model {
    fn get(&mut self, id: &str) -> Option<&mut Modelled> {
        self.games.iter_mut().find(|(known, _)| known == id).map(|(_, game)| game)
    }

    /// The game in play. One that is new to the model has had no move.
    fn in_play(&mut self, session: &Session) -> &mut Modelled {
        let (id, game) = (&session.entry().id, session.game().clone());
        if self.get(id).is_none() {
            let counts = !game.options().contains("board");
            let fresh = Modelled { game, counts, assisted: false, began_won: false, is_played: false };
            self.games.push((id.clone(), fresh));
        }
        self.get(id).unwrap()
    }

    fn pick(&self, index: &Index) -> Option<(String, Modelled)> {
        let played: Vec<_> = self.games.iter().filter(|(_, game)| game.is_played).collect();
        (!played.is_empty()).then(|| (*index.get(&played)).clone())
    }

    fn raise_best(&mut self, session: &Session) {
        let Modelled { game, counts, assisted, is_played, .. } = self.in_play(session).clone();
        if counts && is_played && game.position().moves() > 0 {
            let best = self.bests.entry((game.position().rules().text(), assisted)).or_default();
            *best = game.position().score().max(*best);
        }
    }

    fn totals(&self) -> Totals {
        let mut totals = Totals::new();
        for (_, modelled) in self.games.iter().filter(|(_, game)| game.counts && game.is_played) {
            let position = modelled.game.position();
            let is_over = u64::from(position.status() != Status::Playing);
            if position.moves() > 0 {
                let row = totals.entry(position.rules().text()).or_default();
                row[0] += 1;
                row[1] += u64::from(
                    position.won() && position.rules().mode() != flag2048::Mode::Siege && !modelled.began_won,
                );
                row[2] += is_over;
                row[3] += is_over * position.score();
                row[4] = row[4].max(position.board().largest_plain());
            }
        }
        for ((rules, assisted), &score) in &self.bests {
            totals.entry(rules.clone()).or_default()[5 + usize::from(*assisted)] = score;
        }
        totals
    }
}

fn totals(session: &mut Session) -> Totals {
    let rows = session.statistics().contests.into_iter().map(|it| {
        let [games, wins, finished] = [it.games, it.wins, it.finished].map(|count| count as u64);
        (
            it.rules.text(),
            [games, wins, finished, it.finished_score, it.top_tile, it.best.score, it.assisted_best.score],
        )
    });
    rows.collect()
}

/// Fills the storage until everything that may give way has.
fn trim(memory: &Memory, session: &mut Session) {
    for _ in 0..3 {
        memory.leave_room(0);
        session.new_game().unwrap();
        memory.0.borrow_mut().quota = None;
        session.new_game().unwrap();
        wait(DAY);
    }
    assert!(!notices(session).contains(&ErrorKind::SaveUnreadable) && session.save_fault().is_none());
}

fn follow_the_model(actions: Vec<Action>) {
    let (memory, mut model, mut backup) = (Memory::default(), Model::default(), None);
    let mut session = memory.tab();
    session.start(STARTS[0]).unwrap();
    for action in actions {
        match &action {
            Action::Start(start, seed) => session.start(&format!("{}&seed={seed}", STARTS[*start])).unwrap(),
            Action::Play(moves) => {
                for _ in 0..*moves {
                    let modelled = model.in_play(&session);
                    let Some(direction) = next_move(&modelled.game) else { break };
                    modelled.is_played |= modelled.game.play(direction).is_some();
                    session.keep_going();
                    session.play(direction).unwrap();
                    model.raise_best(&session);
                }
            }
            Action::Undo(moves) => {
                for _ in 0..*moves {
                    let modelled = model.in_play(&session);
                    modelled.assisted |= modelled.game.undo();
                    session.undo();
                    model.raise_best(&session);
                }
            }
            Action::Branch(index, moves) => {
                if let Some((id, source)) = model.pick(index)
                    && session.branch(&id, *moves).is_ok()
                {
                    let branch = model.in_play(&session);
                    (branch.counts, branch.assisted) = (source.counts, true);
                    branch.began_won = branch.game.position().won();
                }
            }
            Action::Open(index) => _ = model.pick(index).map(|(id, _)| session.resume(&id)),
            Action::Delete(index) => {
                // An abandoned start that gave way is in no list to delete from.
                if let Some((id, _)) = model.pick(index)
                    && session.delete(&id).is_ok()
                {
                    model.games.retain(|(known, _)| *known != id);
                }
            }
            Action::Trim => trim(&memory, &mut session),
            Action::Backup => backup = Some((back_up(&mut session), model.games.clone())),
            Action::Restore => {
                let Some((text, games)) = &backup else { continue };
                // Lines that went separate ways have tests of their own.
                let has_forked = |(id, old): &(String, Modelled)| {
                    old.is_played
                        && model.get(id).is_some_and(|now| !now.game.moves().starts_with(old.game.moves()))
                };
                if !games.iter().any(has_forked) {
                    import(&mut session, text).unwrap();
                    for deleted in games.iter().filter(|(_, game)| game.is_played) {
                        if model.get(&deleted.0).is_none() {
                            model.games.push(deleted.clone());
                        }
                    }
                }
            }
            Action::Reload => session = memory.tab(),
        }
        assert_eq!(totals(&mut session), model.totals(), "after {action:?}");
    }
    let mut elsewhere = Memory::default().tab();
    import(&mut elsewhere, back_up(&mut session)).unwrap();
    assert_eq!(totals(&mut elsewhere), model.totals(), "on another device");
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn statistics_match_the_model_under_any_mix_of_actions(actions in prop::collection::vec(any_action(), 70)) {
        follow_the_model(actions);
    }
}
