//! A position as text, for the page to send to the coach's worker. It holds no seed.
//!
//! Both ends come from one build, so this is no stored format and may change.

use super::board_text;
use crate::engine::battle::Reserves;
use crate::engine::piece::Kind;
use crate::engine::position::Position;
use crate::engine::rules::CAPTURED_AT;
use crate::engine::setup::Setup;
use crate::engine::tile::LARGEST_MADE;

impl Position {
    /// The rules, the board, the guard count, the win and what is to land, with spaces between.
    #[doc(hidden)]
    pub fn serialize(&self) -> String {
        let (rules, spawn) = (self.rules.dealable().text(), self.rules.spawn());
        let elapsed = self.moves_to_enemy().map_or(0, |_| self.reserves.elapsed);
        let mut text = format!("{rules} {} {} {} {spawn} {elapsed}", self.board, self.away, self.won);
        for tile in self.reserves.next_enemy.iter().chain(&self.reserves.prisoners) {
            text += &format!(" {tile}");
        }
        text
    }

    /// The option text that starts a game here, with no seed. `None` for a battle that is won.
    #[doc(hidden)]
    pub fn options(&self) -> Option<String> {
        Some(Setup::from_position(self).ok()?.text())
    }

    /// Reads [`Position::serialize`], with the checks that a given board gets. The score and the
    /// count of moves are 0, and a battle that is won can't be read.
    #[doc(hidden)]
    pub fn deserialize(text: &str) -> Option<Self> {
        let [rules, board, away, won, spawn, elapsed, ref waiting @ ..] =
            text.split(' ').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let (mut rules, board) =
            (Setup::parse(rules).ok()?.rules(), board_text::board(board, LARGEST_MADE).ok()?);
        if rules.has_enemies() {
            rules = rules.on_board(&board, spawn.parse().ok()?)?;
        }
        (board.size() == rules.size).then_some(())?;
        let mut reserves = Reserves { elapsed: elapsed.parse::<u32>().ok()? as usize, ..Reserves::default() };
        for text in waiting {
            match board_text::cell(text, LARGEST_MADE)?? {
                enemy if enemy.is(Kind::Enemy) => reserves.next_enemy = Some(enemy),
                tile => reserves.prisoners.push(tile.is_plain().then_some(tile)?),
            }
        }
        let given = Setup::given(rules, None, board).ok()?.with_reserves(reserves).given_position(0)?;
        let away = away.parse().ok().filter(|&away| away <= CAPTURED_AT && (away > 0) == (given.away > 0))?;
        Some(Self { away, won: won.parse().ok()?, ..given })
    }
}
