//! What the coach tells a player: hints, their causes, and reviews.
