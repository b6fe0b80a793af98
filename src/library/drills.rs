//! The player's rating, and the drill that suits it. Both are worked out from each drill's first outcome, so two
//! devices that have the same outcomes agree.

use super::Library;
use crate::campaign::{Level, columns};
use crate::store::Stars;

/// The first so many drills bring the pieces one at a time.
const RAMP: usize = 12;
/// Whoever has won so many of the campaign's levels is past the ramp.
const LEVELS_OF_A_REGULAR: usize = 20;

/// Ratings are Elo's: a lead of 400 is odds of ten to one. This is that slope, and the lead that solves two in three.
const SLOPE: f64 = std::f64::consts::LN_10 / 400.0;
const LEAD: f64 = 120.0;
/// Before the first drill: the rating, and how far off it may be. That doubt shrinks as in Glicko, down to a floor.
const START: f64 = 800.0;
const FIRST_DOUBT: f64 = 400.0;
const LEAST_DOUBT: f64 = 75.0;
const LOWEST: f64 = 100.0;
/// One slip in an easy drill must not undo an evening.
const LONGEST_STEP: f64 = 120.0;
/// A drill suits a player if its rating is this near the one that is aimed at.
const SUITS_WITHIN: f64 = 200.0;
/// A missed drill comes back after so many new ones.
const RETURNS_AFTER: usize = 8;

/// Where a player stands in the drills.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Standing {
    /// Their rating.
    pub rating: i32,
    /// What the latest new drill did to it.
    pub change: i32,
    /// That drill's ID, or nothing.
    pub latest: String,
    /// How many drills they have tried.
    pub tried: usize,
    /// How many of those they solved.
    pub solved: usize,
    /// The ID of the one to serve.
    pub next: String,
}

struct Drill<'a> {
    id: &'a str,
    rating: f64,
    trick: &'a str,
    /// Only once its first try is decided.
    record: Option<&'a Stars>,
}

/// The rating before the last of these outcomes, and after it. Each is a drill's rating, and whether it was solved.
fn rate(outcomes: impl Iterator<Item = (f64, bool)>) -> (f64, f64) {
    let (mut before, mut rating, mut variance) = (START, START, FIRST_DOUBT.powi(2));
    for (drill, is_solved) in outcomes {
        let expected = 1.0 / (1.0 + (SLOPE * (drill - rating)).exp());
        let information = SLOPE.powi(2) * expected * (1.0 - expected);
        variance = (1.0 / (1.0 / variance + information)).max(LEAST_DOUBT.powi(2));
        before = rating;
        let step = SLOPE * variance * (f64::from(u8::from(is_solved)) - expected);
        rating = (rating + step.clamp(-LONGEST_STEP, LONGEST_STEP)).max(LOWEST);
    }
    (before, rating)
}

impl Library {
    /// `file` is the text of the drills.
    pub fn standing(&self, file: &str) -> Standing {
        let drills = Vec::from_iter(file.lines().map(columns).filter_map(|[id, _, _, about]| {
            let (rating, trick) = about.split_once(' ')?;
            let record = self.stars.get(id).filter(|stars| stars.first.is_some());
            Some(Drill { id, rating: rating.parse().ok()?, trick, record })
        }));
        let mut tried = Vec::from_iter(drills.iter().filter_map(|drill| Some((drill.record?.first?, drill))));
        tried.sort_by_key(|&(first, _)| first);
        let (before, rating) = rate(tried.iter().map(|&((_, is_solved), drill)| (drill.rating, is_solved)));
        let latest = tried.last().map(|&(_, drill)| drill);

        let tried_since = |time: u64| tried.len() - tried.partition_point(|&((at, _), _)| at <= time);
        let is_due = |&&((at, is_solved), drill): &&((u64, bool), &Drill)| {
            let Some(&Stars { tried_at, won_at, .. }) = drill.record else { return false };
            // A win in the sitting of the miss shows nothing yet.
            let is_mended = is_solved || tried_since(won_at) < tried_since(at);
            !is_mended && tried_since(tried_at) >= RETURNS_AFTER
        };
        let distance = |drill: &Drill| (drill.rating - (rating - LEAD)).abs();
        let suitable = drills.iter().min_by_key(|drill| {
            let repeats_trick = latest.is_some_and(|latest| latest.trick == drill.trick);
            let last_tried = drill.record.map(|record| record.tried_at);
            let is_far = distance(drill) > SUITS_WITHIN;
            // A new one comes first, however far off: an old one would leave the rating where it is.
            (last_tried, is_far, repeats_trick && !is_far, distance(drill) as u32)
        });
        let ramp =
            drills.iter().take(if self.is_regular() { 0 } else { RAMP }).find(|drill| drill.record.is_none());
        let next = ramp.or(tried.iter().find(is_due).map(|&(_, drill)| drill)).or(suitable);

        let name = |drill: Option<&Drill>| drill.map_or("", |drill| drill.id).to_owned();
        Standing {
            rating: rating.round() as i32,
            change: (rating.round() - before.round()) as i32,
            latest: name(latest),
            tried: tried.len(),
            solved: tried.iter().filter(|((_, is_solved), _)| *is_solved).count(),
            next: name(next),
        }
    }

    fn is_regular(&self) -> bool {
        let is_won = |level: &&Level| self.stars.get(&level.id).is_some_and(|stars| stars.stars > 0);
        Level::all().unwrap_or_default().iter().filter(is_won).count() >= LEVELS_OF_A_REGULAR
    }
}
