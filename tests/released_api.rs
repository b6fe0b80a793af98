//! The Rust API of releases 1.0 and 1.1, used as a program of that time uses it. Only add to this file.

use flag2048::*;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

#[test]
fn every_released_item_keeps_its_type() {
    let _: fn(&str) -> Result<Game, Error> = Game::new;
    let _: fn(&[u8]) -> Result<Game, Error> = Game::import;
    let _: fn(&Game) -> Result<String, Error> = Game::export;
    let _: fn(&Game) -> Result<String, Error> = Game::export_verse;
    let _: fn(&Game) -> &Position = Game::position;
    let _: fn(&Game) -> &[Direction] = Game::moves;
    let _: fn(&Game) -> String = Game::options;
    let _: fn(&mut Game, Direction) -> Option<Step> = Game::play;
    let _: fn(&mut Game) -> bool = Game::undo;
    let _: fn(&mut Game) -> Option<Step> = Game::redo;
    let _: fn(&mut Game, usize) = Game::seek;

    fn key<T: Copy + Debug + Eq + Hash + Send + Sync>() {}
    fn value<T: Clone + Debug + Eq + Send + Sync>() {}
    fn text<T: FromStr<Err = Error> + Hash>() {}
    fn shown<T: Display>() {}
    fn error<T: std::error::Error>() {}
    let _ = [key::<Direction>, key::<Size>, key::<Tile>, key::<Rules>, key::<Status>];
    let _ = [key::<Mode>, key::<Reinforce>, key::<Merge>, text::<Board>, text::<Direction>];
    let _ = [value::<Game>, value::<Position>, value::<Board>, value::<Step>, value::<Slide>];
    let _ = [value::<Error>, value::<ErrorKind>, error::<Error>];
    let _ = [shown::<Board>, shown::<Size>, shown::<Tile>];
}

#[test]
fn a_released_program_gets_the_same_answers() -> Result<(), Error> {
    let mut game = Game::new("board=F1500,2,2/0,0,0&seed=1")?;
    let Step { direction, slides, spawn, gained, .. } = game.play(Direction::Right).unwrap();
    let Slide { from, to, merged, .. } = slides[0];
    let (_, tile): (Cell, Tile) = spawn.unwrap();
    assert_eq!((direction.name(), gained, from, to), ("right", 4u64, (0usize, 1usize), (0, 2)));
    assert_eq!((merged.map(Tile::value), tile.is_flag()), (Some(4u64), false));

    let position = game.position();
    assert_eq!((position.score(), position.moves(), position.won()), (4u64, 1usize, false));
    assert_eq!((position.guard(), position.status().name()), (Some(3u8), "playing"));
    assert_eq!(position.ways_home().collect::<Vec<_>>(), [Direction::Left]);
    assert!(position.allows(Direction::Down));
    assert_eq!(position.after_slide(Direction::Down).unwrap().status(), Status::Playing);

    let (board, rules) = (position.board(), position.rules());
    let cells: &[Option<Tile>] = board.cells();
    assert_eq!((cells.len(), board.largest_plain()), (6, 4u64));
    assert_eq!(board.tile((0, 1)).unwrap().to_string(), "F1500");
    assert_eq!((board.size().rows(), rules.size().columns()), (2usize, 3usize));
    assert_eq!((rules.mode(), rules.reinforce(), rules.merge()), (Mode::Flag, Reinforce::None, Merge::Equal));
    assert_eq!((rules.fours(), rules.guard(), rules.target()), (10u32, true, 16u64));
    assert_eq!(rules.text(), "mode=flag&size=2x3");
    assert_eq!(Direction::ALL.map(|direction| direction as u8), [0, 1, 2, 3]);

    let error = Game::new("fours=20").unwrap_err();
    assert_eq!((error.kind(), error.detail("key")), (ErrorKind::BadValue, Some("fours")));
    let details: Vec<(&'static str, &str)> = error.details().collect();
    assert_eq!(details, [("key", "fours"), ("takes", "10 or 50"), ("found", "20")]);
    Ok(())
}

#[test]
fn a_program_of_release_1_1_gets_the_same_answers() -> Result<(), Error> {
    let _: fn(Rules) -> bool = Rules::escort;
    let options = "mode=flag&size=2x3&escort=on&board=0,0,F9/2,0,0&countdown=2&seed=1";
    let mut game = Game::new(options)?;
    assert_eq!((game.options().as_str(), game.position().guard()), (options, Some(2)));
    assert!(game.position().rules().escort() && game.play(Direction::Left).is_some());
    assert_eq!(Game::import(game.export()?.as_bytes())?, game);
    assert_eq!(Game::new("guard=off&escort=on").unwrap_err().kind(), ErrorKind::EscortNeedsGuard);
    assert_eq!(Game::new("countdown=1").unwrap_err().kind(), ErrorKind::CountdownNeedsFlagAway);
    Ok(())
}
