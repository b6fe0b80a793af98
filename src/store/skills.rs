//! What a player has done often enough to need no more teaching.

use super::achievement::Achievement;
use super::value::Value;
use crate::error::Result;
use crate::format::bytes::{Reader, Writer};

/// How often each thing is to be done. Anything else, such as reading a rule of battle, is learnt at once.
const TIMES_TO_LEARN: [(&str, u64); 4] = [("merge", 3), ("rescue", 4), ("edge", 2), ("siege", 25)];

/// How often each thing was done, by its name. Counting stops once it is learnt.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Skills(Vec<(String, u64)>);

impl Skills {
    pub(crate) fn of(name: &str, times: u64) -> Self {
        Self(vec![(name.to_owned(), times)])
    }

    /// How often this was done.
    pub fn times(&self, name: &str) -> u64 {
        self.0.iter().find(|(known, _)| known == name).map_or(0, |&(_, times)| times)
    }

    /// Whether that is often enough.
    pub fn is_learnt(&self, name: &str) -> bool {
        self.times(name)
            >= TIMES_TO_LEARN.iter().find(|(known, _)| *known == name).map_or(1, |&(_, times)| times)
    }
}

impl Value for Skills {
    const KIND: &str = "skills";

    fn name(&self) -> String {
        "all".to_owned()
    }

    fn write(&self, out: &mut Writer) {
        out.list(&self.0, |(name, times), out| {
            out.text(name);
            out.number(*times);
        });
    }

    fn read(reader: &mut Reader) -> Result<Self> {
        reader.list(|reader| Ok((reader.text()?.to_owned(), reader.number()?))).map(Self)
    }
}

impl Achievement for Skills {
    fn blank(&self) -> Self {
        Self::default()
    }

    fn merge(&mut self, other: &Self) {
        for (name, times) in &other.0 {
            match self.0.iter_mut().find(|(known, _)| known == name) {
                Some((_, known)) => *known = (*known).max(*times),
                None => self.0.push((name.clone(), *times)),
            }
        }
    }
}
