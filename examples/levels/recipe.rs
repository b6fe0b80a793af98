//! The generator: it arranges a recipe's pieces at random, and climbs toward a better puzzle.

use crate::maze::{FLAG, Maze};
use crate::tricks::tricks;
use flag2048::Game;
use rand::seq::{IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng, rngs::Xoshiro128PlusPlus as Random};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

/// The changes that one climb tries.
const STEPS: usize = 300;
/// The most positions of a candidate, which keeps the tests quick.
const LARGEST: usize = 6_000;
/// What each way of missing the recipe costs. No merit makes up for one.
const FAULT: i32 = 100;

/// One line of `recipes.txt`.
pub struct Recipe {
    pub name: &'static str,
    /// Rows of cells, with `.` where a loose piece may stand.
    ground: &'static str,
    /// Each is a piece, or several to choose from, as in `E4/E8/0`.
    loose: Vec<&'static str>,
    par: RangeInclusive<usize>,
    /// The tricks that every shortest win must have, as often as they are named, or with `!` must not.
    wanted: Vec<&'static str>,
}

/// What stands on a free cell, and what might instead.
#[derive(Clone, Copy)]
struct Slot {
    piece: &'static str,
    choices: &'static str,
}

impl Slot {
    fn new(choices: &'static str, random: &mut Random) -> Self {
        Self { piece: choices.split('/').choose(random).unwrap_or("0"), choices }
    }
}

impl Recipe {
    pub fn all() -> Vec<Self> {
        let lines =
            include_str!("recipes.txt").lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
        lines.map(|line| Self::read(line).unwrap_or_else(|| panic!("this is no recipe: {line}"))).collect()
    }

    pub fn read(line: &'static str) -> Option<Self> {
        let [name, ground, loose, par, wanted] = line.split('|').map(str::trim).collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let (least, most) = par.split_once('-').unwrap_or((par, par));
        let [loose, wanted]: [Vec<_>; 2] = [loose, wanted].map(|words| words.split_whitespace().collect());
        let fits = (1..=ground.matches('.').count()).contains(&loose.len());
        fits.then_some(Self { name, ground, loose, par: least.parse().ok()?..=most.parse().ok()?, wanted })
    }

    fn board(&self, free: &[Slot]) -> String {
        let mut free = free.iter().map(|slot| slot.piece);
        let mut cell = |word| match if word == "." { free.next().unwrap_or("0") } else { word } {
            "F" => FLAG,
            piece => piece,
        };
        let rows =
            self.ground.split('/').map(|row| Vec::from_iter(row.split_whitespace().map(&mut cell)).join(","));
        Vec::from_iter(rows).join("/")
    }

    /// How many of the wanted tricks are missing, and of the unwanted ones there.
    fn misses(&self, found: &[String]) -> usize {
        let count = |word: &str| found.iter().filter(|trick| *trick == word).count();
        let is_missed = |&(place, word): &(usize, &&str)| match word.strip_prefix('!') {
            Some(unwanted) => count(unwanted) > 0,
            None => count(word) <= self.wanted[..place].iter().filter(|earlier| *earlier == word).count(),
        };
        self.wanted.iter().enumerate().filter(is_missed).count()
    }

    /// At least 0 for a board that meets the recipe. The dearer checks come last.
    pub fn score(&self, board: &str) -> i32 {
        let Ok(game) = Game::new(&format!("spawn=off&board={board}")) else { return -50 * FAULT };
        let near = Maze::near(game.position(), *self.par.end());
        let (Some(par), lines) = (near.par(), near.lines()) else { return -50 * FAULT };
        let misses =
            |whole| lines.iter().map(|line| self.misses(&tricks(board, line, whole))).max().unwrap_or(0);
        let faults = self.par.start().saturating_sub(par) + usize::from(lines.len() > 2) + misses(None);
        if faults > 0 {
            return -FAULT * (faults as i32 + 10);
        }
        let idle = near.idle_pieces().len();
        if idle > 0 {
            return -FAULT * (idle as i32 + 5);
        }
        let Some(whole) = Maze::whole(game.position(), LARGEST) else { return -5 * FAULT };
        let pieces = game.position().board().cells().iter().flatten().count();
        match misses(Some(&whole)) {
            0 => merit(&tricks(board, &lines[0], Some(&whole)), lines.len()) - 2 * pieces as i32,
            misses => -FAULT * misses as i32,
        }
    }

    /// The best board of each of so many climbs that meets the recipe, best first.
    pub fn candidates(&self, seed: u64, climbs: usize) -> Vec<(i32, String)> {
        let (mut random, mut scores, mut found) = (Random::seed_from_u64(seed), BTreeMap::new(), Vec::new());
        let mut score =
            |free: &[Slot]| *scores.entry(self.board(free)).or_insert_with_key(|board| self.score(board));
        for _ in 0..climbs {
            let loose = self.loose.iter().copied().chain(std::iter::repeat("0"));
            let loose = loose.take(self.ground.matches('.').count());
            let mut free = Vec::from_iter(loose.map(|choices| Slot::new(choices, &mut random)));
            free.shuffle(&mut random);
            let mut best = score(&free);
            for _ in 0..STEPS {
                let mut changed = free.clone();
                for _ in 0..random.random_range(1..=2) {
                    let [one, other] = [(); 2].map(|()| random.random_range(0..free.len()));
                    changed[one] = Slot::new(changed[one].choices, &mut random);
                    changed.swap(one, other);
                }
                if score(&changed) >= best {
                    (best, free) = (score(&changed), changed);
                }
            }
            found.extend((best >= 0).then(|| (best, self.board(&free))));
        }
        found.sort_by(|a, b| b.cmp(a));
        found.dedup();
        found
    }
}

/// One solution, a surprise or two, and few moves in which nothing happens.
fn merit(tricks: &[String], lines: usize) -> i32 {
    let count =
        |start: &str, most| tricks.iter().filter(|trick| trick.starts_with(start)).take(most).count() as i32;
    let surprises =
        4 * count("declines", 2) + 3 * count("retreat", 1) + 3 * count("bait", 1) + 2 * count("trap", 1);
    60 + 20 * i32::from(lines == 1) + surprises + 2 * count("double", 1) - count("quiet", 30)
}
