//! Moving a [`Player`] from the page's first module into the full one, which has its own memory.
//!
//! Storage alone would not do: it lacks whatever it refused to hold. Both ends come from one
//! build, so this is no stored format.

use super::bests::Best;
use super::entry::Entry;
use super::pages::Kept;
use super::player::Player;
use super::shelf::Shelf;
use super::store::{Storage, Store};
use crate::Game;
use crate::error::Result;
use crate::game::Start;
use crate::record::bytes::{Reader, Writer};

impl Player {
    /// All that [`Player::take_over`] needs to go on exactly where this one is.
    pub fn hand_over(&self) -> Vec<u8> {
        let mut out = Writer::default();
        out.number(self.shelf.store.frozen.into());
        out.count(self.shelf.bests.0.len());
        self.shelf.bests.0.iter().for_each(|best| best.write(&mut out));
        self.best.write(&mut out);
        write_stored(&mut out, &self.pointer);
        out.number(self.pointed_at.into());
        write_kept(&mut out, &self.in_play);
        self.shelf.unsaved.iter().for_each(|kept| write_kept(&mut out, kept));
        out.0
    }

    /// Goes on from [`Player::hand_over`], and writes nothing.
    pub fn take_over(storage: Box<dyn Storage>, clock: fn() -> u64, state: &[u8]) -> Result<Self> {
        let (mut shelf, reader) = (Shelf::new(Store::new(storage)), &mut Reader(state));
        shelf.store.frozen = reader.yes_or_no()?;
        for _ in 0..reader.count()? {
            shelf.bests.0.push(Best::read(reader)?);
        }
        let (best, pointer, pointed_at) = (Best::read(reader)?, read_stored(reader)?, reader.yes_or_no()?);
        let in_play = read_kept(reader)?;
        while !reader.0.is_empty() {
            shelf.unsaved.push(read_kept(reader)?);
        }
        Ok(Self { shelf, clock, in_play, best, pointer, pointed_at })
    }
}

fn write_stored(out: &mut Writer, text: &Option<String>) {
    out.text(text.as_deref().unwrap_or_default());
}

fn read_stored(reader: &mut Reader) -> Result<Option<String>> {
    Ok(Some(reader.text()?.to_owned()).filter(|text| !text.is_empty()))
}

fn write_kept(out: &mut Writer, kept: &Kept) {
    kept.entry.write(out);
    kept.game.start().write(out);
    out.moves(kept.game.moves());
    out.number(kept.saved.into());
    write_stored(out, &kept.head);
    out.count(kept.unchanged);
    out.count(kept.pages.len());
    kept.pages.iter().for_each(|&sum| out.number(sum.into()));
}

fn read_kept(reader: &mut Reader) -> Result<Kept> {
    let entry = Entry::read(reader)?;
    let mut game = Game::restore(Start::read(reader)?, &reader.moves()?)?;
    game.seek(entry.moves);
    let mut kept = Kept::new(entry, game);
    (kept.saved, kept.head, kept.unchanged) = (reader.yes_or_no()?, read_stored(reader)?, reader.count()?);
    for _ in 0..reader.count()? {
        kept.pages.push(reader.number()? as u32);
    }
    Ok(kept)
}
