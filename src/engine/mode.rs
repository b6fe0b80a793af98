//! The table of modes. A mode is a name and a row: all other code asks the row, through [`Rules`].
//!
//! [`Rules`]: super::rules::Rules

use super::battle::Enemies;
use super::board::Board;
use super::named::named;
use super::objective::Objective;
use super::piece::Kind;
use super::rules::{Merge, Reinforce};

named! {
    /// The way a game starts, and what it is played for.
    // The page offers them in this order, the first three as tabs. Stored games hold their names.
    #[non_exhaustive]
    pub enum Mode {
        /// Make the target while you keep the flag in its corner.
        Flag = "flag",
        /// Guard your flag, beat the enemies that land, and take theirs.
        Battle = "battle",
        /// Plain 2048.
        Classic = "classic",
        /// More flags keep landing: last as long as you can.
        Siege = "siege",
    }
}

/// All of one mode's rules. Options may change `guard`, `reinforce` and `merge`, unless it has enemies.
pub(crate) struct ModeRules {
    pub objective: Objective,
    /// Whether the player has a flag. The deal puts it on the headquarters.
    pub has_flag: bool,
    pub guard: bool,
    pub reinforce: Reinforce,
    pub merge: Merge,
    /// Whether the flag always has an escort, which stays to the end.
    pub keeps_escort: bool,
    /// The other army: its flag, and the pieces that land.
    pub enemies: Option<Enemies>,
    /// A mode that differs only in its defaults. With the same options the two have one best.
    pub shares_bests_with: Option<Mode>,
}

impl Mode {
    #[inline(always)]
    pub(crate) const fn rules(self) -> &'static ModeRules {
        match self {
            Self::Flag => &ModeRules {
                objective: Objective::HighScore,
                has_flag: true,
                guard: true,
                reinforce: Reinforce::None,
                merge: Merge::Equal,
                keeps_escort: false,
                enemies: None,
                shares_bests_with: None,
            },
            Self::Battle => &ModeRules {
                objective: Objective::Conquest,
                has_flag: true,
                guard: true,
                reinforce: Reinforce::None,
                merge: Merge::Never,
                keeps_escort: true,
                enemies: Some(Enemies { moves_between: 8, per_rank: 3, ranks_below_goal: 2 }),
                shares_bests_with: None,
            },
            Self::Siege => &ModeRules {
                objective: Objective::Survival,
                has_flag: true,
                guard: false,
                reinforce: Reinforce::Steady,
                merge: Merge::Equal,
                keeps_escort: false,
                enemies: None,
                shares_bests_with: Some(Self::Flag),
            },
            Self::Classic => &ModeRules {
                objective: Objective::HighScore,
                has_flag: false,
                guard: false,
                reinforce: Reinforce::None,
                merge: Merge::Equal,
                keeps_escort: false,
                enemies: None,
                shares_bests_with: None,
            },
        }
    }

    /// The mode of a board that comes with none.
    pub(crate) fn of_board(board: &Board) -> Self {
        match (board.has(Kind::EnemyFlag), board.has_flag()) {
            (true, _) => Self::Battle,
            (false, true) => Self::Flag,
            (false, false) => Self::Classic,
        }
    }
}

// A row whose rules can't be played together does not compile.
const _: () = {
    let mut index = 0;
    while index < Mode::ALL.len() {
        let row = Mode::ALL[index].rules();
        let (flags_land, has_enemies) = (!matches!(row.reinforce, Reinforce::None), row.enemies.is_some());
        assert!(row.has_flag || !(row.guard || flags_land), "the guard and reinforcements need a flag");
        assert!(has_enemies == matches!(row.objective, Objective::Conquest), "enemies go with a conquest");
        assert!(!has_enemies || (row.guard && !flags_land), "enemies face one guarded flag");
        assert!(has_enemies == row.keeps_escort, "the escort stays to the end where enemies land");
        index += 1;
    }
};
