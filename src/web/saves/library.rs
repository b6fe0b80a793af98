//! My games for JavaScript.

use super::Saves;
use crate::error::Result;
use crate::save::{self, Entry, Medal, ReviewNote, Session, Verdict};
use crate::web::convert::to_js;
use crate::web::game::WebGame;
use crate::web::status::DailyName;
use crate::web::view::RulesView;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// What a game's last review found.
#[derive(Serialize, Tsify)]
pub struct ReviewNoteView {
    /// In percent.
    accuracy: f64,
    /// The numbers of the moves that are still to be practised.
    missed: Vec<usize>,
}

/// One row of My games. Times are milliseconds.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct EntryView {
    id: String,
    rules: RulesView,
    seed: String,
    #[tsify(type = "Origin")]
    origin: &'static str,
    counts: bool,
    assisted: bool,
    started: u64,
    /// When its position last changed.
    updated: u64,
    time_played: u64,
    score: u64,
    top_tile: u64,
    moves: usize,
    #[tsify(type = "Status")]
    status: &'static str,
    won: bool,
    /// Whether showing advice on it would mark it assisted.
    advice_assists: bool,
    /// False if only its result is kept: it can then be deleted, but not opened.
    has_moves: bool,
    /// What it is played for: moves in Siege, and otherwise the score.
    figure: u64,
    beat: Option<u64>,
    #[tsify(type = "Verdict | null")]
    verdict: Option<&'static str>,
    #[tsify(type = "Medal | null")]
    medal: Option<&'static str>,
    daily: Option<DailyName>,
    review: Option<ReviewNoteView>,
}

impl EntryView {
    fn new(session: &mut Session, entry: &Entry) -> Self {
        let note_view =
            |note: &ReviewNote| ReviewNoteView { accuracy: note.percent(), missed: note.missed.clone() };
        Self {
            id: entry.id.clone(),
            rules: entry.rules.into(),
            seed: entry.seed.clone(),
            origin: entry.origin.name(),
            counts: entry.origin.counts(),
            assisted: entry.assisted,
            started: entry.started,
            updated: entry.updated,
            time_played: entry.extras.time_played,
            score: entry.score,
            top_tile: entry.top_tile,
            moves: entry.moves,
            status: entry.status.name(),
            won: entry.is_win(),
            advice_assists: entry.advice_assists(),
            has_moves: entry.has_moves,
            figure: entry.figure(),
            beat: entry.extras.beat,
            verdict: entry.verdict().map(Verdict::name),
            medal: session.medal(entry).map(Medal::name),
            daily: entry.daily().map(DailyName::from),
            review: entry.extras.review.as_ref().map(note_view),
        }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Listing {
    games: Vec<EntryView>,
    /// How many there are in all.
    total: usize,
    /// Whether the oldest games will soon keep only their results, so that a backup is due.
    space_short: bool,
}

/// A game that was deleted.
#[wasm_bindgen]
pub struct Deleted(save::Deleted);

#[wasm_bindgen]
impl Saves {
    /// Part of the list of games as it is now, newest first. A deal with no move in it is not listed.
    pub fn list(&self, offset: usize, count: usize) -> Ts<Listing> {
        let mut session = self.session();
        let space_short = session.is_space_short();
        let entries = session.entries();
        let total = entries.len();
        let shown: Vec<Entry> = entries.into_iter().skip(offset).take(count).cloned().collect();
        let games = shown.iter().map(|entry| EntryView::new(&mut session, entry)).collect();
        to_js(&Listing { games, total, space_short })
    }

    /// The row of one game that has its moves.
    pub fn entry(&self, id: &str) -> Result<Ts<EntryView>> {
        let (entry, _) = self.session().copy(id)?;
        Ok(to_js(&EntryView::new(&mut self.session(), &entry)))
    }

    /// Whether a game's start link deals the very tiles that it had.
    pub fn has_own_seed(&self, id: &str) -> Result<bool> {
        Ok(save::has_own_seed(&self.session().copy(id)?.1))
    }

    /// A copy of a game, which is not saved, at the game's position.
    pub fn copy(&self, id: &str) -> Result<WebGame> {
        Ok(self.session().copy(id)?.1.into())
    }

    /// Puts a kept game back in play.
    pub fn resume(&self, id: &str) -> Result<()> {
        self.session().resume(id)
    }

    /// Plays on after so many moves of a game, as a new, assisted game. It is kept once a move is made.
    pub fn branch(&self, id: &str, moves: usize) -> Result<()> {
        self.session().branch(id, moves)
    }

    /// Deletes a game. If it is in play, a new one with the same rules takes its place.
    pub fn delete(&self, id: &str) -> Result<Deleted> {
        self.session().delete(id).map(Deleted)
    }

    /// Brings a deleted game back. It uses `deleted` up.
    pub fn undelete(&self, deleted: Deleted) -> Result<()> {
        self.session().undelete(deleted.0)
    }

    /// Keeps a review's accuracy, in percent, and the moves still to practise, in place of any earlier note.
    pub fn note_review(
        &self,
        id: &str,
        accuracy: f64,
        #[wasm_bindgen(unchecked_param_type = "number[]")] missed: Vec<usize>,
    ) -> Result<()> {
        self.session().note_review(id, ReviewNote::new(accuracy, missed))
    }

    /// The same for a review that has just ended. Mistakes that were practised stay practised.
    pub fn finish_review(
        &self,
        id: &str,
        accuracy: f64,
        #[wasm_bindgen(unchecked_param_type = "number[]")] mistakes: Vec<usize>,
    ) -> Result<()> {
        self.session().finish_review(id, ReviewNote::new(accuracy, mistakes))
    }

    /// Does a few milliseconds of reading old games and making room, and returns whether there is
    /// more to do. It may leave notices. With nothing to do it costs nothing.
    pub fn tidy(&self) -> bool {
        self.session().tidy()
    }
}
