//! Levels: those of the campaign, the dailies and the drills, what each asks for, and the stars that an attempt earns.

mod level;
mod series;
mod task;

pub use level::Level;
pub(crate) use level::columns;
pub use series::Series;
pub use task::{Goal, Outcome, Task};
