//! Tunes the coach's evaluations by self-play.
//!
//!     cargo run --profile coach --example tune -- classic
//!
//! `classic`, `narrow`, `guarded` and `besieged` each train a network and replace its file in
//! `src/coach/weights`. `heuristic` prints new values for `Weights::TUNED`. Every run is seeded.

mod course;
mod heuristic;
mod learner;
mod random;
mod self_play;

use course::COURSES;
use std::process::ExitCode;

fn main() -> std::io::Result<ExitCode> {
    let name = std::env::args().nth(1).unwrap_or_default();
    if name == "heuristic" {
        println!("{:?}", heuristic::tune());
    } else if let Some(course) = COURSES.iter().find(|course| course.name == name) {
        let (path, file) =
            (format!("{}/src/coach/weights/{name}.bin", env!("CARGO_MANIFEST_DIR")), course.train());
        std::fs::write(&path, &file)?;
        println!("{path}: {} bytes", file.len());
    } else {
        eprintln!("usage: tune classic|narrow|guarded|besieged|heuristic");
        return Ok(ExitCode::FAILURE);
    }
    Ok(ExitCode::SUCCESS)
}
