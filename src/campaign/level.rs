//! The levels, as `levels.txt` lists them.

use super::{Series, Task};
use crate::error::{ErrorKind, Result};
use crate::format::keys::Word;
use crate::{Game, Mode};

const LEVELS: &str = include_str!("levels.txt");

/// One line of the campaign, or a daily or a drill.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    /// Its name in links and in storage.
    pub id: String,
    /// Where it is from.
    pub series: Series,
    /// The name of its chapter, or else of its series.
    pub chapter: &'static str,
    /// Its chapter's place in the campaign, and its own in the chapter or series, from 1.
    pub number: (usize, usize),
    /// What it asks for.
    pub task: Task,
    /// The option text of its game.
    pub options: String,
    /// The modes that it is a lesson for.
    pub teaches: Vec<Mode>,
}

impl Level {
    /// Every level of the campaign, in order. Fails with the first line that can't be read.
    pub fn all() -> Result<Vec<Self>> {
        read(LEVELS)
    }

    /// The campaign's level with this ID, in any letter case.
    pub fn named(id: &str) -> Result<Self> {
        let level = Self::all()?.into_iter().find(|level| level.id.eq_ignore_ascii_case(id));
        level.ok_or_else(|| ErrorKind::UnknownLevel.error().quote("found", id))
    }

    /// Its game, with no move made.
    pub fn game(&self) -> Result<Game> {
        Game::new(&self.options)
    }
}

fn read(text: &'static str) -> Result<Vec<Level>> {
    let (mut levels, mut chapter, mut number) = (Vec::new(), "", (0, 0));
    for line in
        text.split('\n').map(str::trim_ascii).filter(|line| !line.is_empty() && !line.starts_with('#'))
    {
        if let Some(name) = line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
            (chapter, number) = (name, (number.0 + 1, 0));
            continue;
        }
        number.1 += 1;
        let level = read_line(line, chapter, number);
        levels.push(level.ok_or_else(|| ErrorKind::BadLevel.error().quote("found", line))?);
    }
    Ok(levels)
}

/// A line's ID, task and option text, and what follows them.
pub(crate) fn columns(line: &str) -> [&str; 4] {
    let mut columns = line.split('|').map(str::trim_ascii);
    [(); 4].map(|()| columns.next().unwrap_or_default())
}

fn read_line(line: &str, chapter: &'static str, number: (usize, usize)) -> Option<Level> {
    let [id, task, options, modes] = columns(line);
    let (id, task, options) = (id.to_owned(), Task::read(task)?, options.to_owned());
    let mut teaches = Vec::new();
    for word in modes.split_ascii_whitespace() {
        teaches.push(Mode::from_word(word)?);
    }
    (!options.is_empty()).then_some(Level {
        id,
        series: Series::Campaign,
        chapter,
        number,
        task,
        options,
        teaches,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn levels_are_numbered_through_their_chapters() {
        let levels =
            read("# x\r\n[a]\r\nx|par 2|o\r\n\r\n[b]\ny | home | p | flag siege\nz|make 8|q").unwrap();
        let places: Vec<_> =
            levels.iter().map(|level| (level.id.as_str(), level.chapter, level.number)).collect();
        assert_eq!(places, [("x", "a", (1, 1)), ("y", "b", (2, 1)), ("z", "b", (2, 2))]);
        assert_eq!(
            (levels[1].options.as_str(), &levels[1].teaches[..]),
            ("p", &[Mode::Flag, Mode::Siege][..])
        );
    }

    #[test]
    fn a_bad_line_is_named() {
        for line in ["x | par 2", "x | par two | o", "x | limits 20 | o", "x | home | o | chess"] {
            let error = read(line).unwrap_err();
            assert_eq!((error.kind(), error.detail("found")), (ErrorKind::BadLevel, Some(line)));
        }
    }
}
