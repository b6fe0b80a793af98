//! The campaign: its levels, what each asks for, and the stars that an attempt earns.

mod attempt;
mod level;
mod task;

pub use attempt::{Attempt, Outcome};
pub use level::Level;
pub use task::{Goal, Task};
