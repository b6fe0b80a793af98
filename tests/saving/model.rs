//! Saving against a simple model: a list of games, each with its moves and a cursor. Two tabs take
//! turns, the browser is killed, either store fails, and the clock jumps both ways.

use crate::DAY;
use crate::campaign::earned;
use crate::common::memory::{Memory, NOW};
use crate::common::tab::Tab;
use crate::common::{next_move, seeded};
use flag2048::campaign::{Level, Outcome, Task};
use flag2048::store::Shelf;
use flag2048::{ErrorKind, Game, Mode, Status};
use proptest::prelude::*;
use proptest::sample::Index;
use std::collections::BTreeMap;

/// Small boards, whose games are soon won and soon over. A given board counts for nothing.
const STARTS: [&str; 5] = [
    "mode=classic&size=2x2&seed=",
    "mode=siege&size=2x3&seed=",
    "mode=classic&size=2x3&seed=",
    "board=2,2/0,4&seed=",
    "mode=siege&seed=",
];

/// A puzzle, a battle and a lesson.
const LEVELS: [&str; 3] = ["big-enough", "skirmish", "merge"];

#[derive(Clone, Debug)]
enum Action {
    Level(usize),
    Retry,
    Leave,
    Start(usize, u8),
    ChooseMode(Mode),
    Play(usize),
    Undo(usize),
    Branch(Index, usize),
    Open(Index),
    Delete(Index),
    BringBack(Index),
    Backup,
    Restore,
    Reload,
    OtherTab,
    /// The archive fails after so many requests, or works again.
    Archive(Option<usize>),
    /// localStorage refuses these writes of some moves and a new game.
    Refuse(usize, usize),
    /// A move is made while a transaction is under way.
    MoveInExchange,
    /// localStorage goes back to one of its states, and the next tab may open with no archive.
    Kill(Index, bool),
    Clock(i64),
}

fn any_action() -> impl Strategy<Value = Action> {
    use Action::*;
    prop_oneof![
        4 => (0..STARTS.len(), 0..10u8).prop_map(|(start, seed)| Start(start, seed)),
        4 => (0..LEVELS.len()).prop_map(Level),
        1 => Just(Retry),
        1 => Just(Leave),
        2 => prop::sample::select(vec![Mode::Classic, Mode::Siege]).prop_map(ChooseMode),
        8 => (1..20usize).prop_map(Play),
        2 => (1..9usize).prop_map(Undo),
        2 => (any::<Index>(), 0..30usize).prop_map(|(game, moves)| Branch(game, moves)),
        2 => any::<Index>().prop_map(Open),
        2 => any::<Index>().prop_map(Delete),
        1 => any::<Index>().prop_map(BringBack),
        1 => Just(Backup),
        1 => Just(Restore),
        1 => Just(Reload),
        3 => Just(OtherTab),
        3 => prop::option::of(0..12usize).prop_map(Archive),
        2 => (0..6usize, 1..40usize).prop_map(|(first, count)| Refuse(first, count)),
        1 => Just(MoveInExchange),
        2 => (any::<Index>(), any::<bool>()).prop_map(|(state, is_late)| Kill(state, is_late)),
        2 => (-3..3i64).prop_map(|days| Clock(days * DAY as i64 + 1)),
    ]
}

#[derive(Clone, Debug)]
struct Modelled {
    game: Game,
    counts: bool,
    assisted: bool,
    began_won: bool,
    level: Option<Level>,
    /// Whether a win has been played on from.
    has_gone_on: bool,
    is_played: bool,
    is_deleted: bool,
}

impl Modelled {
    fn is_ended_level(&self) -> bool {
        self.level.as_ref().is_some_and(|level| level.task.outcome(&self.game) != Outcome::Playing)
    }
}

#[derive(Clone, Default)]
struct Model {
    /// In the order that they began, with their ids.
    games: Vec<(String, Modelled)>,
    /// The score and the tile, by rules and whether assisted.
    bests: BTreeMap<(String, bool), [u64; 2]>,
    /// The most that each level has earned.
    stars: BTreeMap<String, u8>,
}

/// Games, wins, finished games, their figures, the top tile, the best and the assisted best.
type Totals = BTreeMap<String, [u64; 7]>;

impl Model {
    fn get(&mut self, id: &str) -> Option<&mut Modelled> {
        self.games.iter_mut().find(|(known, _)| known == id).map(|(_, game)| game)
    }

    /// The game in play. One that is new to the model has had no move.
    fn in_play(&mut self, tab: &Tab) -> &mut Modelled {
        let (id, game) = (&tab.entry().id, tab.game().clone());
        let (counts, assisted) = (tab.entry().origin.counts(), tab.entry().assisted);
        let began_won = game.position().won() && tab.entry().marks.inherited_win;
        let level = tab.level().cloned();
        let fresh = Modelled {
            game,
            counts,
            assisted,
            began_won,
            level,
            has_gone_on: false,
            is_played: false,
            is_deleted: false,
        };
        match self.get(id) {
            Some(known) if !known.is_played => *known = fresh,
            Some(_) => {}
            None => self.games.push((id.clone(), fresh)),
        }
        self.get(id).unwrap()
    }

    fn listed(&self, is_deleted: bool) -> impl Iterator<Item = &(String, Modelled)> {
        self.games
            .iter()
            .filter(move |(_, game)| game.is_played && game.is_deleted == is_deleted && game.level.is_none())
    }

    fn pick(&self, index: &Index, is_deleted: bool) -> Option<String> {
        let games = Vec::from_iter(self.listed(is_deleted));
        (!games.is_empty()).then(|| index.get(&games).0.clone())
    }

    fn raise_bests(&mut self, tab: &Tab) {
        let Modelled { game, counts, assisted, is_played, level, .. } = self.in_play(tab).clone();
        if let Some(level) = level.filter(|level| level.task.outcome(&game) == Outcome::Won) {
            let stars = self.stars.entry(level.id.clone()).or_default();
            *stars = level.task.stars_of(&game, assisted).max(*stars);
        }
        let position = game.position();
        if counts && is_played && position.moves() > 0 {
            let [score, tile] = self.bests.entry((position.rules().text(), assisted)).or_default();
            (*score, *tile) = (position.score().max(*score), position.board().largest_plain().max(*tile));
        }
    }

    fn play(&mut self, tab: &mut Tab) {
        let modelled = self.in_play(tab);
        let Some(direction) = next_move(&modelled.game).filter(|_| !modelled.is_ended_level()) else {
            return;
        };
        modelled.has_gone_on = modelled.game.position().won();
        let is_redone = modelled.game.moves().get(modelled.game.position().moves()) == Some(&direction);
        modelled.game.play(direction);
        let id = tab.entry().id.clone();
        tab.keep_going();
        tab.play(direction).unwrap();
        // A copy that retraces the win that it was made for is no second game.
        let retraces = is_redone && (tab.entry().id != id || tab.entry().marks.untouched);
        self.get(&id).unwrap().is_played |= !retraces;
        self.raise_bests(tab);
    }

    fn undo(&mut self, tab: &mut Tab) {
        let modelled = self.in_play(tab);
        if !modelled.is_played {
            return;
        }
        let mut undone = modelled.clone();
        let is_help = undone.level.as_ref().is_none_or(|level| matches!(level.task, Task::Battle { .. }));
        undone.assisted |= undone.game.undo() && is_help;
        let (before, after) = (modelled.game.position(), undone.game.position());
        let unmakes_win =
            before.won() && !after.won() && before.rules().mode() != Mode::Siege && !modelled.began_won;
        undone.has_gone_on &= after.won();
        // Such a win stays as it is, and the undo is made in a copy.
        if !(unmakes_win && (!modelled.assisted || modelled.has_gone_on) && modelled.level.is_none()) {
            *modelled = undone;
        }
        tab.undo();
        self.raise_bests(tab);
    }

    /// A level that starts over is as one that is new to the model.
    fn start_over(&mut self, id: &str, if_ended: bool) {
        if let Some(modelled) =
            self.get(id).filter(|it| it.level.is_some() && (!if_ended || it.is_ended_level()))
        {
            modelled.is_played = false;
        }
    }

    fn totals(&self) -> Totals {
        let mut totals = Totals::new();
        for (_, modelled) in self.listed(false).filter(|(_, game)| game.counts) {
            let position = modelled.game.position();
            let is_over = u64::from(position.status() != Status::Playing);
            let is_siege = position.rules().mode() == Mode::Siege;
            if position.moves() > 0 {
                let row = totals.entry(position.rules().text()).or_default();
                row[0] += 1;
                row[1] += u64::from(position.won() && !is_siege && !modelled.began_won);
                row[2] += is_over;
                row[3] += is_over * if is_siege { position.moves() as u64 } else { position.score() };
            }
        }
        for ((rules, assisted), &[score, tile]) in &self.bests {
            let row = totals.entry(rules.clone()).or_default();
            (row[4], row[5 + usize::from(*assisted)]) = (row[4].max(tile), score);
        }
        totals
    }

    fn check(&self, tab: &mut Tab, when: &str) {
        let library = tab.library();
        let rows = library.statistics().contests.into_iter().map(|it| {
            let [games, wins, finished] = [it.games, it.wins, it.finished].map(|count| count as u64);
            let (best, assisted) = (it.best.score, it.assisted_best.score);
            (it.rules.text(), [games, wins, finished, it.finished_figure, it.top_tile(), best, assisted])
        });
        assert_eq!(Totals::from_iter(rows), self.totals(), "{when}");
        for (id, modelled) in self.listed(false) {
            assert!(library.game(id).as_ref() == Ok(&modelled.game), "{when}");
        }
        for id in LEVELS {
            assert_eq!(earned(tab, id).0, self.stars.get(id).copied().unwrap_or(0), "{when}");
        }
    }

    /// A backup has no attempts, so this holds on the one device alone.
    fn check_levels(&self, tab: &Tab, when: &str) {
        let library = tab.library();
        for (id, modelled) in self.games.iter().filter(|(_, game)| game.level.is_some() && game.is_played) {
            let kept = (library.game(id).unwrap(), library.entry(id).unwrap().assisted);
            assert!(kept == (modelled.game.clone(), modelled.assisted), "{when}");
        }
    }
}

/// Gives the archive back, and lets it catch up.
fn mend(memory: &Memory, tab: &mut Tab) {
    memory.0.borrow_mut().archive_lasts = None;
    assert!(tab.archive());
}

fn follow_the_model(actions: Vec<Action>) {
    let (mut memory, mut model, mut backup) = (Memory::default(), Model::default(), None);
    memory.0.borrow_mut().states = Some(Vec::new());
    let (mut tab, mut other) = (memory.tab(), memory.tab());
    tab.start(&format!("{}0", STARTS[0])).unwrap();
    for action in actions {
        let is_whole = memory.0.borrow().archive_lasts.is_none();
        match &action {
            Action::Start(start, seed) => tab.start(&format!("{}{seed}", STARTS[*start])).unwrap(),
            Action::Level(level) => {
                model.start_over(&format!("level-{}", LEVELS[*level]), true);
                tab.start_level(LEVELS[*level], None).unwrap();
            }
            Action::Retry => {
                model.start_over(&tab.entry().id, false);
                tab.new_game().unwrap();
            }
            Action::Leave => tab.leave().unwrap(),
            Action::ChooseMode(mode) => tab.choose_mode(*mode).unwrap(),
            Action::Play(moves) => (0..*moves).for_each(|_| model.play(&mut tab)),
            Action::Refuse(first, count) => {
                memory.fail(*first..first + count);
                (0..3).for_each(|_| model.play(&mut tab));
                model.start_over(&tab.entry().id, false);
                tab.try_again().unwrap();
                tab.exchange(&mut |tab| model.play(tab));
                memory.fail(0..0);
                assert!(!tab.catch_up());
            }
            Action::MoveInExchange => _ = tab.exchange(&mut |tab| model.play(tab)),
            Action::Undo(moves) => (0..*moves).for_each(|_| model.undo(&mut tab)),
            // While the archive fails, only the games in localStorage can be reached.
            Action::Branch(index, moves) => {
                _ = model.pick(index, false).map(|id| tab.branch(&id, *moves));
            }
            Action::Open(index) => _ = model.pick(index, false).map(|id| tab.resume(&id)),
            Action::Delete(index) | Action::BringBack(index) => {
                let deletes = matches!(action, Action::Delete(_));
                if let Some(id) = model.pick(index, !deletes).filter(|id| tab.library().entry(id).is_ok()) {
                    tab.edit(|library| {
                        library.moved_to(&id, if deletes { Shelf::Deleted } else { Shelf::Kept })
                    });
                    model.get(&id).unwrap().is_deleted = deletes;
                }
            }
            Action::Backup if is_whole => backup = Some((tab.back_up(), model.clone())),
            Action::Restore if is_whole => {
                let Some((text, then)) = &backup else { continue };
                tab.import(text).unwrap();
                then.listed(false).for_each(|(id, _)| model.get(id).unwrap().is_deleted = false);
            }
            Action::Backup | Action::Restore => {}
            Action::Reload => tab = memory.tab(),
            Action::OtherTab => {
                std::mem::swap(&mut tab, &mut other);
                tab.catch_up();
                assert!((tab.game(), tab.best()) == (other.game(), other.best()));
            }
            Action::Archive(lasts) => memory.0.borrow_mut().archive_lasts = *lasts,
            Action::Kill(state, is_late) => {
                // What a failing archive lacks is not promised, so it first works for a moment.
                mend(&memory, &mut memory.tab());
                let states = memory.0.borrow_mut().states.take().unwrap();
                let (before, disk) = (tab.entry().clone(), state.get(&states).clone());
                memory = memory.killed(&disk);
                memory.0.borrow_mut().states = Some(vec![disk]);
                memory.0.borrow_mut().archive_lasts = is_late.then_some(0);
                (tab, other) = (memory.tab(), memory.tab());
                mend(&memory, &mut tab);
                if !before.marks.untouched {
                    assert_eq!(*tab.entry(), before, "the game in play comes back");
                }
            }
            Action::Clock(jump) => NOW.set(NOW.get().saturating_add_signed(*jump)),
        }
        let is_archived = tab.archive();
        assert!(!tab.notices().contains(&ErrorKind::SaveUnreadable) && tab.save_fault().is_none());
        if is_archived && memory.0.borrow().archive_lasts.is_none() {
            model.check(&mut tab, &format!("after {action:?}"));
            model.check_levels(&tab, &format!("after {action:?}"));
        }
    }
    mend(&memory, &mut tab);
    let mut elsewhere = Memory::default().tab();
    elsewhere.import(tab.back_up()).unwrap();
    model.check(&mut elsewhere, "on another device");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn games_and_statistics_match_the_model_under_any_mix_of_actions(actions in prop::collection::vec(any_action(), 70)) {
        follow_the_model(actions);
    }
}
