//! The dailies and the drills. There are thousands, so they lie in files that the page fetches when one is wanted.

use super::{Level, Task, columns};
use crate::daily::{self, Date};
use crate::error::{ErrorKind, Result};
use crate::format::link::{Link, Target};

const DRILL: &str = "drill-";

/// Where a level is from, which its ID tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Series {
    /// `levels.txt`.
    Campaign,
    /// The puzzle of this date.
    Daily(Date),
    /// The drills.
    Drill,
}

impl Series {
    /// That of an ID in lower case. Fails for a daily's with no date in it.
    pub fn of(id: &str) -> Result<Self> {
        match id.strip_prefix(daily::PREFIX) {
            Some(date) => Date::parse(date)
                .map(Self::Daily)
                .ok_or_else(|| ErrorKind::BadDate.error().quote("found", date)),
            None if id.starts_with(DRILL) => Ok(Self::Drill),
            None => Ok(Self::Campaign),
        }
    }

    /// The path of its file, from the folder of the page's code. Fails for a daily that can't be played today.
    pub fn file(self, today: Date) -> Result<Option<String>> {
        let refuse = |kind: ErrorKind, date: Date| kind.error().with("date", &date.to_string());
        match self {
            Self::Campaign => Ok(None),
            Self::Drill => Ok(Some("puzzles/drills.txt".to_owned())),
            Self::Daily(date) if date.daily_number() < 1 => Err(refuse(ErrorKind::DailyTooOld, date)),
            // A friend further east is a day ahead.
            Self::Daily(date) if date > today.plus(1) => {
                Err(refuse(ErrorKind::DailyNotYet, date).with("opens", &date.plus(-1).to_string()))
            }
            Self::Daily(date) => Ok(Some(format!("puzzles/{:.10}.txt", date.in_first_cycle().daily_id()))),
        }
    }
}

impl Link {
    /// The path of the file that holds its level, if it needs one and can be played today.
    pub fn file(&self, today: Date) -> Option<String> {
        let Target::Level(id) = &self.target else { return None };
        Series::of(&id.to_ascii_lowercase()).ok()?.file(today).ok()?
    }

    /// Its level, if it names one, given that file. The link's challenge is then held to that level.
    pub fn settle(&mut self, file: &str, today: Date) -> Result<Option<Level>> {
        let Target::Level(id) = &self.target else { return Ok(None) };
        let level = Level::find(id, file, today)?;
        if let Task::Lesson(_) = level.task {
            (self.challenge, self.answers) = (None, None);
        }
        self.check_moves(level.game()?.start());
        Ok(Some(level))
    }
}

impl Level {
    /// The level with this ID, in any letter case. `file` is the text of the one that its series names.
    pub fn find(id: &str, file: &str, today: Date) -> Result<Self> {
        let lower = id.to_ascii_lowercase();
        let series = Series::of(&lower)?;
        if series.file(today)?.is_none() {
            return Self::named(id);
        }
        let listed =
            if let Series::Daily(date) = series { date.in_first_cycle().daily_id() } else { lower.clone() };
        let lines =
            || file.split('\n').map(columns).filter(|[id, ..]| !id.is_empty() && !id.starts_with('#'));
        let found = lines().find(|[id, ..]| *id == listed);
        let level =
            found.and_then(|[_, task, options, _]| Self::generated(&lower, Task::read(task)?, options));
        level.ok_or_else(|| match lower.strip_prefix(DRILL) {
            Some(number) => {
                ErrorKind::UnknownDrill.error().quote("found", number).number("last", lines().count())
            }
            None => ErrorKind::UnknownLevel.error().quote("found", id),
        })
    }

    /// A daily or a drill. `None` if its ID is of neither.
    pub(crate) fn generated(id: &str, task: Task, options: &str) -> Option<Self> {
        let series = Series::of(id).ok()?;
        let (chapter, number) = match series {
            Series::Campaign => return None,
            Series::Daily(date) => ("daily", date.daily_number().try_into().ok()?),
            Series::Drill => ("drill", id.strip_prefix(DRILL)?.parse().ok()?),
        };
        let (id, options) = (id.to_owned(), options.to_owned());
        Some(Self { id, series, chapter, number: (0, number), task, options, teaches: Vec::new() })
    }
}
