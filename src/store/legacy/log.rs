//! Release 1.1's log of its writes to localStorage. After a crash it holds some that localStorage lacks.

use super::values::Values;
use crate::error::Result;
use crate::format::bytes::{Reader, Version};
use crate::format::characters;
use crate::store::value;

/// The stamp before a batch, its own, and its writes: a key, and a text or `None` for a removal.
type Batch<'a> = (u64, u64, Vec<(&'a str, Option<&'a str>)>);

pub fn stamp_key() -> String {
    value::key("stamp", "journal")
}

/// The stamp of the last batch that these values have.
pub fn stamp(values: &Values) -> u64 {
    values.get(&stamp_key()).and_then(|text| characters::number(text)).unwrap_or(0)
}

fn read_batch(bytes: &[u8]) -> Result<Batch<'_>> {
    let mut reader = Reader::new(bytes, Version::Two);
    let (previous, stamp, mut writes) = (reader.number()?, reader.number()?, Vec::new());
    while !reader.rest().is_empty() {
        writes.push((reader.text()?, reader.optional(Reader::text)?));
    }
    Ok((previous, stamp, writes))
}

/// The values after the batches that they lack, up to any gap among those, and the stamp reached.
pub fn replay(values: &Values, batches: &[Vec<u8>]) -> (Values, u64) {
    let (mut values, mut reached) = (values.clone(), stamp(values));
    for (previous, stamp, writes) in batches.iter().map_while(|bytes| read_batch(bytes).ok()) {
        if previous <= reached && reached < stamp {
            for (key, text) in writes {
                match text {
                    Some(text) => values.insert(key.to_owned(), text.to_owned()),
                    None => values.remove(key),
                };
            }
            reached = stamp;
        }
    }
    (values, reached)
}
