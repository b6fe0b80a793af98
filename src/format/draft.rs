//! A game that a player is setting up, one choice at a time. Custom game and the editor use it.

use super::file::{self, Contents};
use super::keys::Key;
use super::link::Target;
use super::{board_text, options, typed};
use crate::engine::board::{Board, Cell, Size};
use crate::engine::position::Position;
use crate::engine::rules::{Mode, Rules};
use crate::engine::setup::Setup;
use crate::engine::tile::LARGEST_GIVEN;
use crate::error::{ErrorKind, Result};

pub struct Draft {
    pub rules: Rules,
    pub board: Board,
    seed: Option<String>,
    /// Kept from a pasted position until its board is changed.
    countdown: Option<u8>,
}

impl Draft {
    pub fn new(position: &Position) -> Self {
        let countdown = Setup::from_position(position).short_countdown();
        Self {
            rules: position.rules.with_escort(false),
            board: position.board.clone(),
            seed: None,
            countdown,
        }
    }

    /// Gives a key of the option text a value. A board may also be a link that holds one.
    pub fn set(&mut self, key: &str, text: &str) -> Result<()> {
        match Key::named(key)? {
            key @ Key::Mode => self.rules = self.rules.with_mode(key.choose(text)?),
            key @ Key::Size => self.resize(board_text::size(text).ok_or_else(|| key.refuse(text))?),
            Key::Seed => {
                let text: String = typed::trim(text).chars().map(typed::half_width).collect();
                self.seed = (!text.is_empty()).then(|| options::seed(&text)).transpose()?;
            }
            Key::Board => self.paste(text)?,
            key => self.rules = self.rules.with(key, text)?,
        }
        Ok(())
    }

    /// Puts a tile in a cell, written as a board's text writes it.
    pub fn put(&mut self, cell: Cell, text: &str) {
        if let (Some(place), Some(tile)) =
            (self.rules.size.index(cell), board_text::cell(text, LARGEST_GIVEN))
        {
            (self.board.places[place], self.countdown) = (tile, None);
        }
    }

    fn resize(&mut self, size: Size) {
        let mut board = Board::empty(size);
        for place in 0..size.cells() {
            board.places[place] = self.board.tile(size.cell(place));
        }
        (self.rules.size, self.board, self.countdown) = (size, board, None);
    }

    fn paste(&mut self, text: &str) -> Result<()> {
        let position = match file::find_ours(text)? {
            Some(Contents::Game(game)) => game.position().clone(),
            Some(Contents::Backup(_)) => return Err(ErrorKind::NotOneGame.error()),
            Some(Contents::Link(mut link)) if !link.warnings.is_empty() => {
                return Err(link.warnings.remove(0));
            }
            Some(Contents::Link(link)) => match link.target {
                Target::Setup(setup) => {
                    setup.given_position(0).ok_or_else(|| ErrorKind::LinkHasNoBoard.error())?
                }
                Target::Record(game) => game.position().clone(),
            },
            None => {
                options::check_length(text)?;
                self.board = text.parse()?;
                (self.rules.size, self.countdown) = (self.board.size(), None);
                return Ok(());
            }
        };
        *self = Self::new(&position);
        Ok(())
    }

    /// A game that is dealt. `escort` is whether the player wants one.
    pub fn deal(&self, escort: bool) -> Setup {
        Setup::dealt(self.rules.with_escort(escort && self.seed.is_none()), self.seed.clone())
    }

    /// A game from the board. Where the mode and the board disagree about a flag, the board wins.
    pub fn position(&self) -> Result<Setup> {
        let rules = match self.board.has_flag() {
            true if self.rules.mode == Mode::Classic => self.rules.with_mode(Mode::Flag),
            false if self.rules.guard => self.rules.with_mode(Mode::Classic),
            _ => self.rules,
        };
        let setup = Setup::given(rules, None, self.board.clone())?;
        Ok(self.countdown.and_then(|moves| setup.clone().with_countdown(moves)).unwrap_or(setup))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::game::Game;

    fn draft(changes: &[(&str, &str)]) -> Draft {
        let mut draft = Draft::new(Game::new("escort=on").unwrap().position());
        changes.iter().for_each(|(key, text)| draft.set(key, text).unwrap());
        draft
    }

    #[test]
    fn a_mode_brings_its_own_rules_and_a_seed_may_hold_anything() {
        let chosen = draft(&[
            ("fours", "50"),
            ("merge", "never"),
            ("mode", "siege"),
            ("size", "3x5"),
            ("seed", " a＆b"),
        ]);
        assert_eq!(chosen.deal(true).text(), "mode=siege&size=3x5&fours=50&seed=a%26b");
    }

    #[test]
    fn a_link_that_has_no_board_or_may_have_lost_a_row_is_refused() {
        let refusal = draft(&[]).set("board", "https://example.org/#board=2,4/8,16\n/32,64").unwrap_err();
        assert_eq!(refusal.kind(), ErrorKind::LinkDoubtful);
        assert_eq!(draft(&[]).set("board", "#seed=7&end").unwrap_err().kind(), ErrorKind::LinkHasNoBoard);
    }

    #[test]
    fn any_board_with_a_tile_can_be_played() {
        let link = "Try https://example.org/#mode=flag&size=2x2&board=2,F9/0,0&countdown=1&end";
        for (changes, expected) in [
            (&[("board", "2 2\n0 0")][..], "mode=classic&size=2x2&board=2,2/0,0"),
            (&[("mode", "classic"), ("board", "F9,2/0,0")], "mode=flag&size=2x2&board=F9,2/0,0"),
            (&[("board", link)], "mode=flag&size=2x2&board=2,F9/0,0&countdown=1"),
        ] {
            assert_eq!(draft(changes).position().unwrap().text(), expected);
        }
    }
}
