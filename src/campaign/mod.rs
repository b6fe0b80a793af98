//! The campaign: its levels, what each asks for, and the stars that an attempt earns.

mod level;
mod task;

pub use level::Level;
pub use task::{Goal, Outcome, Task};
