//! A position as one of the models sees it, to be compared with the engine a step at a time.

use super::probes::Turn;
use crate::coach::grid::{Grid, GridModel};
use crate::coach::heuristic::Weights;
use crate::coach::model::{Model, NewTile};
use crate::coach::packed_model::{PackedModel, PackedTables};
use crate::coach::packing::Packing;
use crate::engine::rescue::new_tiles;
use crate::{Direction, Position, Size, Status, Tile};

pub(super) struct Twin<M: Model> {
    model: M,
    state: M::State,
    /// The board's size, if the model packs it.
    packed: Option<Size>,
    /// Whether the model has the board on its side.
    turned: bool,
}

impl Twin<GridModel> {
    pub fn general(position: &Position) -> Self {
        let model = GridModel::new(position, Weights::TUNED);
        Self { model, state: Grid::new(position), packed: None, turned: false }
    }
}

impl<'a> Twin<PackedModel<'a>> {
    /// `None` unless the fast model can take the position with its tiles' own values.
    pub fn fast(tables: &'a mut PackedTables, position: &Position) -> Option<Self> {
        let Packing { family, state, turned } = Packing::literal(position)?;
        Some(Self { model: tables.model(family, position), state, packed: Some(position.rules.size), turned })
    }
}

impl<M: Model> Twin<M> {
    /// Whether the same moves are legal as in `real`, and each leaves the same behind.
    pub fn slides_as(&self, real: &Position) -> bool {
        let is_over = self.model.captured(&self.state);
        let slides = if is_over { [None; 4] } else { self.model.slides(&self.state) };
        let slides_alike = |direction: Direction| {
            // On its side, up and down change places with left and right.
            let ours = &slides[direction as usize ^ if self.turned { 2 } else { 0 }];
            match (ours, real.after_slide(direction)) {
                // A model knows no flag's value, but the sum shows if one was changed.
                (Some(ours), Some(slid)) => self.shows(ours, &slid) && total(&slid) == total(real),
                (ours, slid) => ours.is_none() && slid.is_none(),
            }
        };
        Direction::ALL.into_iter().all(slides_alike)
            && slides.iter().any(Option::is_some) == (real.status() == Status::Playing)
    }

    /// For the twin of `turn.slid`: whether it expects the same tiles in the same places, at the same
    /// odds, and whether the one that came was among them and did the same.
    pub fn spawns_as(&self, turn: &Turn) -> bool {
        let Some(spawn) = turn.spawn else { return false };
        // No search goes on past a capture.
        if self.model.captured(&self.state) {
            return true;
        }
        let (odds, places) = (self.model.odds(&self.state), self.model.spawn_places(&self.state));
        let has_odds = |&(ours, chance): &(NewTile, f32)| {
            let alike = new_tiles(&turn.slid).filter(|&(tile, _)| new_tile(tile) == Some(ours));
            (chance * 10_000.0 - alike.map(|(_, weight)| weight).sum::<u32>() as f32).abs() < 0.5
        };
        let real_places = turn.slid.spawn_places().fold(0, |bits, place| bits | 1 << self.place(place));
        let place = self.place(spawn.place);
        let came = |&(ours, chance): &(NewTile, f32)| {
            chance > 0.0
                && new_tile(spawn.tile) == Some(ours)
                && self.shows(&self.model.spawn(&self.state, place, ours), &turn.landed)
        };
        odds.iter().all(has_odds)
            && places == real_places
            && places >> place & 1 == 1
            && odds.iter().any(came)
    }

    /// Whether a state has the tiles, the guard count and the ending of `real`.
    #[inline(never)]
    fn shows(&self, state: &M::State, real: &Position) -> bool {
        let is_alike = |(place, tile): (usize, &Option<Tile>)| match (
            self.model.tile(state, self.place(place)),
            *tile,
        ) {
            (Some(ours), Some(tile)) => ours == tile || ours.is_flag() && tile.is_flag(),
            (ours, tile) => ours == tile,
        };
        real.board.cells().iter().enumerate().all(is_alike)
            && self.model.away(state) == real.away
            && self.model.captured(state) == real.ending().is_some()
    }

    /// The model's number for a place in reading order.
    fn place(&self, place: usize) -> u32 {
        self.packed.map_or(place, |size| 4 * Packing::place(size, place)) as u32
    }
}

fn new_tile(tile: Tile) -> Option<NewTile> {
    match tile.value() {
        _ if tile.is_flag() => Some(NewTile::Flag),
        2 if tile.is_plain() => Some(NewTile::Two),
        4 if tile.is_plain() => Some(NewTile::Four),
        _ => None,
    }
}

fn total(position: &Position) -> u64 {
    position.board.cells().iter().flatten().map(|tile| tile.value()).sum()
}
