//! Best scores: one for each set of rules, with assisted games kept apart. They never go down.

use super::store::{Key, Store};
use crate::error::Result;
use crate::format::bytes::{Reader, Writer};
use crate::{Mode, Rules};

const KIND: &str = "best";

/// The records of one set of rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Best {
    /// The rules, as [`Best::contest`] gives them.
    pub rules: Rules,
    /// Whether these are the records of assisted games.
    pub assisted: bool,
    /// The highest score.
    pub score: u64,
    /// The most moves survived.
    pub moves: usize,
}

impl Best {
    /// The rules that a game competes under. Flag and siege differ only in their defaults, so
    /// with the same settings they share a best.
    pub fn contest(rules: Rules) -> Rules {
        Rules {
            mode: if rules.mode == Mode::Siege { Mode::Flag } else { rules.mode },
            escort: false,
            ..rules
        }
    }

    pub(super) fn new(rules: Rules, assisted: bool, score: u64, moves: usize) -> Self {
        Self { rules: Self::contest(rules), assisted, score, moves }
    }

    pub(super) fn competes_with(&self, other: &Self) -> bool {
        (self.rules, self.assisted) == (other.rules, other.assisted)
    }

    fn raise(&mut self, other: &Self) {
        self.score = self.score.max(other.score);
        self.moves = self.moves.max(other.moves);
    }

    pub(super) fn write(&self, out: &mut Writer) {
        out.rules(self.rules);
        out.number(self.assisted.into());
        out.number(self.score);
        out.count(self.moves);
    }

    pub(super) fn read(reader: &mut Reader) -> Result<Self> {
        let rules = reader.rules()?;
        Ok(Self::new(rules, reader.yes_or_no()?, reader.number()?, reader.count()?))
    }
}

/// Every best that this tab has seen, so that they outlast a storage that fails.
#[derive(Default)]
pub(super) struct Bests(pub Vec<Best>);

/// What storage holds under a best's key.
enum Stored {
    Nothing,
    Found(Best),
    /// A newer release's value, or a damaged one that could not be moved: not to be overwritten.
    Untouchable,
}

fn load(store: &mut Store, key: &Key) -> Stored {
    let Some(text) = store.get(key) else { return Stored::Nothing };
    match key.open(&text).and_then(|contents| Best::read(&mut contents.reader())) {
        Ok(best) => Stored::Found(best),
        Err(cause) if store.set_aside(key, &cause) => Stored::Nothing,
        Err(_) => Stored::Untouchable,
    }
}

impl Bests {
    fn remember(&mut self, mut best: Best) -> Best {
        match self.0.iter_mut().find(|known| known.competes_with(&best)) {
            Some(known) => {
                best.raise(known);
                *known = best;
            }
            None => self.0.push(best),
        }
        best
    }

    /// Enters a result, and returns the best of its rules. Storage is read every time, since
    /// another tab may have raised it.
    pub fn enter(&mut self, store: &mut Store, mut result: Best) -> Best {
        let assisted = if result.assisted { "&assisted" } else { "" };
        let key = Key::new(KIND, &(result.rules.text() + assisted));
        let stored = load(store, &key);
        if let Stored::Found(best) = &stored {
            result.raise(best);
        }
        let best = self.remember(result);
        let is_news = match stored {
            Stored::Nothing => best.score > 0 || best.moves > 0,
            Stored::Found(stored) => stored != best,
            Stored::Untouchable => false,
        };
        if is_news {
            let mut contents = Writer::default();
            best.write(&mut contents);
            store.put(&key, &contents);
        }
        best
    }

    pub fn all(&mut self, store: &mut Store) -> Vec<Best> {
        for name in store.names(&Key::new(KIND, "")) {
            if let Stored::Found(best) = load(store, &Key::new(KIND, &name)) {
                self.remember(best);
            }
        }
        self.0.clone()
    }
}
