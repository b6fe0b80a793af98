//! The table of pieces. A piece is a name and a row. What two sliding pieces do to each other is in
//! `meeting.rs`.

use super::named::named;

named! {
    /// What sort of piece a tile is.
    pub(crate) enum Kind {
        /// A power of two.
        Plain = "plain",
        /// The player's army flag, of any value.
        Flag = "flag",
        Enemy = "enemy",
        EnemyFlag = "enemy-flag",
        Mine = "mine",
        Bomb = "bomb",
    }
}

named! {
    /// The sorts of fight.
    #[non_exhaustive]
    pub enum FightKind {
        /// A tile took a smaller enemy.
        Capture = "capture",
        /// A tile and an equal enemy both fell.
        Trade = "trade",
        /// A 2 cleared a mine.
        Mine = "mine",
        /// A bomb took an enemy or a mine with it.
        Bomb = "bomb",
        /// A tile took the enemy's flag.
        Flag = "flag",
    }
}

/// All of one piece's rules.
pub(crate) struct PieceRules {
    /// How board text writes it. Links and stored games hold this.
    pub mark: &'static str,
    /// A piece with no number has the value 1.
    pub has_number: bool,
    /// Whether only a mode with enemies may have it.
    pub needs_enemies: bool,
    /// `None` for a piece that slides.
    pub obstacle: Option<Obstacle>,
}

/// A piece that stays on its cell while the others slide.
pub(crate) struct Obstacle {
    /// Whether a plain tile that slides into it takes its place, given the tile's number and its own.
    pub falls_to: fn(u64, u64) -> bool,
    pub fight: FightKind,
}

impl Kind {
    #[inline(always)]
    pub fn rules(self) -> &'static PieceRules {
        match self {
            Self::Plain => &PieceRules { mark: "", has_number: true, needs_enemies: false, obstacle: None },
            Self::Flag => &PieceRules { mark: "F", has_number: true, needs_enemies: false, obstacle: None },
            Self::Enemy => &PieceRules { mark: "E", has_number: true, needs_enemies: true, obstacle: None },
            Self::EnemyFlag => &PieceRules {
                mark: "EF",
                has_number: true,
                needs_enemies: true,
                obstacle: Some(Obstacle { falls_to: |tile, own| tile >= own, fight: FightKind::Flag }),
            },
            Self::Mine => &PieceRules {
                mark: "M",
                has_number: false,
                needs_enemies: true,
                obstacle: Some(Obstacle { falls_to: |tile, _| tile == 2, fight: FightKind::Mine }),
            },
            Self::Bomb => &PieceRules { mark: "B", has_number: false, needs_enemies: true, obstacle: None },
        }
    }

    #[inline(always)]
    pub fn stands_still(self) -> bool {
        self.rules().obstacle.is_some()
    }
}
