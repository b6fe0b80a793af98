//! The medals, which are the same every day.

/// What an unassisted attempt wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    /// Beat [`Medal::BRONZE_ENEMIES`] enemies.
    Bronze,
    /// Take the flag.
    Silver,
    /// Take it within [`Medal::GOLD_MOVES`] moves.
    Gold,
}

impl Medal {
    /// From the lowest.
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];
    /// The enemies to beat for bronze.
    pub const BRONZE_ENEMIES: usize = 10;
    /// The most moves of a win that takes gold.
    pub const GOLD_MOVES: usize = 105;

    /// The highest that a battle has won, given the moves of its win and the enemies beaten.
    pub fn won(win: Option<usize>, beaten: usize) -> Option<Self> {
        match win {
            Some(moves) if moves <= Self::GOLD_MOVES => Some(Self::Gold),
            Some(_) => Some(Self::Silver),
            None => (beaten >= Self::BRONZE_ENEMIES).then_some(Self::Bronze),
        }
    }

    /// The same for release 1.1's Siege: half, three quarters and all of the par that it stored.
    pub(crate) fn won_in_siege(moves: usize, par: usize) -> Option<Self> {
        Self::ALL.into_iter().rfind(|&medal| moves as u64 * 4 >= par as u64 * (medal as u64 + 2))
    }

    /// `bronze`, `silver` or `gold`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Bronze => "bronze",
            Self::Silver => "silver",
            Self::Gold => "gold",
        }
    }
}
