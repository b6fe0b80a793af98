//! What a search needs to know of the game.

use crate::engine::board::Size;
use crate::engine::piece::Kind;
use crate::engine::rules::Rules;
use crate::engine::tile::Tile;

/// The guard count at a capture, as the networks and the formula learnt it. It is not the engine's
/// constant, so that a game with another countdown fails the check and is not misjudged.
pub(super) const LEARNT_CAPTURE: u8 = 4;

/// Stands for every flag, since a model does not keep a flag's value.
pub(super) const ANY_FLAG: Tile = Tile::of(Kind::Flag, 0);

/// What can land after a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NewTile {
    /// A plain 2.
    Two,
    /// A plain 4.
    Four,
    /// A new flag. Its value is not known yet, so it is taken to merge with nothing.
    Flag,
}

/// A copy of the rules that is fast enough to search, with an opinion of each board.
pub trait Model {
    /// The tiles and the guard count.
    type State: Copy;

    /// The state after each direction's slide, or `None` where nothing would move.
    fn slides(&self, state: &Self::State) -> [Option<Self::State>; 4];

    /// The tile in a place, to compare with the engine's. A flag's value means nothing.
    fn tile(&self, state: &Self::State, place: u32) -> Option<Tile>;

    /// A bit for each empty place.
    fn vacancies(&self, state: &Self::State) -> u64;

    /// A bit for each place where the next tile can land, on a board that has just slid.
    fn spawn_places(&self, slid: &Self::State) -> u64;

    /// The chance of each spawn on a board that has just slid.
    fn odds(&self, slid: &Self::State) -> [(NewTile, f32); 3];

    /// The state with a new tile in a place that [`Model::spawn_places`] listed.
    fn spawn(&self, slid: &Self::State, place: u32, tile: NewTile) -> Self::State;

    /// Moves in a row that ended with no flag home.
    fn away(&self, state: &Self::State) -> u8;

    /// Whether the flag has stayed away too long.
    #[inline(always)]
    fn captured(&self, slid: &Self::State) -> bool {
        self.away(slid) >= LEARNT_CAPTURE
    }

    /// The odds of losing before long from a board that has just slid, as a logarithm to base 2.
    /// [`danger`] turns it into a chance.
    fn loss_log_odds(&self, slid: &Self::State) -> f32;

    /// What the search takes off those log-odds. An evaluation expects a player who does not look
    /// ahead, and the coach loses less often. Without this allowance it would run real risks to avoid
    /// boards that it can handle.
    fn skill(&self) -> f32;

    /// A hash that tells states apart. Its high bits are well mixed.
    fn key(&self, state: &Self::State) -> u64;
}

/// The chance that goes with these log-odds, from 0 (safe) to 1 (lost).
#[inline(always)]
pub fn danger(loss_log_odds: f32) -> f32 {
    // 2^x is a float whose exponent is x's whole part, times a parabola through the rest. Unlike
    // `exp2`, that is quick, and the same on every platform.
    let biased = loss_log_odds.clamp(-100.0, 20.0) + 127.0;
    let whole = biased as i32;
    let rest = biased - whole as f32;
    let odds = f32::from_bits((whole as u32) << 23) * (1.0 + rest * (0.656_25 + rest * 0.343_75));
    odds / (1.0 + odds)
}

/// The chance of each spawn under `rules`, given the largest plain tile.
pub(super) fn odds(rules: Rules, largest_plain: u64) -> [(NewTile, f32); 3] {
    let flag = rules.reinforce.chance(largest_plain) as f32 * 0.01;
    let four = (1.0 - flag) * rules.fours as f32 * 0.01;
    [(NewTile::Two, 1.0 - flag - four), (NewTile::Four, four), (NewTile::Flag, flag)]
}

/// `engine::escort::spawn_places` on sets of places: the vacancies that are not before the first
/// flag of the top row or of the left column, or all of them if that leaves none.
pub(super) fn off_road(vacancies: u64, flags: u64, edges: [u64; 2]) -> u64 {
    let before_flag = |edge: u64| places(flags & edge).next().map_or(0, |flag| edge & ((1 << flag) - 1));
    let free = vacancies & !(before_flag(edges[0]) | before_flag(edges[1]));
    if free == 0 { vacancies } else { free }
}

/// The places of the top row, and of the left column.
pub(super) fn edges(size: Size) -> [u64; 2] {
    [(1 << size.columns()) - 1, (0..size.rows()).map(|row| 1 << (row * size.columns())).sum()]
}

/// `f32::min` without its care for NaN, which WebAssembly pays for with a call.
#[inline(always)]
pub(super) fn lesser(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

/// The places of the set bits, lowest first.
pub fn places(mut bits: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros());
        bits &= bits.wrapping_sub(1);
        place
    })
}

/// An odd number with no pattern: multiplying by it stirs every bit into the high ones.
pub(super) const STIR: u64 = 0x9e37_79b9_7f4a_7c15;
