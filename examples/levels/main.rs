//! Makes the dailies and the drills, finds puzzles for the campaign, and measures its levels.
//! `docs/levels.md` has the commands.

mod maze;
mod players;
// Only the tests read the files back.
#[allow(dead_code)]
mod puzzles;
mod recipe;
mod tricks;

use flag2048::campaign::{Level, Outcome, Series, Task};
use flag2048::coach::battle::puzzle::solver_limit;
use maze::{FLAG, Maze, puzzle};
use puzzles::plan::Maker;
use recipe::Recipe;
use std::collections::BTreeMap;
use std::path::Path;
use std::process::ExitCode;

const USAGE: &str =
    "usage: levels list | show ID|OPTIONS... | find NAME|RECIPE [CLIMBS [SEED]] | puzzles SEED FOLDER";
const CLIMBS: u64 = 30;
const CANDIDATES_DRAWN: usize = 3;
const ATTEMPTS: usize = 200;

fn main() -> ExitCode {
    let Err(error) = run() else { return ExitCode::SUCCESS };
    eprintln!("{error}");
    ExitCode::FAILURE
}

fn run() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<&'static str> = std::env::args().skip(1).map(|text| &*text.leak()).collect();
    match arguments[..] {
        ["list"] => {
            Level::all()?.iter().for_each(|level| println!("{:10}{}", level.chapter, measure(level, false)))
        }
        ["show", ref names @ ..] => {
            for name in names {
                let level = if name.contains('=') { unlisted(name)? } else { Level::named(name)? };
                println!("{}", measure(&level, true));
            }
        }
        ["find", name, ref numbers @ ..] => {
            let number = |place: usize, usual| numbers.get(place).map_or(Ok(usual), |text| text.parse());
            let recipe = Recipe::read(name).or_else(|| Recipe::all().into_iter().find(|it| it.name == name));
            let found = recipe
                .ok_or("That is no recipe, nor the name of one.")?
                .candidates(number(1, 0)?, number(0, CLIMBS)? as usize);
            if found.is_empty() {
                return Err("No board met the recipe. Check its cells, or ask for less.".into());
            }
            for (place, (score, board)) in found.iter().enumerate() {
                println!("{board}  score {score}, {}", describe(board, place < CANDIDATES_DRAWN));
            }
        }
        ["puzzles", seed, folder] => write_puzzles(seed.parse()?, folder.as_ref())?,
        _ => return Err(USAGE.into()),
    }
    Ok(())
}

/// Writes the drills, and a file of dailies for each year.
fn write_puzzles(seed: u64, folder: &Path) -> std::io::Result<()> {
    std::fs::create_dir_all(folder)?;
    let (mut maker, mut files) = (Maker::new(seed), BTreeMap::<_, String>::new());
    for entry in maker.all() {
        let name = if entry.id.starts_with("daily") { &entry.id[.."daily-YYYY".len()] } else { "drills" };
        *files.entry(format!("{name}.txt")).or_default() += &format!("{entry}\n");
    }
    files.into_iter().try_for_each(|(name, text)| std::fs::write(folder.join(name), text))
}

/// A level that has no line yet, and so no par or limits.
fn unlisted(options: &'static str) -> Result<Level, flag2048::Error> {
    let lands = flag2048::Game::new(options)?.position().rules().spawn();
    let task = if lands { Task::Battle { two: 0, three: 0 } } else { Task::Puzzle { par: 0 } };
    let (id, series, options) = (String::new(), Series::Campaign, options.into());
    Ok(Level { id, series, chapter: "", number: (0, 0), task, options, teaches: Vec::new() })
}

fn measure(level: &Level, is_drawn: bool) -> String {
    let figures = match (level.task, level.game()) {
        (_, Err(error)) => error.to_string(),
        (Task::Puzzle { .. }, Ok(game)) => describe(&game.position().board().to_string(), is_drawn),
        (Task::Battle { .. }, _) => [0, 1, 3].map(|depth| results(level, depth)).join("; "),
        (Task::Lesson(_), _) => "a lesson".into(),
    };
    format!("{:18}{figures}", level.id)
}

/// How a scripted player does in a battle.
fn results(level: &Level, depth: i64) -> String {
    let attempts = players::attempts(level, depth).take(ATTEMPTS);
    let mut wins = Vec::from_iter(attempts.filter(|attempt| level.task.outcome(attempt) == Outcome::Won));
    wins.sort_by_key(|win| win.moves().len());
    let stars = [1, 2, 3].map(|stars| {
        100 * wins.iter().filter(|win| level.task.stars_of(win, false) >= stars).count() / ATTEMPTS
    });
    let lengths = [10, 25, 50, 75].iter().filter_map(|percent| wins.get(wins.len() * percent / 100));
    let lengths = Vec::from_iter(lengths.map(|win| win.moves().len()));
    format!("{depth} ahead: stars {stars:?}%, moves {lengths:?}")
}

/// A puzzle's figures, and perhaps the board before each move of a shortest win.
fn describe(board: &str, is_drawn: bool) -> String {
    let mut game = puzzle(board);
    let Some(maze) = Maze::whole(game.position(), solver_limit(game.position())) else {
        return "too large for the solver".into();
    };
    let lines = maze.lines();
    let Some(line) = lines.first() else { return "it can't be won".into() };
    let (two, _) = Task::Puzzle { par: line.len() }.limits().expect("a puzzle has limits");
    let open = maze.positions().filter(|(_, to_win)| to_win.is_some()).count();
    let mut text = format!("par {}, difficulty {:.1}, ", line.len(), maze.difficulty(two));
    text += &format!(
        "lines {}, positions {} ({open} open), idle {:?}",
        lines.len(),
        maze.size(),
        Vec::from_iter(
            maze.idle_pieces().iter().map(|&place| board.split([',', '/']).nth(place).unwrap_or(""))
        )
    );
    if is_drawn {
        let mut words = tricks::tricks(board, line, Some(&maze));
        words.retain(|word| word != "quiet" && word != "leaves-enemy-flag");
        let mut rows = vec![String::new(); 1 + board.split('/').count()];
        for &direction in line {
            let board = game.position().board().to_string().replace(FLAG, "F");
            let cell = |cell| format!("{:>4}", if cell == "0" { "." } else { cell });
            for (row, cells) in rows[1..].iter_mut().zip(board.split('/')) {
                *row += &(String::from_iter(cells.split(',').map(cell)) + " |");
            }
            rows[0] += &format!("{:>1$}  ", direction.name(), 4 * game.position().board().size().columns());
            game.play(direction);
        }
        text += &format!("\n  {}\n{}", words.join(" "), rows.join("\n"));
    }
    text
}
