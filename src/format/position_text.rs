//! A position as text, for the page to send to the coach's worker. It holds no seed.
//!
//! Both ends come from one build, so this is no stored format and may change.

use super::board_text;
use crate::engine::position::Position;
use crate::engine::rules::CAPTURED_AT;
use crate::engine::setup::Setup;
use crate::engine::tile::LARGEST_MADE;

impl Position {
    /// The rules, the board, the guard count and the win, with spaces between.
    #[doc(hidden)]
    pub fn serialize(&self) -> String {
        format!("{} {} {} {}", self.rules.text(), self.board, self.away, self.won)
    }

    /// Reads [`Position::serialize`], with the checks that a given board gets. The score and the
    /// count of moves are 0.
    #[doc(hidden)]
    pub fn deserialize(text: &str) -> Option<Self> {
        let [rules, board, away, won] = text.split(' ').collect::<Vec<_>>()[..] else { return None };
        let rules = Setup::parse(rules).ok()?.rules();
        let board = board_text::board(board, LARGEST_MADE).ok().filter(|board| board.size() == rules.size)?;
        let given = Setup::given(rules, None, board).ok()?.given_position(0)?;
        let away = away.parse().ok().filter(|&away| away <= CAPTURED_AT && (away > 0) == (given.away > 0))?;
        Some(Self { away, won: won.parse().ok()?, ..given })
    }
}

#[cfg(test)]
mod tests {
    use super::Position;

    #[test]
    fn only_a_position_that_can_be_is_read() {
        let text = "mode=flag&size=2x2 2,F9/0,4 2 true";
        assert_eq!(Position::deserialize(text).unwrap().serialize(), text);
        for (right, wrong) in [("0,4", "0,6"), (" 2 ", " 0 "), (" 2 ", " 5 "), ("2x2", "3x3"), ("F9", "8")] {
            assert_eq!(Position::deserialize(&text.replace(right, wrong)), None, "{wrong}");
        }
    }
}
