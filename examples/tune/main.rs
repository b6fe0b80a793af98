//! Tunes the coach's evaluations by self-play.
//!
//!     cargo run --profile coach --example tune -- classic
//!
//! `classic`, `narrow`, `small`, `guarded`, `besieged` and `battle` each train weights and replace their file
//! in `src/coach/weights`. `heuristic` prints new values for `Weights::TUNED`. Every run is seeded.

mod battle;
mod course;
mod heuristic;
mod learner;
mod random;
mod self_play;

use course::COURSES;
use std::process::ExitCode;

fn main() -> std::io::Result<ExitCode> {
    let name = std::env::args().nth(1).unwrap_or_default();
    let file = if name == "heuristic" {
        println!("{:?}", heuristic::tune());
        return Ok(ExitCode::SUCCESS);
    } else if name == "battle" {
        battle::train()
    } else if let Some(course) = COURSES.iter().find(|course| course.name == name) {
        course.train()
    } else {
        eprintln!("usage: tune classic|narrow|small|guarded|besieged|battle|heuristic");
        return Ok(ExitCode::FAILURE);
    };
    let path = format!("{}/src/coach/weights/{name}.bin", env!("CARGO_MANIFEST_DIR"));
    std::fs::write(&path, &file)?;
    println!("{path}: {} bytes", file.len());
    Ok(ExitCode::SUCCESS)
}
