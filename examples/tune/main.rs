//! Tunes the coach's evaluations by self-play.
//!
//!     cargo run --profile coach --example tune -- classic
//!
//! `classic`, `narrow`, `guarded` and `besieged` each train a network and replace its file in
//! `src/coach/weights`. `heuristic` prints new values for `Weights::TUNED`. Every run is seeded.

mod course;
mod heuristic;
mod learner;
mod player;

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

/// SplitMix64, for the spawns of training games and for trial weights.
struct Random(u64);

impl Random {
    fn next(&mut self) -> u32 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        ((mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb) >> 32) as u32
    }

    fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.next()) * u64::from(bound)) >> 32) as u32
    }

    fn fraction(&mut self) -> f32 {
        (self.next() >> 8) as f32 / (1 << 24) as f32
    }
}
