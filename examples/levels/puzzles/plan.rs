//! Which puzzles are made: a daily for each date, and the drills.

use super::climb::Ground;
use super::entry::Entry;
use super::order::Order;
use super::sketch::{BOMB, ENEMY, FLAG, MINE, Piece, Sketch};
use super::trick::Trick;
use crate::maze::Maze;
use flag2048::campaign::{Level, Task};
use flag2048::daily::Date;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng, rngs::Xoshiro128PlusPlus as Random};
use std::collections::HashSet;
use std::ops::{Range, RangeInclusive};

/// From 2026-01-01 to 2030-12-31.
const DAYS: Range<i32> = 20_454..22_280;
/// A later date has the puzzle of so many days before.
const CYCLE: usize = 1_820;
/// The pars and the difficulty of each day from Monday. The bands don't overlap, so any week gets harder.
const WEEK: [(RangeInclusive<usize>, Range<f64>); 7] = [
    (3..=4, 1.5..3.1),
    (4..=5, 3.1..4.1),
    (5..=6, 4.1..5.2),
    (5..=7, 5.2..6.3),
    (6..=7, 6.3..7.3),
    (7..=8, 7.3..8.4),
    (8..=12, 8.4..16.0),
];
/// Of 100 Sundays, about so many have each of the day's pars. Long puzzles are dear to make.
const SUNDAYS: [usize; 5] = [66, 19, 12, 2, 1];
/// A daily's trick is none of those of so many days before.
const REST: usize = 6;

/// A newcomer's first drills: the trick, the par and the pieces.
pub const RAMP: [(Trick, usize, &[Piece]); 12] = [
    (Trick::Merge, 2, &[]),
    (Trick::Merge, 3, &[]),
    (Trick::Capture, 2, &[ENEMY]),
    (Trick::Capture, 3, &[ENEMY]),
    (Trick::Trade, 2, &[ENEMY]),
    (Trick::Dodge, 3, &[ENEMY]),
    (Trick::Mine, 3, &[MINE]),
    (Trick::Mine, 4, &[MINE]),
    (Trick::Bomb, 2, &[ENEMY, BOMB]),
    (Trick::Blast, 3, &[MINE, BOMB]),
    (Trick::Merge, 3, &[FLAG]),
    (Trick::Merge, 4, &[FLAG]),
];
/// How many other drills there are of each par, from 2.
const DRILLS: [usize; 13] = [8, 220, 340, 310, 260, 200, 100, 36, 18, 5, 1, 2, 1];
/// From this par on, the drills of each have their own random numbers, and so can be made without the rest.
const APART: usize = 13;
const HARDEST_DRILL: f64 = 18.0;

/// So many climbs fail on one ground before the next is dealt, and so many grounds before the trick is changed.
const CLIMBS: usize = 2;
const GROUNDS: usize = 24;

pub fn dates() -> impl Iterator<Item = Date> {
    DAYS.map(Date)
}

/// From 0 for Monday. 1970 began on a Thursday.
pub fn weekday(date: Date) -> usize {
    (date.0 as usize + 3) % 7
}

/// The start of each of the campaign's puzzles that is small enough to be mistaken for one of these.
pub fn levels() -> Vec<Sketch> {
    let levels = Level::all().expect("the levels can be read").into_iter();
    let games =
        levels.filter(|level| matches!(level.task, Task::Puzzle { .. })).flat_map(|level| level.game());
    games.filter_map(|game| Sketch::read(&game.position().board().to_string())).collect()
}

/// Makes puzzles, and never one like another or like a level.
pub struct Maker {
    seed: u64,
    random: Random,
    shapes: HashSet<(usize, Vec<Piece>)>,
    /// Puzzles that have no place yet, each with its difficulty.
    stock: Vec<(Entry, f64)>,
}

impl Maker {
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            random: Random::seed_from_u64(seed),
            shapes: levels().iter().map(Sketch::shape).collect(),
            stock: Vec::new(),
        }
    }

    /// Takes a board unless it starts like another, or joins another's win four moves or more from the end.
    fn takes(&mut self, start: &Sketch, par: usize) -> bool {
        let steps = start.along(&Maze::near(start, par).lines()[0]);
        let shapes = Vec::from_iter(steps[..=par.saturating_sub(4)].iter().map(Sketch::shape));
        let is_new = shapes.iter().all(|shape| !self.shapes.contains(shape));
        if is_new {
            self.shapes.extend(shapes);
        }
        is_new
    }

    /// The board of a few climbs on each of several grounds, if one meets the order.
    fn meet(&mut self, order: Order) -> Option<Entry> {
        (0..GROUNDS).find_map(|_| {
            let ground = Ground::new(&order, &mut self.random);
            let start = (0..CLIMBS).find_map(|_| ground.climb(&order, &mut self.random))?;
            self.takes(&start, order.par).then(|| Entry::new(start, order.trick))
        })
    }

    /// A puzzle from the stock that has one of these pars and tricks, and such a difficulty. New ones are added
    /// until there is one, and those that miss serve another day or become drills.
    fn take(&mut self, pars: RangeInclusive<usize>, tricks: &[Trick], band: Range<f64>) -> Entry {
        loop {
            let suits = |(entry, difficulty): &(Entry, f64)| {
                pars.contains(&entry.par) && tricks.contains(&entry.trick) && band.contains(difficulty)
            };
            if let Some(place) = self.stock.iter().position(suits) {
                return self.stock.remove(place).0;
            }
            let par = self.random.random_range(pars.clone());
            let possible = Vec::from_iter(tricks.iter().filter(|trick| trick.pars().contains(&par)));
            let trick = **possible.choose(&mut self.random).expect("there is a trick");
            if let Some(entry) = self.meet(Order { trick, par, lesson: None }) {
                let difficulty = entry.difficulty();
                self.stock.push((entry, difficulty));
            }
        }
    }

    /// The puzzle of a date, with none of these tricks.
    pub fn daily(&mut self, date: Date, resting: &[Trick]) -> Entry {
        let (mut pars, band) = WEEK[weekday(date)].clone();
        if weekday(date) == WEEK.len() - 1 {
            let lots = pars.zip(SUNDAYS).flat_map(|(par, count)| std::iter::repeat_n(par, count));
            let par = *Vec::from_iter(lots).choose(&mut self.random).expect("there are pars");
            pars = par..=par;
        }
        let tricks = Vec::from_iter(Trick::USUAL.iter().copied().filter(|trick| !resting.contains(trick)));
        Entry { id: format!("daily-{date}"), ..self.take(pars, &tricks, band) }
    }

    pub fn dailies(&mut self) -> Vec<Entry> {
        let mut dailies: Vec<Entry> = Vec::new();
        for (day, date) in dates().enumerate() {
            // The last day is followed by the first that comes round again.
            let next = dailies.get(DAYS.len() - CYCLE).filter(|_| day + 1 == DAYS.len());
            let neighbours = dailies.iter().rev().take(REST).chain(next);
            dailies.push(self.daily(date, &Vec::from_iter(neighbours.map(|daily| daily.trick))));
        }
        dailies
    }

    /// Drills that have no numbers yet.
    pub fn drills(&mut self, par: usize, count: usize) -> Vec<Entry> {
        if par >= APART {
            self.random = Random::seed_from_u64(self.seed.wrapping_add(par as u64));
        }
        (0..count).map(|_| self.take(par..=par, Trick::USUAL, 0.0..HARDEST_DRILL)).collect()
    }

    /// A newcomer's drills. Few boards are so simple, so they are made before any other.
    pub fn ramp(&mut self) -> Vec<Entry> {
        let orders = RAMP.map(|(trick, par, kinds)| Order { trick, par, lesson: Some(kinds) });
        orders.map(|order| self.meet(order).expect("a newcomer's drill is easy to find")).into()
    }

    /// Every puzzle: the dailies, the ramp, and the other drills by rating.
    pub fn all(&mut self) -> Vec<Entry> {
        let (mut drills, dailies) = (self.ramp(), self.dailies());
        for (par, count) in (2..).zip(DRILLS) {
            drills.extend(self.drills(par, count));
        }
        drills[RAMP.len()..].sort_by_key(|drill| drill.rating);
        let drills =
            (1..).zip(drills).map(|(number, drill)| Entry { id: format!("drill-{number}"), ..drill });
        dailies.into_iter().chain(drills).collect()
    }
}
