//! A puzzle's positions and the moves between them. It shares nothing with the coach's solver, so each
//! checks the other.

use flag2048::{Direction, Game, Position};
use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hash, Hasher};

/// The moves of one win.
pub type Route = Vec<Direction>;

/// Your flag, in every generated puzzle.
pub const FLAG: &str = "F1500";
/// How far ahead the noisy player sees a win.
const SIGHT: usize = 2;
/// How many times likelier it is to make a move that scores, and one that brings its flag home.
const GREED: f64 = 3.0;
const HOMESICKNESS: f64 = 2.0;

/// The puzzle on a board.
pub fn puzzle(board: &str) -> Game {
    Game::new(&format!("spawn=off&board={board}")).expect("the board is a battle's")
}

/// What a maze is made of: the engine's `Position`, or a quicker stand-in. The methods are those of `Position`.
pub trait Spot: Clone {
    /// It tells apart the positions of one puzzle.
    fn key(&self) -> impl Hash + Eq + use<Self>;
    fn after_slide(&self, direction: Direction) -> Option<Self>;
    fn won(&self) -> bool;
    fn guard(&self) -> Option<u8>;
    fn score(&self) -> u64;
    /// For each piece bar the enemy's flag, its place in reading order and the start that lacks it.
    fn lacking_each(&self) -> Vec<(usize, Self)>;
}

impl Spot for Position {
    fn key(&self) -> impl Hash + Eq + use<> {
        (self.board().cells().to_vec(), self.guard())
    }

    fn after_slide(&self, direction: Direction) -> Option<Self> {
        self.after_slide(direction)
    }

    fn won(&self) -> bool {
        self.won()
    }

    fn guard(&self) -> Option<u8> {
        self.guard()
    }

    fn score(&self) -> u64 {
        self.score()
    }

    fn lacking_each(&self) -> Vec<(usize, Self)> {
        let text = self.board().to_string();
        let cells: Vec<_> = text.split_inclusive([',', '/']).collect();
        let lacking = |place: usize| {
            let emptied = format!("0{}", cells[place].trim_start_matches(char::is_alphanumeric));
            let board = [&cells[..place], &[&emptied[..]], &cells[place + 1..]].concat().concat();
            (place, puzzle(&board).position().clone())
        };
        let is_piece = |&place: &usize| !cells[place].starts_with('0') && !cells[place].starts_with("EF");
        (0..cells.len()).filter(is_piece).map(lacking).collect()
    }
}

/// With the standard hasher, a search spends most of its time hashing.
#[derive(Default)]
struct Stir(u64);

impl Hasher for Stir {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    fn write_u64(&mut self, word: u64) {
        let product = u128::from(self.0 ^ word) * 0x9e37_79b9_7f4a_7c15;
        self.0 = product as u64 ^ (product >> u64::BITS) as u64;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

struct Room<S> {
    position: S,
    /// Where each move leads, in the order of `Direction::ALL`.
    doors: [Option<u32>; 4],
}

impl<S> Room<S> {
    fn doors(&self) -> impl Iterator<Item = (Direction, usize)> {
        (0..4).filter_map(|way| Some((Direction::ALL[way], self.doors[way]? as usize)))
    }
}

/// The rooms are in the order of their distance from the first.
pub struct Maze<S = Position> {
    rooms: Vec<Room<S>>,
    /// The fewest moves from each room to a win.
    to_win: Vec<Option<usize>>,
}

impl<S: Spot> Maze<S> {
    /// Every position that can be reached, or `None` if there are more than `most`.
    pub fn whole(start: &S, most: usize) -> Option<Self> {
        Some(Self::explore(start, |_, _| true, |_, rooms, _| rooms <= most))
            .filter(|maze| maze.size() <= most)
    }

    /// Only as much as holds every shortest win, if that takes no more than `longest` moves.
    pub fn near(start: &S, longest: usize) -> Self {
        Self::near_by(start, longest, |_, _| true)
    }

    /// The same with only the moves that `allows`, given the positions before and after.
    pub fn near_by(start: &S, longest: usize, allows: impl Fn(&S, &S) -> bool) -> Self {
        Self::explore(start, allows, |depth, _, wins| depth < longest && !wins)
    }

    /// Before each layer, `goes_on` is told its depth, the rooms so far, and whether one is a win.
    pub fn explore(
        start: &S,
        allows: impl Fn(&S, &S) -> bool,
        goes_on: impl Fn(usize, usize, bool) -> bool,
    ) -> Self {
        let mut rooms = Vec::with_capacity(256);
        let mut numbers = HashMap::with_capacity_and_hasher(256, BuildHasherDefault::<Stir>::default());
        rooms.push(Room { position: start.clone(), doors: [None; 4] });
        numbers.insert(start.key(), 0);
        let (mut layer, mut depth, mut wins) = (0..1, 0, start.won());
        while !layer.is_empty() && goes_on(depth, rooms.len(), wins) {
            for from in layer.clone() {
                for direction in Direction::ALL {
                    let Some(position) = rooms[from].position.after_slide(direction) else { continue };
                    if !allows(&rooms[from].position, &position) {
                        continue;
                    }
                    let to = *numbers.entry(position.key()).or_insert(rooms.len() as u32);
                    if to as usize == rooms.len() {
                        wins |= position.won();
                        rooms.push(Room { position, doors: [None; 4] });
                    }
                    rooms[from].doors[direction as usize] = Some(to);
                }
            }
            (layer, depth) = (layer.end..rooms.len(), depth + 1);
        }
        Self { to_win: if wins { distances(&rooms) } else { vec![None; rooms.len()] }, rooms }
    }

    /// How many positions it has.
    pub fn size(&self) -> usize {
        self.rooms.len()
    }

    /// Each position, with the length of its shortest win.
    pub fn positions(&self) -> impl Iterator<Item = (&S, Option<usize>)> {
        self.rooms.iter().map(|room| &room.position).zip(self.to_win.iter().copied())
    }

    /// The length of the shortest win.
    pub fn par(&self) -> Option<usize> {
        self.to_win[0]
    }

    /// The same after some legal moves.
    pub fn par_after(&self, moves: &[Direction]) -> Option<usize> {
        let step = |room: u32, &way: &Direction| self.rooms[room as usize].doors[way as usize];
        self.to_win[moves.iter().try_fold(0, step)? as usize]
    }

    /// Every shortest win.
    pub fn lines(&self) -> Vec<Route> {
        let Some(par) = self.par() else { return Vec::new() };
        let mut lines = vec![(Route::new(), 0)];
        for left in (0..par).rev() {
            let mut longer = Vec::new();
            for (line, room) in lines {
                let doors = self.rooms[room].doors().filter(|door| self.to_win[door.1] == Some(left));
                longer.extend(doors.map(|(way, to)| ([&line[..], &[way]].concat(), to)));
            }
            lines = longer;
        }
        lines.into_iter().map(|(line, _)| line).collect()
    }

    /// The places of the pieces, bar the enemy's flag, without which the shortest wins would be just the same.
    pub fn idle_pieces(&self) -> Vec<usize> {
        self.spare_pieces(|lines, without| without == lines)
    }

    /// Those without which the shortest wins still win, and are `alike` to the shortest wins that there are then.
    pub fn spare_pieces(&self, alike: fn(&[Route], &[Route]) -> bool) -> Vec<usize> {
        let (lines, par) = (self.lines(), self.par().unwrap_or(0));
        let wins = |start: &S, line: &Route| {
            line.iter()
                .try_fold(start.clone(), |spot, &way| spot.after_slide(way))
                .is_some_and(|end| end.won())
        };
        let is_spare = |start: &S| {
            lines.iter().all(|line| wins(start, line)) && alike(&lines, &Self::near(start, par).lines())
        };
        let starts = self.rooms[0].position.lacking_each().into_iter();
        starts.filter(|(_, start)| is_spare(start)).map(|(place, _)| place).collect()
    }

    /// Minus the binary logarithm of the chance that the noisy player wins within `moves`. The maze is whole.
    pub fn difficulty(&self, moves: usize) -> f64 {
        (1.0 / self.chance(moves, |room, direction, to| self.noisy_weight(room, direction, to))).log2()
    }

    /// The chance that random swipes win within `moves`. The maze is whole.
    pub fn luck(&self, moves: usize) -> f64 {
        self.chance(moves, |_, _, _| 1.0)
    }

    /// The chance of a win within `moves`, for a player who takes each door in proportion to its weight.
    fn chance(&self, moves: usize, weight: impl Fn(usize, Direction, usize) -> f64) -> f64 {
        let (mut shares, mut won) = (vec![0.0; self.size()], 0.0);
        shares[0] = 1.0;
        for left in (1..=moves).rev() {
            let mut next = vec![0.0; self.size()];
            for (room, &share) in shares.iter().enumerate() {
                if share == 0.0 || self.to_win[room].is_none_or(|least| least > left) {
                    continue;
                }
                let mut weights = [0.0; 4];
                self.rooms[room].doors().for_each(|(way, to)| weights[way as usize] = weight(room, way, to));
                let all = weights.iter().sum::<f64>().max(1.0);
                for (way, to) in self.rooms[room].doors() {
                    let sum = if self.to_win[to] == Some(0) { &mut won } else { &mut next[to] };
                    *sum += share * weights[way as usize] / all;
                }
            }
            shares = next;
        }
        won
    }

    fn noisy_weight(&self, room: usize, direction: Direction, to: usize) -> f64 {
        if let Some(left @ 1..=SIGHT) = self.to_win[room] {
            return f64::from(u8::from(self.to_win[to] == Some(left - 1)));
        }
        let before = &self.rooms[room].position;
        let after = before.after_slide(direction).expect("a door is a legal move");
        let greed = if after.score() > before.score() { GREED } else { 1.0 };
        match (before.guard(), after.guard()) {
            (_, Some(0)) => 0.0,
            (Some(_), None) => greed * HOMESICKNESS,
            _ => greed,
        }
    }
}

/// Spreads backward from the wins. Most doors lead to later rooms, so a few sweeps settle it.
fn distances<S: Spot>(rooms: &[Room<S>]) -> Vec<Option<usize>> {
    let mut to_win: Vec<_> = rooms.iter().map(|room| room.position.won().then_some(0)).collect();
    let mut is_settled = false;
    while !is_settled {
        is_settled = true;
        for (number, room) in rooms.iter().enumerate().rev() {
            for to in &room.doors {
                let Some(onward) = to.and_then(|to| to_win[to as usize]) else { continue };
                if to_win[number].is_none_or(|known| onward + 1 < known) {
                    (to_win[number], is_settled) = (Some(onward + 1), false);
                }
            }
        }
    }
    to_win
}
