//! The fast model: a [`Packed`] board, slid by table and judged by a network.

use super::model::{self, Model, NewTile, STIR};
use super::network::{Family, Network};
use super::packed::{CELLS, FLAG, Packed, Rows, cells, empty_cells, flag_cells, transpose};
use crate::engine::escort;
use crate::engine::piece::Kind;
use crate::engine::position::Position;
use crate::engine::tile::Tile;

/// The places of the top row, and of the left column.
const EDGES: [u64; 2] = [0x1111, 0x0001_0001_0001_0001];

/// The tables that a [`PackedModel`] borrows.
#[derive(Default)]
pub(super) struct PackedTables {
    rows: Rows,
    /// The last one used. A game seldom needs another.
    network: Option<Network>,
}

impl PackedTables {
    pub fn model(&mut self, family: Family, position: &Position) -> PackedModel<'_> {
        self.network.take_if(|network| network.family() != family);
        let network = self.network.get_or_insert_with(|| Network::trained(family));
        PackedModel::new(&self.rows, network, position)
    }
}

/// The rules and the evaluation for a [`Packed`] board.
#[derive(Clone, Copy)]
pub struct PackedModel<'a> {
    rows: &'a Rows,
    network: &'a Network,
    /// The lowest bit of each cell that the board has.
    places: u64,
    /// The bits by which down and right overshoot, on a board of three rows or three columns.
    overshoot: (u32, u32),
    guard: bool,
    /// The rank of the tile that ends the opening, if there is an escort.
    escort_leaves_at: Option<u8>,
    odds: [(NewTile, f32); 3],
}

impl<'a> PackedModel<'a> {
    /// A model for the positions that follow `position`. Rising reinforcements are taken to keep
    /// the chance they have there.
    pub fn new(rows: &'a Rows, network: &'a Network, position: &Position) -> Self {
        let rules = position.rules;
        let (places, overshoot) = match rules.size.cells() {
            9 => (0x0111_0111_0111, (16, 4)),
            12 => (CELLS >> 16, (16, 0)),
            _ => (CELLS, (0, 0)),
        };
        Self {
            rows,
            network,
            places,
            overshoot,
            guard: rules.guard,
            escort_leaves_at: rules.escort.then(|| escort::leaves_at(rules).ilog2() as u8),
            odds: model::odds(rules, position.board.largest_plain()),
        }
    }

    fn is_escorted(&self, slid: &Packed) -> bool {
        let all_below = |limit| cells(slid.tiles).iter().all(|&rank| rank < limit || rank == FLAG as u8);
        self.escort_leaves_at.is_some_and(all_below)
    }
}

impl Model for PackedModel<'_> {
    type State = Packed;

    #[inline(always)]
    fn slides(&self, state: &Packed) -> [Option<Packed>; 4] {
        let (left, right) = self.rows.slide(state.tiles);
        let (up, down) = self.rows.slide(transpose(state.tiles));
        let finish = |tiles: u64| {
            let away = if self.guard && tiles & 15 != FLAG { state.away + 1 } else { 0 };
            (tiles != state.tiles).then_some(Packed { tiles, away, sum: state.sum })
        };
        let (down, right) = (transpose(down) >> self.overshoot.0, right >> self.overshoot.1);
        [finish(transpose(up)), finish(down), finish(left), finish(right)]
    }

    fn tile(&self, state: &Packed, place: u32) -> Option<Tile> {
        match state.tiles >> place & 15 {
            0 => None,
            FLAG => Some(model::ANY_FLAG),
            rank => Some(Tile::of(Kind::Plain, 1 << rank)),
        }
    }

    #[inline(always)]
    fn vacancies(&self, state: &Packed) -> u64 {
        empty_cells(state.tiles) & self.places
    }

    #[inline(always)]
    fn spawn_places(&self, slid: &Packed) -> u64 {
        let vacancies = self.vacancies(slid);
        if slid.away > 0 && self.is_escorted(slid) {
            model::off_road(vacancies, flag_cells(slid.tiles), EDGES)
        } else {
            vacancies
        }
    }

    #[inline(always)]
    fn odds(&self, _: &Packed) -> [(NewTile, f32); 3] {
        self.odds
    }

    #[inline(always)]
    fn spawn(&self, slid: &Packed, place: u32, tile: NewTile) -> Packed {
        let (cell, value) = match tile {
            NewTile::Two => (1, 2),
            NewTile::Four => (2, 4),
            NewTile::Flag => (FLAG, 0),
        };
        let tiles = slid.tiles | cell << place;
        Packed { tiles, away: if tiles & 15 == FLAG { 0 } else { slid.away }, sum: slid.sum + value }
    }

    #[inline(always)]
    fn away(&self, state: &Packed) -> u8 {
        state.away
    }

    #[inline(always)]
    fn loss_log_odds(&self, slid: &Packed) -> f32 {
        self.network.loss_log_odds(*slid)
    }

    #[inline(always)]
    fn skill(&self) -> f32 {
        match self.network.family() {
            Family::Guarded | Family::Unguarded => 2.0,
            Family::Classic | Family::Narrow | Family::Small => 1.0,
            // Lookahead helps least where luck matters most.
            Family::Besieged => 0.5,
        }
    }

    #[inline(always)]
    fn key(&self, state: &Packed) -> u64 {
        (state.tiles ^ state.tiles >> 32).wrapping_mul(STIR) ^ u64::from(state.away)
    }
}
