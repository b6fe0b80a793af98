//! What every stored thing has: a key, `flag2048.KIND.NAME`, and a text in an envelope of that kind.

use crate::error::Result;
use crate::format::bytes::{Reader, Writer};
use crate::format::envelope::{self, MARK};

/// A key and its text.
pub type Item = (String, String);

pub(crate) fn key(kind: &str, name: &str) -> String {
    format!("{MARK}{kind}.{name}")
}

/// A key's kind and name, which are empty if it is not ours.
pub(crate) fn split(key: &str) -> (&str, &str) {
    key.strip_prefix(MARK).and_then(|rest| rest.split_once('.')).unwrap_or_default()
}

pub(crate) trait Value: Sized {
    const KIND: &str;
    /// The last part of its key.
    fn name(&self) -> String;
    fn write(&self, out: &mut Writer);
    fn read(reader: &mut Reader) -> Result<Self>;

    fn key(&self) -> String {
        key(Self::KIND, &self.name())
    }

    fn contents(&self) -> Writer {
        let mut out = Writer::default();
        self.write(&mut out);
        out
    }

    fn item(&self) -> Item {
        (self.key(), envelope::encode(Self::KIND, &self.contents()))
    }

    fn decode(text: &str) -> Result<Self> {
        Self::read(&mut envelope::decode(Self::KIND, text)?.reader())
    }
}
