//! A puzzle's positions and the moves between them, found with the engine alone. It shares nothing
//! with the coach's solver, so each checks the other.

use flag2048::{Direction, Game, Position, Status};
use std::collections::HashMap;

/// The moves of one win.
pub type Route = Vec<Direction>;

/// How far ahead the noisy player sees a win.
const SIGHT: usize = 2;
/// How many times likelier it is to make a move that scores, and one that brings its flag home.
const GREED: f64 = 3.0;
const HOMESICKNESS: f64 = 2.0;

/// The puzzle on a board.
pub fn puzzle(board: &str) -> Game {
    Game::new(&format!("spawn=off&board={board}")).expect("the board is a battle's")
}

struct Room {
    position: Position,
    /// Where each legal move leads.
    doors: Vec<(Direction, usize)>,
}

/// The rooms are in the order of their distance from the first.
pub struct Maze {
    rooms: Vec<Room>,
    /// The fewest moves from each room to a win.
    to_win: Vec<Option<usize>>,
}

impl Maze {
    /// Every position that can be reached, or `None` if there are more than `most`.
    pub fn whole(start: &Position, most: usize) -> Option<Self> {
        Some(Self::explore(start, |_, rooms, _| rooms <= most)).filter(|maze| maze.size() <= most)
    }

    /// Only as much as holds every shortest win, if that takes no more than `longest` moves.
    pub fn near(start: &Position, longest: usize) -> Self {
        let mut par = longest;
        Self::explore(start, |depth, _, wins| {
            par = if wins { par.min(depth) } else { par };
            depth < par
        })
    }

    /// Before each layer, `goes_on` is told its depth, the rooms so far, and whether one is a win.
    fn explore(start: &Position, mut goes_on: impl FnMut(usize, usize, bool) -> bool) -> Self {
        let key = |position: &Position| (position.board().cells().to_vec(), position.guard());
        let mut rooms = vec![Room { position: start.clone(), doors: Vec::new() }];
        let (mut numbers, mut layer, mut depth) = (HashMap::from([(key(start), 0)]), 0..1, 0);
        while !layer.is_empty()
            && goes_on(depth, rooms.len(), rooms[layer.clone()].iter().any(|room| room.position.won()))
        {
            for from in layer.clone() {
                for direction in Direction::ALL {
                    let Some(position) = rooms[from].position.after_slide(direction) else { continue };
                    let to = *numbers.entry(key(&position)).or_insert(rooms.len());
                    if to == rooms.len() {
                        rooms.push(Room { position, doors: Vec::new() });
                    }
                    rooms[from].doors.push((direction, to));
                }
            }
            (layer, depth) = (layer.end..rooms.len(), depth + 1);
        }
        Self { to_win: distances(&rooms), rooms }
    }

    /// How many positions it has.
    pub fn size(&self) -> usize {
        self.rooms.len()
    }

    /// Each position, with the length of its shortest win.
    pub fn positions(&self) -> impl Iterator<Item = (&Position, Option<usize>)> {
        self.rooms.iter().map(|room| &room.position).zip(self.to_win.iter().copied())
    }

    /// The length of the shortest win.
    pub fn par(&self) -> Option<usize> {
        self.to_win[0]
    }

    /// The same after some legal moves.
    pub fn par_after(&self, moves: &[Direction]) -> Option<usize> {
        let step = |room: usize, way| Some(self.rooms[room].doors.iter().find(|door| door.0 == way)?.1);
        self.to_win[moves.iter().copied().try_fold(0, step)?]
    }

    /// Every shortest win.
    pub fn lines(&self) -> Vec<Route> {
        let Some(par) = self.par() else { return Vec::new() };
        let mut lines = vec![(Route::new(), 0)];
        for left in (0..par).rev() {
            let onward = |(line, room): &(Route, usize)| {
                let doors = self.rooms[*room].doors.iter().filter(|door| self.to_win[door.1] == Some(left));
                doors.map(|&(way, to)| ([&line[..], &[way]].concat(), to)).collect::<Vec<_>>()
            };
            lines = lines.iter().flat_map(onward).collect();
        }
        lines.into_iter().map(|(line, _)| line).collect()
    }

    /// The pieces, bar the enemy's flag, without which the shortest wins would be just the same.
    pub fn idle_pieces(&self) -> Vec<String> {
        let (start, lines) = (&self.rooms[0].position, self.lines());
        let text = start.board().to_string();
        let cells: Vec<_> = text.split_inclusive([',', '/']).collect();
        let is_idle = |&place: &usize| {
            let emptied = format!("0{}", cells[place].trim_start_matches(char::is_alphanumeric));
            let board = [&cells[..place], &[&emptied[..]], &cells[place + 1..]].concat().concat();
            Self::near(puzzle(&board).position(), self.par().unwrap_or(0)).lines() == lines
        };
        let pieces =
            (0..cells.len()).filter(|&at| !cells[at].starts_with('0') && !cells[at].starts_with("EF"));
        pieces.filter(is_idle).map(|place| cells[place].trim_end_matches([',', '/']).to_owned()).collect()
    }

    /// Minus the binary logarithm of the chance that the noisy player wins within `moves`. The maze is whole.
    pub fn difficulty(&self, moves: usize) -> f64 {
        let choices: Vec<_> = (0..self.size()).map(|room| self.choices(room)).collect();
        let won: Vec<_> = self.to_win.iter().map(|&left| f64::from(u8::from(left == Some(0)))).collect();
        let mut chances = won.clone();
        for _ in 0..moves {
            let onward =
                |room: usize| choices[room].iter().map(|&(to, odds)| odds * chances[to]).sum::<f64>();
            chances = (0..self.size()).map(|room| won[room] + onward(room)).collect();
        }
        (1.0 / chances[0]).log2()
    }

    /// Where the noisy player goes from a room, each with its chance.
    fn choices(&self, room: usize) -> Vec<(usize, f64)> {
        let Room { position: before, doors } = &self.rooms[room];
        let weight = |direction, to: usize| {
            let after = before.after_slide(direction).expect("a door is a legal move");
            match self.to_win[room] {
                Some(left @ 1..=SIGHT) => f64::from(u8::from(self.to_win[to] == Some(left - 1))),
                _ if after.status() == Status::Captured => 0.0,
                _ => {
                    let comes_home = before.guard().is_some() && after.guard().is_none();
                    let greed = if after.score() > before.score() { GREED } else { 1.0 };
                    greed * if comes_home { HOMESICKNESS } else { 1.0 }
                }
            }
        };
        let weights: Vec<_> = doors.iter().map(|&(direction, to)| (to, weight(direction, to))).collect();
        let all = weights.iter().map(|(_, weight)| weight).sum::<f64>().max(1.0);
        weights.into_iter().map(|(to, weight)| (to, weight / all)).collect()
    }
}

/// Spreads backward from the wins, a move at a time.
fn distances(rooms: &[Room]) -> Vec<Option<usize>> {
    let mut to_win: Vec<_> = rooms.iter().map(|room| room.position.won().then_some(0)).collect();
    for moves in 0.. {
        let is_next = |&room: &usize| {
            to_win[room].is_none() && rooms[room].doors.iter().any(|door| to_win[door.1] == Some(moves))
        };
        let layer: Vec<_> = (0..rooms.len()).filter(is_next).collect();
        if layer.is_empty() {
            break;
        }
        layer.into_iter().for_each(|room| to_win[room] = Some(moves + 1));
    }
    to_win
}
