//! What a game starts from. This is the one way in for a board from outside, and it checks it.

use super::battle::Reserves;
use super::board::{Board, MOST_CELLS};
use super::piece::Kind;
use super::position::Position;
use super::rules::{CAPTURED_AT, Rules, Source};
use super::tile::Tile;
use crate::error::{ErrorKind, Result};

/// The moves left to a flag that has just left its headquarters.
pub(crate) const FULL_COUNTDOWN: u8 = CAPTURED_AT - 1;

/// Rules, a seed if one is chosen, and perhaps a board that suits the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    rules: Rules,
    pub seed: Option<String>,
    board: Option<Board>,
    countdown: u8,
    reserves: Reserves,
}

impl Setup {
    /// A game whose first tiles the seed deals.
    pub fn dealt(rules: Rules, seed: Option<String>) -> Self {
        Self { rules, seed, board: None, countdown: FULL_COUNTDOWN, reserves: Reserves::default() }
    }

    /// The same for rules that a player chose, whose board may be too small for a battle.
    pub fn checked_deal(rules: Rules, seed: Option<String>) -> Result<Self> {
        if rules.size != rules.dealable().size {
            return Err(ErrorKind::BattleTooSmall.error().with("size", &rules.size.to_string()));
        }
        Ok(Self::dealt(rules, seed))
    }

    /// A game from a board of the rules' size. A battle takes its goal and its guard from the board.
    pub fn given(rules: Rules, seed: Option<String>, board: Board) -> Result<Self> {
        if board.cells().iter().all(Option::is_none) {
            Err(ErrorKind::BoardEmpty.error())
        } else if rules.has_enemies() {
            let rules =
                rules.on_board(&board, rules.spawn()).ok_or_else(|| ErrorKind::BattleFlags.error())?;
            Ok(Self { board: Some(board), ..Self::dealt(rules, seed) }.with_reserves(Reserves::default()))
        } else if let Some(piece) =
            board.cells().iter().flatten().find(|tile| tile.kind().rules().needs_enemies)
        {
            Err(ErrorKind::PieceNeedsBattle.error().with("found", &piece.to_string()))
        } else if !rules.has_flag() && board.has_flag() {
            Err(ErrorKind::BoardHasFlag.error())
        } else if rules.guard && !board.has_flag() {
            Err(ErrorKind::BoardNeedsFlag.error())
        } else {
            Ok(Self { board: Some(board), ..Self::dealt(rules, seed) })
        }
    }

    /// A game from a position, with a new seed. A captured flag gets a whole countdown again.
    /// A battle that is won has no such game.
    pub fn from_position(position: &Position) -> Result<Self> {
        let Position { rules, board, .. } = position;
        let countdown = position.guard().filter(|&left| left > 0).unwrap_or(FULL_COUNTDOWN);
        let rules = if rules.has_enemies() { rules.on_board(board, rules.spawn()) } else { Some(*rules) };
        let rules = rules.ok_or_else(|| ErrorKind::BattleWon.error())?;
        let setup = Self { board: Some(board.clone()), countdown, ..Self::dealt(rules, None) };
        Ok(setup.with_reserves(position.reserves.clone()))
    }

    /// The same with as much of this waiting to land as its rules allow. Only a given battle with landings has any.
    pub fn with_reserves(self, Reserves { elapsed, next_enemy, mut prisoners }: Reserves) -> Self {
        let (rules, least) = (self.rules, Tile::of(Kind::Enemy, 1 << self.rules.ranks_on_ground().start()));
        prisoners.truncate(if rules.prisoners { MOST_CELLS } else { 0 });
        let reserves =
            Reserves { elapsed, next_enemy: rules.ground.then(|| next_enemy.unwrap_or(least)), prisoners };
        if rules.source == Source::Given { Self { reserves, ..self } } else { self }
    }

    pub fn reserves(&self) -> &Reserves {
        &self.reserves
    }

    /// The same with so many moves left to the flag. `None` unless a guarded flag is away.
    pub fn with_countdown(self, countdown: u8) -> Option<Self> {
        self.given_position(0)?.guard()?;
        (1..=FULL_COUNTDOWN).contains(&countdown).then_some(Self { countdown, ..self })
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn board(&self) -> Option<&Board> {
        self.board.as_ref()
    }

    /// The moves left to the flag, if it starts with fewer than usual.
    pub fn short_countdown(&self) -> Option<u8> {
        (self.countdown < FULL_COUNTDOWN).then_some(self.countdown)
    }

    /// Whether neither a seed nor a board was chosen.
    pub fn is_random_deal(&self) -> bool {
        self.seed.is_none() && self.board.is_none()
    }

    /// The first position, unless it is to be dealt.
    pub fn given_position(&self, score: u64) -> Option<Position> {
        let mut position = Position::given(self.rules, self.board.clone()?, score);
        position.away += FULL_COUNTDOWN - self.countdown;
        position.reserves = self.reserves.clone();
        Some(position)
    }
}
