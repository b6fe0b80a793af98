//! What happens in a win, in the words that a recipe asks for. `docs/levels.md` lists them.

use crate::maze::{FLAG, Maze, puzzle};
use flag2048::{Cell, Direction, FightKind, Game, Position};
use std::collections::HashSet;

/// A piece that slides, and that no tile of a level can fight.
const BYSTANDER: &str = "E4096";

/// The merges and fights of a move, which is then made. `None` if it is illegal.
fn events(game: &mut Game, direction: Direction) -> Option<Vec<&'static str>> {
    let step = game.play(direction)?;
    let mut events = Vec::new();
    for slide in &step.slides {
        events.extend(match slide.fight {
            Some(fight) if fight.kind == FightKind::Bomb && fight.beaten.is_none() => Some("blast"),
            Some(fight) => Some(fight.kind.name()).filter(|_| fight.kind != FightKind::Flag),
            None => slide.merged.map(|_| "merge"),
        });
    }
    Some(events)
}

/// How many steps the largest tile stands from the enemy's flag.
fn distance(position: &Position) -> Option<usize> {
    let (board, pieces) = (position.board(), position.board().pieces());
    let flag = pieces.iter().find(|piece| piece.kind == "enemy-flag")?.at;
    let (columns, largest) = (board.size().columns(), board.largest_plain().to_string());
    let is_largest = |&cell: &Cell| board.tile(cell).is_some_and(|tile| tile.to_string() == largest);
    let cells = (0..board.cells().len()).map(|place| (place / columns, place % columns)).filter(is_largest);
    cells.map(|(row, column)| row.abs_diff(flag.0) + column.abs_diff(flag.1)).min()
}

/// Whether the puzzle can be won in so many moves, with no such merge or fight.
fn can_do_without(board: &str, event: &str, moves: usize) -> bool {
    let (mut games, mut seen) = (vec![puzzle(board)], HashSet::new());
    for _ in 0..moves {
        let onward = games.iter().flat_map(|game| Direction::ALL.map(|direction| (game.clone(), direction)));
        let allowed =
            onward.filter_map(|(mut game, way)| (!events(&mut game, way)?.contains(&event)).then_some(game));
        games = allowed.filter(|game| seen.insert(game.position().serialize())).collect();
        if games.iter().any(|game| game.position().won()) {
            return true;
        }
    }
    false
}

/// Each word as often as it happens in `line`, a shortest win. With no whole maze it is quick,
/// and takes every bait, trap and need for real.
pub fn tricks(board: &str, line: &[Direction], whole: Option<&Maze>) -> Vec<String> {
    let (mut game, mut words) = (puzzle(board), Vec::new());
    for (number, &direction) in line.iter().enumerate() {
        let before = game.position().clone();
        let mut others = Vec::new();
        for other in Direction::ALL.into_iter().filter(|&other| other != direction) {
            let Some(events) = events(&mut game, other) else { continue };
            others.push((other, events));
            game.undo();
        }
        let made = events(&mut game, direction).expect("the line is legal");
        let after = game.position();
        for (other, offered) in &others {
            let loses =
                whole.is_none_or(|maze| maze.par_after(&[&line[..number], &[*other]].concat()).is_none());
            for event in offered.iter().filter(|event| loses && !made.contains(event) && !after.won()) {
                words.push(format!("{}-{event}", if number == 0 { "bait" } else { "trap" }));
            }
        }
        let is_outward = matches!(direction, Direction::Right | Direction::Down);
        let is_home = before.rules().guard() && after.guard().is_none() && !after.won();
        let facts = [
            ("declines", made.is_empty() && !after.won() && others.iter().any(|other| !other.1.is_empty())),
            ("retreat", number == 0 && distance(after) > distance(&before)),
            ("double", made.len() > 1),
            ("quiet", made.is_empty() && !after.won()),
            ("held", is_home && is_outward && before.guard().is_none()),
            ("return", is_home && before.guard().is_some()),
            ("last-count", after.won() && before.guard() == Some(1)),
        ];
        words
            .extend(facts.into_iter().filter(|fact| fact.1).map(|fact| fact.0).chain(made).map(String::from));
    }
    words.extend(game.position().board().pieces().iter().map(|piece| format!("leaves-{}", piece.kind)));
    for event in ["capture", "trade", "mine", "bomb", "blast"] {
        let is_needed = || whole.is_none() || !can_do_without(board, event, line.len() + 1);
        if words.iter().any(|word| word == event) && is_needed() {
            words.push(format!("needs-{event}"));
        }
    }
    let unguarded = board.replace(FLAG, BYSTANDER);
    if unguarded != board && Maze::near(puzzle(&unguarded).position(), line.len() - 1).par().is_some() {
        words.push("guard".into());
    }
    words.sort();
    words
}
