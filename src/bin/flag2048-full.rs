//! The first module again, built with the `files` feature. The page loads it when My games, a
//! file or a share needs it.

#[path = "../main.rs"]
mod first;

fn main() {
    first::main();
}
