//! Restoring a backup. Every game is checked before anything changes. Then it is merged with what
//! is here, which takes away no move that was made here.

use super::bests::{Best, CareerTile};
use super::catalog;
use super::clock::Deadline;
use super::daily::Day;
use super::entry::{Entry, Extras, line_id};
use super::games::GameStore;
use super::pages::{self, MoveList, Stored};
use super::records::Achievement;
use super::results::{self, BATCH};
use super::room::{self, BUDGET};
use crate::Game;
use crate::engine::game::Start;
use crate::error::{ErrorKind, Result};
use crate::format::bytes::{Reader, Version, damaged};
use crate::format::envelope::Decoded;
use crate::format::record;

/// Past this many characters of whole games, older ones come in as results.
const CEILING: usize = 3 * BUDGET;
/// How many lines of a game are looked for, even if those before them were deleted.
const LINES_SOUGHT: usize = 3;

/// What a restore did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Restored {
    /// The games that were added or brought up to date.
    pub added: usize,
    /// How many of those had no room for their moves, which stay in the file.
    pub results_only: usize,
}

enum Stage {
    /// How many bytes of games and of their extras are unread.
    Checking {
        games: usize,
        extras: usize,
    },
    Surveying,
    Merging,
}

/// A backup that is being restored.
pub struct Restore {
    contents: Decoded,
    /// Where the extras end in the contents.
    extras_end: usize,
    stage: Stage,
    bests: Vec<Best>,
    career: CareerTile,
    days: Vec<Day>,
    /// The results that are yet to be packed.
    results: Vec<Entry>,
    /// The games still to merge, the newest last.
    games: Vec<(Entry, Option<MoveList>)>,
    total: usize,
    /// The results with no moves that were here before, by id.
    known_results: Vec<Entry>,
    /// The characters that whole games take.
    used: usize,
    /// The games that this restore added whole, which can give way again without loss.
    added_whole: Vec<Entry>,
    /// Whether storage has refused a write, after which no more games come whole.
    was_refused: bool,
    outcome: Restored,
}

/// Reads one game, and replays it to work its result out afresh.
fn read_game(reader: &mut Reader) -> Result<(Entry, Option<MoveList>)> {
    let mut entry = Entry::read(reader)?;
    if !entry.has_moves {
        return Ok((entry, None));
    }
    let line = MoveList { start: Start::read(reader)?, moves: record::read_moves(reader)? };
    let mut game = Game::restore(line.start.clone(), &line.moves)?;
    game.seek(entry.moves);
    entry.follow(game.position());
    if entry.rules == game.position().rules { Ok((entry, Some(line))) } else { damaged() }
}

/// Where a game of a backup belongs.
enum Place {
    /// It adds nothing.
    Nowhere,
    Over(Stored),
    New,
}

/// Finds the line here that a game continues, or else a free id, and gives the entry that id.
fn find_place(games: &mut GameStore, entry: &mut Entry, line: &MoveList) -> Place {
    let (own_id, mut free) = (entry.id.clone(), None);
    let others = (0..).map(|number| line_id(&own_id, number)).filter(|id| *id != own_id);
    for (number, id) in [own_id.clone()].into_iter().chain(others).enumerate() {
        match pages::read(&games.store, &id) {
            Ok((ours, our_line, mut stored)) if our_line.start == line.start => {
                if our_line.moves.starts_with(&line.moves) {
                    // Our line has every move. The same line may still bring redone moves or a review.
                    let has_review = ours.extras.review.is_none() && entry.extras.review.is_some();
                    let has_gone_on = entry.moves > ours.moves && entry.updated > ours.updated;
                    let is_news = has_gone_on || (has_review && entry.moves == ours.moves);
                    if our_line.moves.len() > line.moves.len() || !is_news {
                        return Place::Nowhere;
                    }
                }
                // A copy that nobody played on here follows its original through later undos too.
                let is_outdated = ours.extras.copied && ours.extras.rewrites < entry.extras.rewrites;
                let continues_ours = line.moves.starts_with(&our_line.moves);
                if continues_ours || is_outdated {
                    (entry.id, entry.extras.copied) = (id, ours.extras.copied);
                    entry.assisted |= ours.assisted;
                    entry.extras.review =
                        entry.extras.review.take().or(ours.extras.review.filter(|_| continues_ours));
                    stored.changed_from(0);
                    return Place::Over(stored);
                }
            }
            Err(cause) if cause.kind() == ErrorKind::GameGone => {
                free.get_or_insert(id);
                if number >= LINES_SOUGHT {
                    break;
                }
            }
            _ => {}
        }
    }
    entry.id = free.unwrap_or_default();
    entry.extras.copied = entry.id != own_id;
    Place::New
}

impl Restore {
    pub(super) fn begin(contents: Decoded) -> Result<Self> {
        let mut reader = contents.reader();
        let (mut career, mut days, mut extras) = (CareerTile(0), Vec::new(), 0);
        if contents.version >= Version::Two {
            let length = reader.count()?;
            let mut additions = Reader::new(reader.bytes(length)?, contents.version);
            career = CareerTile::read(&mut additions)?;
            days = additions.list(Day::read)?;
            extras = additions.rest().len();
        }
        let extras_end = contents.bytes.len() - reader.rest().len();
        let bests = reader.list(Best::read)?;
        Ok(Self {
            stage: Stage::Checking { games: reader.rest().len(), extras },
            contents,
            extras_end,
            bests,
            career,
            days,
            results: Vec::new(),
            games: Vec::new(),
            total: 0,
            known_results: Vec::new(),
            used: 0,
            added_whole: Vec::new(),
            was_refused: false,
            outcome: Restored::default(),
        })
    }

    /// How much is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        let half = |left: usize, all: usize| left as f64 / all.max(1) as f64 / 2.0;
        match self.stage {
            Stage::Checking { games, .. } => 0.5 - half(games, self.contents.bytes.len()),
            Stage::Surveying => 0.5,
            Stage::Merging => 1.0 - half(self.games.len(), self.total),
        }
    }

    /// Works on until the deadline. Returns the outcome once there is nothing left to do.
    pub(super) fn step(&mut self, games: &mut GameStore, deadline: Deadline) -> Result<Option<Restored>> {
        match self.stage {
            Stage::Checking { games: 0, .. } => {
                games.begin_survey();
                self.stage = Stage::Surveying;
            }
            Stage::Checking { games, extras } => self.check(games, extras, deadline)?,
            Stage::Surveying if games.continue_survey(Some(deadline)) => self.begin_merging(games),
            Stage::Surveying => {}
            Stage::Merging if self.games.is_empty() && self.results.is_empty() => {
                if self.was_refused {
                    // Play needs room too. If there is none to give, the restore is still whole.
                    _ = self.give_way(games);
                }
                games.forget_outdated_results();
                return Ok(Some(self.outcome));
            }
            Stage::Merging => loop {
                match self.games.pop_if(|_| self.results.len() < BATCH) {
                    Some((entry, line)) => self.merge(games, entry, line)?,
                    None => self.pack_results(games)?,
                }
                if deadline.has_passed() || (self.games.is_empty() && self.results.is_empty()) {
                    break;
                }
            },
        }
        Ok(None)
    }

    fn check(&mut self, games: usize, extras: usize, deadline: Deadline) -> Result<()> {
        let Decoded { bytes, version } = &self.contents;
        let mut games = Reader::new(&bytes[bytes.len() - games..], *version);
        let mut extras = Reader::new(&bytes[self.extras_end - extras..self.extras_end], *version);
        loop {
            let (mut entry, line) = read_game(&mut games)?;
            if games.version() >= Version::Two {
                entry.extras = Extras { untouched: false, ..Extras::read(&mut extras)? };
            }
            self.games.push((entry, line));
            self.stage = Stage::Checking { games: games.rest().len(), extras: extras.rest().len() };
            if games.rest().is_empty() || deadline.has_passed() {
                return Ok(());
            }
        }
    }

    fn begin_merging(&mut self, games: &mut GameStore) {
        self.bests.drain(..).for_each(|best| _ = games.bests.enter(&mut games.store, best));
        self.days.drain(..).for_each(|day| _ = games.days.enter(&mut games.store, day));
        games.career.enter(&mut games.store, self.career);
        self.used = games.catalog().size_of_games();
        let results = games.catalog().by_id(&[]).into_iter().filter(|entry| !entry.has_moves);
        self.known_results = results.cloned().collect();
        // Release 1.0 wrote its games in no order. If room runs out, it must be for the oldest.
        let ranks = catalog::oldest_first(&Vec::from_iter(self.games.iter().map(|(entry, _)| entry)));
        let mut unordered: Vec<_> = self.games.drain(..).map(Some).collect();
        self.games = ranks.into_iter().filter_map(|index| unordered[index].take()).collect();
        (self.total, self.stage) = (self.games.len(), Stage::Merging);
    }

    fn known_result(&self, id: &str) -> Option<&Entry> {
        self.known_results.get(self.known_results.binary_search_by(|known| known.id.as_str().cmp(id)).ok()?)
    }

    /// Whether the game was played on here since the backup, and has only its result left.
    fn is_outrun(&self, entry: &Entry) -> bool {
        self.known_result(&entry.id)
            .is_some_and(|ours| ours.updated > entry.updated && ours.moves != entry.moves)
    }

    /// Returns whether the result is news here.
    fn add_result(&mut self, games: &GameStore, entry: Entry) -> bool {
        let is_known = self.known_result(&entry.id).is_some_and(|known| known.updated >= entry.updated);
        let is_news = !is_known && pages::head_text(&games.store, &entry.id).is_none();
        if is_news {
            self.results.push(entry);
            self.outcome.added += 1;
        }
        is_news
    }

    fn merge(&mut self, games: &mut GameStore, mut entry: Entry, line: Option<MoveList>) -> Result<()> {
        let Some(line) = line else {
            games.enter(&entry);
            self.add_result(games, entry);
            return Ok(());
        };
        match find_place(games, &mut entry, &line) {
            Place::Nowhere => return Ok(()),
            Place::Over(mut stored) => {
                while !stored.write(&mut games.store, &entry, &line.start, &line.moves) {
                    self.give_way(games)?;
                }
            }
            Place::New if self.is_outrun(&entry) => return Ok(()),
            Place::New => {
                let (mut stored, is_start) = (Stored::default(), entry.is_abandoned_start());
                let has_room = !self.was_refused && self.used < if is_start { BUDGET } else { CEILING };
                if !has_room || !stored.write(&mut games.store, &entry, &line.start, &line.moves) {
                    if has_room {
                        self.give_way(games)?;
                    }
                    games.enter(&entry);
                    self.outcome.results_only += usize::from(self.add_result(games, entry) && !is_start);
                    return Ok(());
                }
                self.used += stored.written();
                self.added_whole.push(entry.clone());
            }
        }
        games.enter(&entry);
        self.outcome.added += 1;
        Ok(())
    }

    fn pack_results(&mut self, games: &mut GameStore) -> Result<()> {
        while !results::add(&mut games.store, &self.results) {
            self.give_way(games)?;
        }
        self.results.clear();
        Ok(())
    }

    /// Storage is full: the oldest games that this restore added become results.
    fn give_way(&mut self, games: &mut GameStore) -> Result<()> {
        let count = self.added_whole.len();
        let batch = self.added_whole.split_off(count - count.div_ceil(4).min(BATCH));
        if batch.is_empty() || room::pack(&mut games.store, &batch).is_none() {
            return Err(ErrorKind::NoRoom.error().number("count", self.outcome.added - self.results.len()));
        }
        self.outcome.results_only += batch.iter().filter(|entry| !entry.is_abandoned_start()).count();
        self.was_refused = true;
        Ok(())
    }
}
