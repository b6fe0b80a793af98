//! The part of an entry that releases add to. Each field has a tag, and is left out while it has its default.

use super::lineage::Lineage;
use crate::error::Result;
use crate::format::bytes::{Fields, Reader, Version, Writer};
use crate::format::challenge::Challenge;
use crate::format::record::MOST_MOVES;
use crate::{Direction, Mode};

// A tag is never given another meaning.
const UNTOUCHED: u64 = 1;
const INHERITED_WIN: u64 = 2;
const SHELF: u64 = 3;
const TIME_PLAYED: u64 = 4;
const BEST_BEFORE: u64 = 5;
const BEAT: u64 = 7;
const REVIEW: u64 = 8;
const LINEAGE: u64 = 9;
const BEAT_MARKS: u64 = 10;
const BEATEN: u64 = 11;
const REVIEWED_MOVES: u64 = 12;
const EARLIER: u64 = 13;
const COURSE: u64 = 14;
const RETRIES: u64 = 15;
const PAR: u64 = 16;
const BETWEEN_TRIES: u64 = 17;
const WATCHED: u64 = 18;
const NO_GROUND: u64 = 19;
const RIVALS: u64 = 20;

// The marks of a figure to beat.
const A_LOSS: u64 = 1;
const ASSISTED: u64 = 2;
/// A game answers so many friends at once.
const MOST_CHALLENGES: usize = 100;

/// Whether a game is still wanted. A deletion is a change like any other, so no older copy undoes it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shelf {
    /// It is in My games.
    #[default]
    Kept,
    /// It is whole, and can be brought back.
    Deleted,
    /// Its moves are gone for good.
    Erased,
}

/// What a review found in a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReviewNote {
    /// In tenths of a percent.
    pub accuracy: usize,
    /// The numbers of the moves that are still to be practised.
    pub missed: Vec<usize>,
}

impl ReviewNote {
    /// Takes the accuracy in percent. Numbers that no game has are left out.
    pub fn new(percent: f64, mut missed: Vec<usize>) -> Self {
        missed.retain(|&number| number <= MOST_MOVES);
        Self { accuracy: ((percent * 10.0 + 0.5) as usize).min(1000), missed }
    }

    /// The accuracy in percent.
    pub fn percent(&self) -> f64 {
        self.accuracy as f64 / 10.0
    }
}

/// One try at a level or a linked puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Try {
    /// Whether it had help.
    pub assisted: bool,
    /// Its moves.
    pub moves: Vec<Direction>,
}

/// A game's marks and notes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    /// Whether no move was made in it since it was dealt, set up or branched off. Such a game is not listed or archived.
    pub untouched: bool,
    /// Whether it began past the win, as a branch or a set position can.
    pub inherited_win: bool,
    /// Whether it is deleted.
    pub shelf: Shelf,
    /// Milliseconds of play.
    pub time_played: u64,
    /// The best figure that another game had set, or 0.
    pub best_before: u64,
    /// The challenges that it answers, the latest first.
    pub challenges: Vec<Challenge>,
    /// The enemies beaten up to its position.
    pub beaten: usize,
    /// What its last review found.
    pub review: Option<ReviewNote>,
    /// How often it has been started over. Of two copies of a level's attempt, this tells the later.
    pub retries: usize,
    /// The try that was given up for this one.
    pub earlier: Option<Try>,
    /// The mode whose lessons this level was opened as one of.
    pub course: Option<Mode>,
    /// The par of a daily or a drill, or 0. With it, the attempt needs no file.
    pub par: usize,
    /// Whether a try has ended, and no move has been made since.
    pub is_between_tries: bool,
    /// Whether the player has watched it won, so that the next start has help too.
    pub has_watched: bool,
    /// Whether it is a random battle that the player chose to have no ground. Those of release 1.2 had no choice.
    pub chose_no_ground: bool,
    pub(crate) lineage: Lineage,
    /// A later release's fields, which are written back as they came.
    pub(crate) unknown: Fields,
}

impl Marks {
    /// Notes how many moves a review covered, and returns that of the one before. Only the library asks, so
    /// this field travels with the unknown ones, and costs the page's first module nothing.
    pub(crate) fn replace_reviewed_moves(&mut self, moves: usize) -> usize {
        let earlier = self.unknown.take_number(REVIEWED_MOVES);
        self.unknown.put_number(REVIEWED_MOVES, moves as u64);
        earlier.min(MOST_MOVES as u64) as usize
    }

    /// Makes it the latest challenge. The same one may come again without its moves, as from a picture.
    pub(crate) fn take_up(&mut self, mut challenge: Challenge) {
        let is_same = |old: &Challenge| {
            (old.beat, old.assisted, old.beaten) == (challenge.beat, challenge.assisted, challenge.beaten)
                && old.name == challenge.name
        };
        if let Some(old) = self.challenges.iter().position(is_same).map(|place| self.challenges.remove(place))
            && challenge.moves.is_empty()
        {
            challenge.moves = old.moves;
        }
        self.challenges.insert(0, challenge);
        self.challenges.truncate(MOST_CHALLENGES);
    }

    pub(crate) fn to_fields(&self) -> Fields {
        let mut fields = self.unknown.clone();
        fields.put_number(UNTOUCHED, self.untouched.into());
        fields.put_number(INHERITED_WIN, self.inherited_win.into());
        fields.put_number(SHELF, self.shelf as u64);
        fields.put_number(TIME_PLAYED, self.time_played);
        fields.put_number(BEST_BEFORE, self.best_before);
        let (mut figures, mut marks, mut rivals) = (Vec::new(), Vec::new(), Writer::default());
        for Challenge { beat, assisted, beaten, name, moves } in &self.challenges {
            figures.push(beat.unwrap_or(0));
            marks.push(u64::from(beat.is_none()) * A_LOSS + u64::from(*assisted) * ASSISTED);
            rivals.optional(*beaten, Writer::count);
            rivals.text(name);
            rivals.moves(moves);
        }
        fields.put(RIVALS, &Vec::from_iter(rivals.as_bytes().iter().map(|&byte| u64::from(byte))));
        fields.put(BEAT, &figures);
        fields.put(BEAT_MARKS, &marks);
        fields.put_number(BEATEN, self.beaten as u64);
        if let Some(ReviewNote { accuracy, missed }) = &self.review {
            fields.put(
                REVIEW,
                &Vec::from_iter([accuracy].into_iter().chain(missed).map(|&number| number as u64)),
            );
        }
        if let Some(Try { assisted, moves }) = &self.earlier {
            let moves = moves.iter().map(|&direction| direction as u64);
            fields.put(EARLIER, &Vec::from_iter([u64::from(*assisted)].into_iter().chain(moves)));
        }
        fields.put_number(RETRIES, self.retries as u64);
        fields.put_number(PAR, self.par as u64);
        fields.put_number(BETWEEN_TRIES, self.is_between_tries.into());
        fields.put_number(WATCHED, self.has_watched.into());
        fields.put_number(NO_GROUND, self.chose_no_ground.into());
        fields.put(COURSE, &Vec::from_iter(self.course.map_or("", Mode::name).bytes().map(u64::from)));
        fields.put(LINEAGE, self.lineage.numbers());
        fields
    }

    pub(crate) fn from_fields(mut fields: Fields) -> Self {
        let count = |number: &u64| (*number).min(MOST_MOVES as u64) as usize;
        let (marks, mut challenges) = (fields.take(BEAT_MARKS), Vec::new());
        let rivals = Vec::from_iter(fields.take(RIVALS).into_iter().map(|byte| byte as u8));
        let mut rivals = Reader::new(&rivals, Version::LATEST);
        for &figure in fields.take(BEAT).iter().take(MOST_CHALLENGES) {
            let marks = marks.get(challenges.len()).unwrap_or(&0);
            challenges.push(Challenge {
                beat: (marks & A_LOSS == 0).then_some(figure),
                assisted: marks & ASSISTED > 0,
                // Release 1.2 kept no more than that.
                ..read_rival(&mut rivals).unwrap_or_default()
            });
        }
        let course = fields.take(COURSE);
        Self {
            untouched: fields.take_number(UNTOUCHED) > 0,
            inherited_win: fields.take_number(INHERITED_WIN) > 0,
            shelf: match fields.take_number(SHELF) {
                0 => Shelf::Kept,
                1 => Shelf::Deleted,
                _ => Shelf::Erased,
            },
            time_played: fields.take_number(TIME_PLAYED),
            best_before: fields.take_number(BEST_BEFORE),
            challenges,
            beaten: count(&fields.take_number(BEATEN)),
            review: fields.take(REVIEW).split_first().map(|(accuracy, missed)| ReviewNote {
                accuracy: count(accuracy),
                missed: missed.iter().map(count).collect(),
            }),
            retries: count(&fields.take_number(RETRIES)),
            par: count(&fields.take_number(PAR)),
            is_between_tries: fields.take_number(BETWEEN_TRIES) > 0,
            has_watched: fields.take_number(WATCHED) > 0,
            chose_no_ground: fields.take_number(NO_GROUND) > 0,
            earlier: fields.take(EARLIER).split_first().map(|(&assisted, moves)| Try {
                assisted: assisted > 0,
                moves: moves.iter().map(|&bits| Direction::from_bits(bits as u8)).collect(),
            }),
            course: Mode::ALL
                .into_iter()
                .find(|mode| mode.name().bytes().map(u64::from).eq(course.iter().copied())),
            lineage: Lineage::from_numbers(&fields.take(LINEAGE)),
            unknown: fields,
        }
    }
}

fn read_rival(reader: &mut Reader) -> Result<Challenge> {
    let (beaten, name) = (reader.optional(Reader::count)?, reader.text()?.to_owned());
    Ok(Challenge { beaten, name, moves: reader.moves()?, ..Challenge::default() })
}
