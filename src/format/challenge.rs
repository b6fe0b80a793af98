//! One side of a race: a player's result on some tiles, as a link tells it.

use super::bytes::{Reader, Version, Writer};
use super::envelope::checksum;
use super::keys::Word;
use super::{characters, options};
use crate::engine::game::{Game, Start};
use crate::engine::objective::{Figure, Objective};
use crate::error::{ErrorKind, Result};
use crate::{Direction, Status};
use base64ct::{Base64UrlUnpadded, Encoding};
use std::cmp::Ordering;

/// The keys of one side's figure, its help, its enemies beaten and its name.
pub(super) type Keys = [&'static str; 4];
/// Those of whoever sends the link.
pub(super) const SENDER: Keys = ["beat", "assisted", "beaten", options::NAMES[0]];
/// In a reply, those of the challenge that it answers.
pub(super) const ANSWERED: Keys = ["answers", "answers-assisted", "answers-beaten", options::NAMES[1]];
pub(super) const MOVES: &str = "moves";

/// The figure of a battle that was lost.
const LOST: &str = "none";
/// JavaScript's numbers are exact below this.
const LARGEST_FIGURE: u64 = 1 << 53;
const LONGEST_NAME: usize = 20;
/// A longer game is sent as its figure alone.
const MOST_MOVES: usize = 2000;

/// What somebody has done on the same tiles.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Challenge {
    /// The figure to beat.
    pub beat: Figure,
    /// Whether they had help.
    pub assisted: bool,
    /// In a lost battle, the enemies that they beat. Links of release 1.2 don't say.
    pub beaten: Option<usize>,
    /// Their nickname, or nothing.
    pub name: String,
    /// Their moves, or none if those were not sent.
    pub moves: Vec<Direction>,
}

impl Challenge {
    /// That of a game up to its position.
    pub fn of(game: &Game, assisted: bool, name: &str) -> Self {
        let (end, moves) = (game.position(), game.played());
        let beat = end.rules.objective().figure(end.score, end.moves, end.won);
        let moves = if moves.len() <= MOST_MOVES { moves.to_vec() } else { Vec::new() };
        Self { beat, assisted, beaten: beat.is_none().then_some(end.beaten), name: nickname(name), moves }
    }

    /// `Greater` if this side has done better. Two lost battles rank by their enemies beaten, if both are known.
    pub fn rank(&self, other: &Self, objective: Objective) -> Ordering {
        let by_beaten =
            self.beaten.zip(other.beaten).map_or(Ordering::Equal, |(ours, theirs)| ours.cmp(&theirs));
        objective.rank(self.beat, other.beat).then(by_beaten)
    }

    /// Reads one side from a link's values, if it has a figure. Only a battle can be lost.
    pub(super) fn read<'a>(
        [figure, assisted, beaten, name]: Keys,
        get: &dyn Fn(&str) -> Option<&'a str>,
        is_battle: bool,
    ) -> Result<Option<Self>> {
        let Some(text) = get(figure) else { return Ok(None) };
        let beat = characters::number(text).filter(|&beat| beat < LARGEST_FIGURE);
        if beat.is_none() && !(is_battle && text.eq_ignore_ascii_case(LOST)) {
            return Err(ErrorKind::BadChallenge.error().quote("found", text));
        }
        let beaten =
            get(beaten).and_then(characters::number).filter(|&count| beat.is_none() && count < 1 << 29);
        Ok(Some(Self {
            beat,
            assisted: get(assisted).is_some_and(|text| bool::from_word(text) != Some(false)),
            beaten: beaten.map(|count| count as usize),
            name: nickname(get(name).unwrap_or_default()),
            moves: Vec::new(),
        }))
    }

    /// One side's part of a link, without its moves. Each pair has an `&` before it.
    pub(super) fn spell(&self, [figure, assisted, beaten, name]: Keys) -> String {
        let pairs = [
            (figure, Some(self.beat.map_or(LOST.to_owned(), |beat| beat.to_string()))),
            (assisted, self.assisted.then(|| true.word().to_owned())),
            (beaten, self.beaten.map(|count| count.to_string())),
            (name, (!self.name.is_empty()).then(|| options::escaped(&self.name))),
        ];
        pairs.into_iter().filter_map(|(key, value)| Some(format!("&{key}={}", value?))).collect()
    }

    /// The same for its moves: in base64, as a record packs them, and then their checksum.
    pub(super) fn spell_moves(&self) -> String {
        let mut out = Writer::default();
        out.moves(&self.moves);
        out.bytes(&checksum(out.as_bytes()).to_le_bytes());
        let text = Base64UrlUnpadded::encode_string(out.as_bytes());
        if self.moves.is_empty() { String::new() } else { format!("&{MOVES}={text}") }
    }

    /// Takes the moves of that text.
    pub(super) fn read_moves(&mut self, text: &str) -> Result<()> {
        // Markdown escapes `_` and `-`.
        let mut digits = Vec::from_iter(text.bytes().filter(|&byte| byte != b'\\'));
        let bytes = Base64UrlUnpadded::decode_in_place(&mut digits).unwrap_or_default();
        let whole = bytes.split_last_chunk().filter(|(moves, sum)| **sum == checksum(moves).to_le_bytes());
        let moves = whole.and_then(|(moves, _)| Reader::new(moves, Version::LATEST).moves().ok());
        let moves = moves.ok_or_else(|| ErrorKind::MovesChanged.error())?;
        if moves.len() > MOST_MOVES {
            return Err(ErrorKind::TooManyMoves.error());
        }
        self.moves = moves;
        Ok(())
    }

    /// The game of its moves, if it has any and they give its figure from this start.
    pub(crate) fn game(&self, start: &Start) -> Option<Game> {
        let game = Game::restore(start.clone(), &self.moves).ok().filter(|_| !self.moves.is_empty())?;
        let Self { beat, beaten, .. } = Self::of(&game, false, "");
        let is_told = beat.is_some() || game.position().status() != Status::Playing;
        (is_told && beat == self.beat && self.beaten.is_none_or(|count| Some(count) == beaten))
            .then_some(game)
    }

    /// Leaves its moves out, unless they give its figure.
    pub(crate) fn check_moves(&mut self, start: &Start) -> Result<()> {
        if self.moves.is_empty() || self.game(start).is_some() {
            return Ok(());
        }
        self.moves.clear();
        Err(ErrorKind::MovesDiffer.error())
    }
}

/// A name within its limit, and with nothing that could break a line or turn the words around it.
fn nickname(text: &str) -> String {
    let is_shown = |c: &char| !matches!(c, ..' ' | '\u{7f}'..='\u{9f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let name: String = characters::trim(text).chars().filter(is_shown).take(LONGEST_NAME).collect();
    characters::trim(&name).to_owned()
}
