//! The rules of a battle, written for clarity and sharing no code with the engine.

use flag2048::{Cell, Direction, Game};
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Piece {
    Tile(u64),
    Flag(u64),
    Bomb,
    Enemy(u64),
    Mine,
    EnemyFlag(u64),
}
use Piece::*;

impl Piece {
    pub fn read(text: &str) -> Option<Self> {
        let (mark, number) = text.split_at(text.find(|c: char| c.is_ascii_digit()).unwrap_or(text.len()));
        match (mark, number.parse().unwrap_or(0)) {
            ("", 0) => None,
            ("", value) => Some(Tile(value)),
            ("F", value) => Some(Flag(value)),
            ("E", value) => Some(Enemy(value)),
            ("EF", value) => Some(EnemyFlag(value)),
            ("M", _) => Some(Mine),
            ("B", _) => Some(Bomb),
            _ => panic!("{text} is no piece"),
        }
    }
}

pub type Pieces = BTreeMap<Cell, Piece>;

pub fn pieces_of(game: &Game) -> Pieces {
    let mut pieces = Pieces::new();
    for (row, text) in game.position().board().to_string().split('/').enumerate() {
        let cells = text.split(',').enumerate();
        pieces.extend(cells.filter_map(|(column, text)| Some(((row, column), Piece::read(text)?))));
    }
    pieces
}

/// A merge or a fight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Meeting {
    pub name: &'static str,
    pub left: Option<Piece>,
    pub beaten: Option<u64>,
}

fn meeting(nearer_the_wall: Piece, behind: Piece) -> Option<Meeting> {
    let (name, left, beaten) = match (nearer_the_wall, behind) {
        (Tile(a), Tile(b)) if a == b => ("merge", Some(Tile(a + b)), None),
        (Tile(a), Enemy(b)) | (Enemy(b), Tile(a)) if a > b => ("capture", Some(Tile(a)), Some(b)),
        (Tile(a), Enemy(b)) | (Enemy(b), Tile(a)) if a == b => ("trade", None, Some(b)),
        (Bomb, Enemy(b)) | (Enemy(b), Bomb) => ("bomb", None, Some(b)),
        (Mine, Tile(2)) => ("mine", Some(Tile(2)), None),
        (Mine, Bomb) => ("bomb", None, None),
        (EnemyFlag(goal), Tile(a)) if a >= goal => ("flag", Some(Tile(a)), None),
        _ => return None,
    };
    Some(Meeting { name, left, beaten })
}

/// Where a piece came from and stopped, and what came of it if it ran into another.
pub type Journey = (Cell, Cell, Option<Meeting>);

#[derive(Clone, Debug)]
pub struct Battle {
    size: (usize, usize),
    goal: u64,
    fours: f64,
    spawn: bool,
    elapsed: usize,
    takes_prisoners: bool,
    /// The first lands first.
    pub prisoners: Vec<u64>,
    /// Only on ground.
    pub next_enemy: Option<u64>,
    pub pieces: Pieces,
    /// The moves that the flag has left, while it is away.
    pub countdown: Option<u8>,
    pub score: u64,
    pub beaten: usize,
    pub won: bool,
}

impl Battle {
    /// The start of a game. Only its first board, and the first enemy of a ground, are taken from the engine.
    pub fn new(options: &str) -> Self {
        let value = |key: &str| options.split('&').find_map(|pair| pair.strip_prefix(key)?.strip_prefix('='));
        let number = |key, default| value(key).map_or(default, |text| text.parse::<usize>().unwrap());
        let game = Game::new(options).unwrap();
        let (size, pieces) = (game.position().board().size(), pieces_of(&game));
        let goal =
            pieces.values().find_map(|piece| if let EnemyFlag(goal) = piece { Some(*goal) } else { None });
        let mut battle = Self {
            size: (size.rows(), size.columns()),
            goal: goal.unwrap(),
            fours: number("fours", 10) as f64 / 100.0,
            spawn: value("spawn") != Some("off"),
            elapsed: number("elapsed", 0),
            takes_prisoners: value("prisoners").or(value("ground")) == Some("on"),
            prisoners: value("queue")
                .iter()
                .flat_map(|text| text.split(','))
                .map(|it| it.parse().unwrap())
                .collect(),
            next_enemy: value("next-enemy")
                .map(|text| text.parse().unwrap())
                .or(value("ground").map(|_| game.position().next_enemy().unwrap())),
            pieces,
            countdown: None,
            score: 0,
            beaten: 0,
            won: false,
        };
        battle.countdown = battle.flag_is_away().then_some(number("countdown", 3) as u8);
        battle
    }

    pub fn flag(&self) -> Option<Cell> {
        self.pieces.iter().find(|(_, piece)| matches!(piece, Flag(_))).map(|(cell, _)| *cell)
    }

    fn flag_is_away(&self) -> bool {
        self.flag().is_some_and(|cell| cell != (0, 0))
    }

    pub fn best_tile(&self) -> u64 {
        self.pieces.values().map(|piece| if let Tile(value) = piece { *value } else { 0 }).max().unwrap_or(0)
    }

    /// Each line's cells, from the wall that the pieces move toward.
    fn lines(&self, direction: Direction) -> Vec<Vec<Cell>> {
        let (rows, columns) = self.size;
        let mut lines: Vec<Vec<Cell>> = match direction {
            Direction::Left | Direction::Right => {
                (0..rows).map(|row| (0..columns).map(|column| (row, column)).collect()).collect()
            }
            Direction::Up | Direction::Down => {
                (0..columns).map(|column| (0..rows).map(|row| (row, column)).collect()).collect()
            }
        };
        if matches!(direction, Direction::Right | Direction::Down) {
            lines.iter_mut().for_each(|line| line.reverse());
        }
        lines
    }

    /// The battle after a slide and before anything lands, or `None` if that is no move.
    pub fn slide(&self, direction: Direction) -> Option<(Self, Vec<Journey>)> {
        let (mut next, mut journeys) = (Self { pieces: Pieces::new(), ..self.clone() }, Vec::new());
        for line in self.lines(direction) {
            // A piece that stands still starts a stretch of its own.
            for stretch in
                line.chunk_by(|_, cell| !matches!(self.pieces.get(cell), Some(Mine | EnemyFlag(_))))
            {
                let queue: Vec<_> =
                    stretch.iter().filter_map(|cell| Some((*cell, *self.pieces.get(cell)?))).collect();
                let (mut rest, mut filled) = (&queue[..], 0);
                while let [(from, piece), behind @ ..] = rest {
                    let (to, mut left) = (stretch[filled], Some(*piece));
                    journeys.push((*from, to, None));
                    rest = behind;
                    if let Some(met) = behind.first().and_then(|(_, second)| meeting(*piece, *second)) {
                        journeys.push((behind[0].0, to, Some(met)));
                        (left, rest) = (met.left, &behind[1..]);
                        next.count(met);
                    }
                    next.pieces.extend(left.map(|piece| (to, piece)));
                    filled += usize::from(left.is_some());
                }
            }
        }
        if self.won || self.countdown == Some(0) || next.pieces == self.pieces {
            return None;
        }
        next.elapsed += 1;
        let captured = |(_, to, met): &Journey| Some((*to, met.filter(|met| met.name == "capture")?.beaten?));
        let by_cell = BTreeMap::from_iter(journeys.iter().filter_map(captured));
        next.prisoners.extend(by_cell.into_values().filter(|_| self.takes_prisoners));
        next.countdown =
            (next.flag_is_away() && !next.won).then(|| self.countdown.map_or(3, |left| left - 1));
        journeys.retain(|(from, to, _)| from != to);
        Some((next, journeys))
    }

    fn count(&mut self, met: Meeting) {
        if let ("merge", Some(Tile(value))) = (met.name, met.left) {
            self.score += value;
        }
        self.score += met.beaten.unwrap_or(0);
        self.beaten += usize::from(met.beaten.is_some());
        self.won |= met.name == "flag";
    }

    fn is_enemys_turn(&self, elapsed: usize) -> bool {
        elapsed.is_multiple_of(if self.next_enemy.is_some() { 4 } else { 8 })
    }

    pub fn moves_to_enemy(&self) -> Option<usize> {
        (1..=8).find(|more| self.spawn && !self.won && self.is_enemys_turn(self.elapsed + more))
    }

    /// Returns whether the piece was a prisoner.
    pub fn land(&mut self, cell: Cell, piece: Piece) -> bool {
        self.pieces.insert(cell, piece);
        let is_prisoner = matches!(piece, Tile(_)) && !self.prisoners.is_empty();
        self.prisoners.drain(..usize::from(is_prisoner));
        is_prisoner
    }

    /// The numbers that an enemy may have on ground.
    pub fn enemies_on_ground(&self) -> &'static [u64] {
        match self.goal {
            ..=32 => &[4],
            64 => &[4, 8],
            128 => &[8, 16],
            256 => &[16, 32],
            512 => &[16, 32, 64],
            _ => &[32, 64, 128],
        }
    }

    /// All that can land after a slide, each with its chance.
    pub fn landings(&self) -> Vec<(Cell, Piece, f64)> {
        if self.won || !self.spawn {
            return Vec::new();
        }
        let mut arrivals = vec![(Tile(2), 1.0 - self.fours), (Tile(4), self.fours)];
        if !self.is_enemys_turn(self.elapsed) {
            arrivals = self.prisoners.first().map_or(arrivals, |&value| vec![(Tile(value), 1.0)]);
        } else if let Some(value) = self.next_enemy {
            arrivals = vec![(Enemy(value), 1.0)];
        } else {
            let k = self.elapsed / 8 - 1;
            let top = (4 << (k / 3)).min(self.goal / 4).max(4);
            let values: Vec<u64> = (2..40).map(|power| 1 << power).filter(|&value| value <= top).collect();
            arrivals = values.iter().map(|&value| (Enemy(value), 1.0 / values.len() as f64)).collect();
        }
        let mut cells = self.lines(Direction::Left).concat();
        cells.retain(|cell| !self.pieces.contains_key(cell));
        let is_road = |&(row, column): &Cell| match self.flag() {
            Some((0, flag)) => row == 0 && column < flag,
            Some((flag, 0)) => column == 0 && row < flag,
            _ => false,
        };
        if !cells.iter().all(is_road) {
            cells.retain(|cell| !is_road(cell));
        }
        let share = 1.0 / cells.len() as f64;
        cells
            .iter()
            .flat_map(|&cell| arrivals.iter().map(move |&(piece, odds)| (cell, piece, odds * share)))
            .collect()
    }

    pub fn status(&self) -> &'static str {
        if self.won {
            "won"
        } else if self.countdown == Some(0) {
            "captured"
        } else if Direction::ALL.into_iter().all(|direction| self.slide(direction).is_none()) {
            "stuck"
        } else {
            "playing"
        }
    }

    /// The chance that best play after this move gets the flag home in time, or takes the enemy's.
    pub fn rescue_chance(&self, direction: Direction) -> f64 {
        let Some((slid, _)) = self.slide(direction) else { return 0.0 };
        let best =
            |next: &Self| Direction::ALL.into_iter().map(|to| next.rescue_chance(to)).fold(0.0, f64::max);
        let after = |(cell, piece, odds): (Cell, Piece, f64)| {
            let mut next = slid.clone();
            next.land(cell, piece);
            odds * best(&next)
        };
        match slid.countdown {
            None => 1.0,
            Some(0) => 0.0,
            Some(_) if self.spawn => slid.landings().into_iter().map(after).sum(),
            Some(_) => best(&slid),
        }
    }
}
