//! Statistics for JavaScript.

use super::library::WebLibrary;
use crate::library::Contest;
use crate::store::Entry;
use crate::web::convert::to_js;
use crate::web::view::RulesView;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// One game on a chart.
#[derive(Serialize, Tsify)]
pub struct ChartPoint {
    /// When it was last played, in milliseconds.
    at: u64,
    value: f64,
    assisted: bool,
}

/// The points of games that come newest first, oldest first.
fn chart(entries: &[Entry], value: fn(&Entry) -> Option<f64>) -> Vec<ChartPoint> {
    let point = |entry: &Entry| {
        Some(ChartPoint { at: entry.updated, value: value(entry)?, assisted: entry.assisted })
    };
    entries.iter().rev().filter_map(point).collect()
}

/// The games that compete for one best. Bests outlast their games, so there may be none.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct ContestView {
    rules: RulesView,
    best: u64,
    /// The best by its objective.
    best_figure: Option<u64>,
    most_beaten: usize,
    assisted_best: u64,
    assisted_best_figure: Option<u64>,
    games: usize,
    wins: usize,
    /// The figure of an average finished game.
    average: Option<u64>,
    top_tile: u64,
    /// In milliseconds.
    time_played: u64,
    /// The figures of the latest 100 games, oldest first.
    history: Vec<ChartPoint>,
}

impl From<&Contest> for ContestView {
    fn from(contest: &Contest) -> Self {
        Self {
            rules: contest.rules.into(),
            best: contest.best.score,
            best_figure: contest.best.figure(contest.rules.objective()),
            most_beaten: contest.best.beaten,
            assisted_best: contest.assisted_best.score,
            assisted_best_figure: contest.assisted_best.figure(contest.rules.objective()),
            games: contest.games,
            wins: contest.wins,
            average: contest.average(),
            top_tile: contest.top_tile(),
            time_played: contest.time_played,
            history: chart(&contest.latest, |entry| entry.figure().map(|figure| figure as f64)),
        }
    }
}

#[derive(Serialize, Tsify)]
pub struct StatisticsView {
    /// The one that was played last comes first.
    contests: Vec<ContestView>,
    /// The latest 100 reviewed games, oldest first, in percent.
    accuracy: Vec<ChartPoint>,
}

#[wasm_bindgen(js_class = Library)]
impl WebLibrary {
    /// What all the games and bests add up to.
    pub fn statistics(&self) -> Ts<StatisticsView> {
        let statistics = self.0.statistics();
        to_js(&StatisticsView {
            contests: statistics.contests.iter().map(ContestView::from).collect(),
            accuracy: chart(&statistics.reviewed, |entry| {
                entry.marks.review.as_ref().map(|note| note.percent())
            }),
        })
    }
}
