//! The option text: `key=value` pairs joined by `&`, for `Game::new`, links and stored games.

use super::keys::{Key, Word};
use super::{board_text, characters};
use crate::engine::battle::Reserves;
use crate::engine::board::{Board, MOST_CELLS, Size};
use crate::engine::game::Game;
use crate::engine::mode::Mode;
use crate::engine::piece::Kind;
use crate::engine::rules::{Rules, Source};
use crate::engine::setup::{FULL_COUNTDOWN, Setup};
use crate::engine::tile::{LARGEST_GIVEN, Tile};
use crate::error::{ErrorKind, Result};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

const LONGEST_TEXT: usize = 65_536;
const LONGEST_SEED: usize = 64;
/// The first key of a link. Option text passes over it, for programs that take the rest of a link as it is.
pub const CHECK: &str = "check";
/// A link's keys for nicknames, which may hold any character.
pub const NAMES: [&str; 2] = ["by", "to"];
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_');

/// The keys that each change one of a mode's own rules. Each comes after any that it needs, or takes its default from.
pub const RULE_KEYS: [Key; 9] = [
    Key::Fours,
    Key::Guard,
    Key::Reinforce,
    Key::Merge,
    Key::Escort,
    Key::Goal,
    Key::Spawn,
    Key::Ground,
    Key::Prisoners,
];
const MOST_ELAPSED: u64 = 1 << 29;

pub fn check_length(text: &str) -> Result<()> {
    if text.len() > LONGEST_TEXT {
        return Err(ErrorKind::OptionsTooLong.error().number("limit", LONGEST_TEXT));
    }
    Ok(())
}

/// A seed or a nickname, as a link holds it.
pub fn escaped(text: &str) -> String {
    utf8_percent_encode(text, ESCAPED).to_string()
}

/// Splits text into names and values, decoded and trimmed.
///
/// Some programs percent-encode a whole link, so `%3D` and `%26` act as `=` and `&`. The exception
/// is `%26` after a plain `seed=`, which is how a seed holds an `&`. In a nickname, whatever is escaped stays as it is.
pub fn pairs(text: &str) -> impl Iterator<Item = (String, String)> {
    let text = characters::trim(text);
    let mut decoded = characters::percent_decoded(text.strip_prefix('#').unwrap_or(text)).peekable();
    let next_pair = move || {
        decoded.peek()?;
        let (mut name, mut value, mut in_seed, mut in_name) = (String::new(), None::<String>, false, false);
        for (character, encoded) in decoded.by_ref() {
            let escaped = encoded && character.is_ascii();
            match (characters::half_width(character), &mut value) {
                (_, Some(value)) if encoded && in_name => value.push(character),
                ('&', _) if !(escaped && in_seed) => break,
                ('=', None) => {
                    in_seed = !escaped && Key::from_word(characters::trim(&name)) == Some(Key::Seed);
                    in_name = !escaped && NAMES.contains(&name.as_str());
                    value = Some(String::new());
                }
                (other, None) => name.push(other),
                (other, Some(value)) => value.push(other),
            }
        }
        Some((characters::trim(&name).to_owned(), characters::trim(&value.unwrap_or_default()).to_owned()))
    };
    std::iter::from_fn(next_pair).filter(|(name, value)| !(name.is_empty() && value.is_empty()))
}

/// The text given for each key.
#[derive(Default)]
pub struct Values(Vec<(Key, String)>);

impl Values {
    pub fn add(&mut self, key: Key, value: String) -> Result<()> {
        if self.get(key).is_some() {
            return Err(key.error(ErrorKind::RepeatedKey));
        }
        self.0.push((key, value));
        Ok(())
    }

    pub fn get(&self, key: Key) -> Option<&str> {
        self.0.iter().find(|(given, _)| *given == key).map(|(_, value)| value.as_str())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn setup(&self) -> Result<Setup> {
        let board = self.get(Key::Board).map(str::parse::<Board>).transpose()?;
        let rules = self.rules(board.as_ref())?;
        let seed = self.get(Key::Seed).map(seed).transpose()?;
        let setup = match board {
            Some(board) => Setup::given(rules, seed, board)?,
            None => Setup::checked_deal(rules, seed)?,
        };
        let setup = setup.with_reserves(self.reserves(rules)?);
        let Some(text) = self.get(Key::Countdown) else { return Ok(setup) };
        let countdown = characters::number(text).filter(|moves| (1..=FULL_COUNTDOWN.into()).contains(moves));
        let countdown = countdown.ok_or_else(|| Key::Countdown.refuse(text))?;
        setup.with_countdown(countdown as u8).ok_or_else(|| ErrorKind::CountdownNeedsFlagAway.error())
    }

    fn reserves(&self, rules: Rules) -> Result<Reserves> {
        let mut reserves = Reserves::default();
        for key in [Key::Elapsed, Key::NextEnemy, Key::Queue] {
            let Some(text) = self.get(key) else { continue };
            let tile =
                |kind, text| Tile::checked(kind, characters::number(characters::trim(text))?, LARGEST_GIVEN);
            let read = match key {
                Key::Elapsed => characters::number(text)
                    .filter(|&moves| moves < MOST_ELAPSED)
                    .map(|moves| reserves.elapsed = moves as usize),
                Key::NextEnemy => tile(Kind::Enemy, text).map(|enemy| reserves.next_enemy = Some(enemy)),
                _ => text.split(',').try_for_each(|text| {
                    reserves.prisoners.push(tile(Kind::Plain, text)?);
                    (reserves.prisoners.len() <= MOST_CELLS).then_some(())
                }),
            };
            read.ok_or_else(|| key.refuse(text))?;
            if rules.source != Source::Given {
                return Err(key.error(ErrorKind::NeedsBoard));
            } else if key == Key::Queue && !rules.prisoners {
                return Err(ErrorKind::QueueNeedsPrisoners.error());
            }
        }
        Ok(reserves)
    }

    fn rules(&self, board: Option<&Board>) -> Result<Rules> {
        let mut size = board.map_or(Size::USUAL, Board::size);
        if let Some(text) = self.get(Key::Size) {
            let asked = board_text::size(text).ok_or_else(|| Key::Size.refuse(text))?;
            if board.is_some() && asked != size {
                let error = Key::Size.error(ErrorKind::SizeDiffers).quote("found", text);
                return Err(error.with("size", &size.to_string()));
            }
            size = asked;
        }
        let mode = match self.get(Key::Mode) {
            Some(text) => Key::Mode.choose(text)?,
            None => board.map_or(Mode::Flag, Mode::of_board),
        };
        let mut rules = Rules::of(mode, size);
        if rules.has_enemies() && board.is_some() {
            (rules.source, rules.ground) = (Source::Given, self.get(Key::NextEnemy).is_some());
        }
        for key in RULE_KEYS {
            if let Some(text) = self.get(key) {
                rules = rules.with(key, text)?;
            }
        }
        Ok(rules)
    }
}

pub fn seed(text: &str) -> Result<String> {
    let fits = (1..=LONGEST_SEED).contains(&text.chars().count());
    if fits { Ok(text.to_owned()) } else { Err(Key::Seed.refuse(text)) }
}

impl Setup {
    pub fn parse(text: &str) -> Result<Self> {
        check_length(text)?;
        let mut values = Values::default();
        for (name, value) in pairs(text).filter(|(name, _)| name != CHECK) {
            values.add(Key::named(&name)?, value)?;
        }
        values.setup()
    }

    /// The text that [`Setup::parse`] reads back as this. It is safe in a link.
    pub fn text(&self) -> String {
        let mut text = self.rules().text();
        if let Some(board) = self.board() {
            text += &format!("&board={board}");
        }
        if let Some(countdown) = self.short_countdown() {
            text += &format!("&countdown={countdown}");
        }
        let Reserves { elapsed, next_enemy, prisoners } = self.reserves();
        if *elapsed > 0 {
            text += &format!("&elapsed={elapsed}");
        }
        if let Some(enemy) = next_enemy {
            text += &format!("&next-enemy={}", enemy.value());
        }
        for (index, tile) in prisoners.iter().enumerate() {
            text += &format!("{}{tile}", if index == 0 { "&queue=" } else { "," });
        }
        if let Some(seed) = &self.seed {
            text += &format!("&seed={}", escaped(seed));
        }
        text
    }
}

impl Rules {
    /// These rules with one of [`RULE_KEYS`] changed.
    pub(crate) fn with(self, key: Key, text: &str) -> Result<Self> {
        let changed = match key {
            Key::Fours => return Ok(Self { fours: key.choose(text)?, ..self }),
            Key::Guard => Self { guard: key.choose(text)?, ..self }.with_escort(self.escort),
            Key::Reinforce => Self { reinforce: key.choose(text)?, ..self },
            Key::Merge => Self { merge: key.choose(text)?, ..self },
            Key::Escort => self.with_escort(key.choose(text)?),
            Key::Goal | Key::Spawn | Key::Ground | Key::Prisoners => return self.with_battle_rule(key, text),
            _ => return Err(key.refuse(text)),
        };
        if self.has_enemies() {
            Err(key.error(ErrorKind::NotInBattle))
        } else if !self.has_flag() {
            Err(key.error(ErrorKind::NotInClassic))
        } else if key == Key::Escort && !self.guard {
            Err(ErrorKind::EscortNeedsGuard.error())
        } else {
            Ok(changed)
        }
    }

    fn with_battle_rule(self, key: Key, text: &str) -> Result<Self> {
        match (key, self.source) {
            _ if !self.has_enemies() => Err(key.error(ErrorKind::NeedsBattle)),
            (Key::Goal, Source::Dealt) => Ok(Self { goal: key.choose(text)?, ..self }),
            (Key::Goal, _) => Err(ErrorKind::GoalNeedsDeal.error()),
            (Key::Ground, Source::Dealt) => Ok(self.on_ground(key.choose(text)?)),
            (Key::Ground, _) => Err(ErrorKind::GroundNeedsDeal.error()),
            (Key::Prisoners, Source::Puzzle) => Err(ErrorKind::PrisonersNeedLandings.error()),
            (Key::Prisoners, _) => Ok(Self { prisoners: key.choose(text)?, ..self }),
            (_, Source::Dealt) => Err(key.error(ErrorKind::NeedsBoard)),
            _ => Ok(Self { source: Source::given(key.choose(text)?), ..self }),
        }
    }

    /// Each rule that differs from the mode's own, as option text spells it.
    pub(crate) fn changes(mut self) -> impl Iterator<Item = (Key, &'static str)> {
        if self.source != Source::Dealt {
            // The board says the rest.
            let Self { fours, source, prisoners, .. } = self;
            self = Self { fours, source, prisoners, ..Self::of(self.mode, self.size) };
        }
        let words = |rules: Self| {
            let Self { fours, guard, reinforce, merge, escort, goal, ground, prisoners, .. } = rules;
            [
                fours.word(),
                guard.word(),
                reinforce.word(),
                merge.word(),
                escort.word(),
                goal.word(),
                rules.spawn().word(),
                ground.word(),
                prisoners.word(),
            ]
        };
        let usual = words(Self { prisoners: self.ground, ..Self::of(self.mode, self.size) });
        RULE_KEYS
            .into_iter()
            .zip(words(self))
            .zip(usual)
            .filter(|((_, word), usual)| word != usual)
            .map(|(change, _)| change)
    }

    /// The option text for these rules: the mode, and whatever differs from the mode's own.
    /// A given battle's is whole only together with its board.
    pub fn text(self) -> String {
        let mut text = format!("mode={}", self.mode.word());
        if self.size != Size::USUAL {
            text += &format!("&size={}", self.size);
        }
        for (key, word) in self.changes() {
            text += &format!("&{}={word}", key.word());
        }
        text
    }
}

impl Game {
    /// Starts the game that an option text describes, such as `mode=classic&size=5&seed=7`.
    pub fn new(options: &str) -> Result<Self> {
        Self::restore(Setup::parse(options)?.into(), &[])
    }

    /// The option text that starts this game again, seed included.
    pub fn options(&self) -> String {
        self.start().setup.text()
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_escaped_ampersand_separates_except_in_a_plain_seed() {
        let pairs =
            |text| super::pairs(text).map(|(name, value)| format!("{name}:{value}")).collect::<Vec<_>>();
        assert_eq!(pairs("# a = 1 %26b&&seed=x%26y=z"), ["a:1", "b:", "seed:x&y=z"]);
        assert_eq!(pairs("seed%3Dx%26y"), ["seed:x", "y:"]);
    }
}
