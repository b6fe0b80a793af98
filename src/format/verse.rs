//! 2048Verse replays (`.vrs`), in and out: `ROWSxCOLUMNS-TAG_`, then three digits a record.

use super::scanner::Scanner;
use super::{board_text, characters, record};
use crate::engine::board::{Board, Cell, Size};
use crate::engine::direction::Direction;
use crate::engine::game::{Game, Impossible, Scripted, Start};
use crate::engine::mode::Mode;
use crate::engine::position::Position;
use crate::engine::rules::Rules;
use crate::engine::setup::Setup;
use crate::error::{Error, ErrorKind, Result};

/// The 128 digits, as runs of characters.
const DIGIT_RUNS: [(u8, u8); 6] = [(b'0', 10), (b'a', 26), (b'A', 26), (0xc0, 64), (0xa4, 1), (0xbe, 1)];
const UNKNOWN_TIME: usize = 0x7ff << 10;
const STARTING_TILES: usize = 2;

fn digits() -> Vec<u8> {
    DIGIT_RUNS.into_iter().flat_map(|(first, count)| (0..count).map(move |step| first + step)).collect()
}

fn fault(kind: ErrorKind, index: usize) -> Error {
    kind.error().number("record", index + 1)
}

/// 2048Verse's own files have one byte for each digit. Any other copy, like our export, is text.
pub(super) fn read(text: &str, file: &[u8]) -> Result<Game> {
    match text.contains(char::REPLACEMENT_CHARACTER) {
        true => read_digits(&file.iter().copied().map(char::from).collect::<String>()),
        false => read_digits(text),
    }
}

fn read_digits(text: &str) -> Result<Game> {
    let header = text.split_once('_').and_then(|(header, records)| {
        let mut scanner = Scanner::new(header);
        let size = board_text::size(&scanner.word(|c| c != '-'))?;
        scanner.eat("-").then_some((size, records))
    });
    let (size, records) =
        header.ok_or_else(|| ErrorKind::VerseHeader.error().quote("found", characters::trim(text)))?;
    let count = Scanner::new(records).count().div_ceil(3).max(STARTING_TILES);
    record::check_length(count - STARTING_TILES)?;

    let mut values = [None; 256];
    for (value, digit) in digits().into_iter().enumerate() {
        values[usize::from(digit)] = Some(value);
    }
    let (mut scanner, rules) = (Scanner::new(records), Rules::of(Mode::Classic, size));
    let mut board = Board::empty(size);
    for index in 0..STARTING_TILES {
        let spawn = read_record(&mut scanner, &values, size, index)?.spawn();
        if board.places[spawn.place].replace(spawn.tile).is_some() {
            return Err(fault(ErrorKind::VerseCell, index));
        }
    }
    let mut position = Position::given(rules, board.clone(), 0);
    let (mut script, mut moves) = (Vec::new(), Vec::new());
    for index in STARTING_TILES..count {
        let step = read_record(&mut scanner, &values, size, index)?;
        step.play(&mut position).map_err(|half| match half {
            Impossible::Move => fault(ErrorKind::VerseMove, index),
            Impossible::Spawn => fault(ErrorKind::VerseCell, index),
        })?;
        script.push(step);
        moves.push(step.direction);
    }
    let setup = Setup::given(rules, None, board)?;
    Game::restore(Start { setup, score: 0, script }.with_made_up_seed(), &moves)
}

fn read_record(
    scanner: &mut Scanner,
    values: &[Option<usize>],
    size: Size,
    index: usize,
) -> Result<Scripted> {
    let mut bits = 0;
    for _ in 0..3 {
        let c = scanner.next().ok_or_else(|| fault(ErrorKind::VerseCut, index))?;
        let value = values.get(c as usize).copied().flatten();
        bits = bits << 7
            | value.ok_or_else(|| fault(ErrorKind::VerseDigit, index).quote("found", &c.to_string()))?;
    }
    if bits & 8 != 0 {
        return Err(fault(ErrorKind::VerseValue, index));
    }
    let place =
        size.index((bits >> 7 & 7, bits >> 4 & 7)).ok_or_else(|| fault(ErrorKind::VerseCell, index))?;
    Ok(Scripted { direction: Direction::from_bits(bits as u8), place: place as u8, four: bits & 4 != 0 })
}

impl Game {
    /// The game up to its position, as a 2048Verse replay. That format holds only classic games
    /// that start with two tiles of 2 or 4.
    pub fn export_verse(&self) -> Result<String> {
        record::check_length(self.played().len())?;
        let mut game = self.clone();
        game.seek(0);
        let start = game.position();
        let (size, digits) = (start.rules.size, digits());
        let tiles = start.board.cells().iter().flatten().count();
        let dealt = tiles == STARTING_TILES && start.board.largest_plain() <= 4 && start.score == 0;
        if start.rules.mode != Mode::Classic || !dealt {
            return Err(ErrorKind::VerseUnfit.error());
        }
        let mut text = format!("{size}-1_");
        let mut push = |direction: Direction, (row, column): Cell, value: u64| {
            let bits =
                UNKNOWN_TIME | row << 7 | column << 4 | usize::from(value == 4) << 2 | direction as usize;
            for shift in [14, 7, 0] {
                text.push(digits[bits >> shift & 127].into());
            }
        };
        for (place, tile) in start.board.cells().iter().enumerate() {
            if let Some(tile) = tile {
                push(Direction::Up, size.cell(place), tile.value());
            }
        }
        for _ in self.played() {
            if let Some((direction, (cell, tile))) =
                game.redo().and_then(|step| Some((step.direction, step.landed()?)))
            {
                push(direction, cell, tile.value());
            }
        }
        Ok(text)
    }
}
