//! The generator of the dailies and the drills. The tests judge what it has made by the same code.

pub mod climb;
pub mod entry;
pub mod order;
pub mod plan;
pub mod sketch;
pub mod taste;
pub mod trick;
