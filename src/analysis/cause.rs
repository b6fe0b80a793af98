//! Why a move is worse: something that is true of it, and not of the better move.

use super::{Line, chance_that, fights, shape};
use crate::coach::grid_cost;
use crate::{Cell, FightKind, Position, Reinforce};
use serde::Serialize;

/// How much likelier a loss must be for that to come before the board's shape, and to count at all.
const CLEARLY_RISKIER: f32 = 0.05;
const SLIGHTLY_RISKIER: f32 = 0.01;
/// How much likelier a forced move must be.
const CLEARLY_LIKELIER: f32 = 0.08;
/// How many more empty cells, on average, are worth a mention.
const CLEARLY_ROOMIER: f32 = 0.2;

/// What a worse move does, and the better one does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum CauseKind {
    /// It does not make the target.
    MissesWin,
    /// It makes the flag's capture certain.
    LosesFlag,
    /// It pulls the flag out of the headquarters.
    FlagOut,
    /// It leaves the flag away.
    FlagLeftOut,
    /// It is likelier to lose within the hint's horizon.
    RisksLoss,
    /// With a chance of `value` percent, every next move pulls the flag out.
    ForcesFlagOut,
    /// It breaks the full row or column that protects the flag.
    BreaksWall,
    /// It takes the largest tile, `value`, out of its corner.
    LeavesCorner,
    /// It takes the largest tile, `value`, away from the flag's side.
    LeavesFlagSide,
    /// With a chance of `value` percent, at most one move is legal next.
    ForcedMove,
    /// It shuts a `value` in among larger tiles, and leaves more tiles so trapped.
    TrapsTile,
    /// It passes up a merge of two `value`s, and leaves fewer empty cells.
    MissesMerge,
    /// It does not fill the flag's row or column.
    MissesWall,
    /// It leaves the largest tile, `value`, out of the corner where the better move puts it.
    MissesCorner,
    /// It neither merges nor lines up two `value`s, or any larger pair.
    MissesPair,
    /// It leaves every `value` with no tile of that value or twice it alongside.
    BreaksChain,
    /// It leaves the largest tile, `value`, off the edge of the board.
    LeavesMiddle,
    /// It moves the largest tile, `value`, which the better move leaves in place.
    MovesLargest,
    /// It leaves a `value` between two larger tiles, and more tiles so wedged.
    WedgesTile,
    /// It leaves more flags off the edge of the board.
    FlagInTheWay,
    /// It leaves `value` fewer pairs of equal tiles side by side, and no more room.
    FewerPairs,
    /// Even when played for room, the board has less of it on average after `value` moves.
    Crowds,
    /// It does not take the enemy's flag.
    MissesFlag,
    /// It leaves a puzzle that can't be won.
    SpoilsPuzzle,
    /// Its shortest win in a puzzle is `value` moves longer.
    WinsLater,
    /// It trades away the best tile, `value`, and leaves none as good.
    TradesBest,
    /// It does not line up a `value` that can take the enemy's flag.
    MissesThreat,
    /// It passes up capturing an enemy `value`, and beats fewer enemies.
    MissesCapture,
}

/// A checked fact about the board that a worse move leaves.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Cause {
    /// Which fact.
    pub kind: CauseKind,
    /// The number in it, or 0.
    pub value: u64,
    /// Where to look, on the board after the worse move's slide.
    pub cells: Vec<Cell>,
}

impl Cause {
    fn new(kind: CauseKind, value: u64, cells: Vec<Cell>) -> Self {
        Self { kind, value, cells }
    }

    /// The weightiest fact that tells `worse` from `better`, if there is one.
    pub fn find(before: &Position, worse: &Line, better: &Line) -> Option<Self> {
        // Most of the others take every piece for the player's, or are advice for a game that is played to last.
        let in_battle = [result, puzzle, flag, risk, trade, threat, forced_out, capture, merge, slight_risk];
        let checks = [
            result,
            flag,
            risk,
            forced_out,
            wall,
            corner,
            forced_move,
            trap,
            merge,
            missed_shelter,
            middle,
            flag_in_the_way,
            chain,
            wedge,
            pair,
            slight_risk,
            crowding,
            fewer_pairs,
            moves_largest,
        ];
        let checks = if before.rules.is_battle() { &in_battle[..] } else { &checks };
        checks.iter().find_map(|check| check(before, worse, better))
    }
}

fn result(before: &Position, worse: &Line, better: &Line) -> Option<Cause> {
    let kind = if before.rules.is_battle() { CauseKind::MissesFlag } else { CauseKind::MissesWin };
    (shape::wins(before, &better.slid) && !worse.slid.won).then(|| Cause::new(kind, 0, Vec::new()))
}

fn puzzle(_: &Position, worse: &Line, better: &Line) -> Option<Cause> {
    let shortest = better.wins_in()?;
    if worse.is_hopeless() {
        return Some(Cause::new(CauseKind::SpoilsPuzzle, 0, Vec::new()));
    }
    let length = worse.wins_in().filter(|&length| length > shortest)?;
    Some(Cause::new(CauseKind::WinsLater, length - shortest, Vec::new()))
}

fn trade(before: &Position, worse: &Line, better: &Line) -> Option<Cause> {
    let trades = |line: &Line| before.best_tile_traded(line.direction).is_some();
    (trades(worse) && !trades(better))
        .then(|| Cause::new(CauseKind::TradesBest, before.board.largest_plain(), Vec::new()))
}

fn threat(_: &Position, worse: &Line, better: &Line) -> Option<Cause> {
    let value = fights::threat(&better.slid);
    (value > 0 && fights::threat(&worse.slid) == 0)
        .then(|| Cause::new(CauseKind::MissesThreat, value, shape::cells_of(&worse.slid, value)))
}

fn capture(before: &Position, worse: &Line, better: &Line) -> Option<Cause> {
    let captured = |line: &Line| fights::largest_beaten(before, line.direction, FightKind::Capture);
    let value = captured(better);
    (value > captured(worse) && worse.slid.beaten < better.slid.beaten)
        .then(|| Cause::new(CauseKind::MissesCapture, value, Vec::new()))
}

fn flag(before: &Position, worse: &Line, better: &Line) -> Option<Cause> {
    let kind = if worse.loses_flag && !better.loses_flag {
        CauseKind::LosesFlag
    } else if worse.slid.away > 0 && better.slid.away == 0 {
        if before.away == 0 { CauseKind::FlagOut } else { CauseKind::FlagLeftOut }
    } else {
        return None;
    };
    Some(Cause::new(kind, 0, worse.slid.board.flags().collect()))
}

fn risk(_: &Position, worse: &Line, better: &Line) -> Option<Cause> {
    (worse.risk >= better.risk + CLEARLY_RISKIER).then(|| Cause::new(CauseKind::RisksLoss, 0, Vec::new()))
}

fn slight_risk(_: &Position, worse: &Line, better: &Line) -> Option<Cause> {
    (worse.risk >= better.risk + SLIGHTLY_RISKIER).then(|| Cause::new(CauseKind::RisksLoss, 0, Vec::new()))
}

/// The chance in percent of `holds` after the worse move, if that is clearly the likelier.
fn likelier(worse: &Line, better: &Line, holds: fn(&Position) -> bool) -> Option<u64> {
    let chance = chance_that(&worse.slid, holds);
    (chance > 0.0 && chance >= chance_that(&better.slid, holds) + CLEARLY_LIKELIER)
        .then(|| (chance * 100.0).round() as u64)
}

fn forced_out(before: &Position, worse: &Line, better: &Line) -> Option<Cause> {
    (before.rules.guard && worse.slid.away == 0 && better.slid.away == 0).then_some(())?;
    let percent = likelier(worse, better, shape::must_leave_home)?;
    Some(Cause::new(CauseKind::ForcesFlagOut, percent, vec![(0, 0)]))
}

fn wall(before: &Position, worse: &Line, better: &Line) -> Option<Cause> {
    let cells = shape::wall(before)?;
    let broken = shape::wall(&worse.slid).is_none() && shape::wall(&better.slid).is_some();
    broken.then(|| Cause::new(CauseKind::BreaksWall, 0, cells))
}

/// Points at the largest tile, if only the better move leaves it anchored.
fn adrift(kind: CauseKind, worse: &Line, better: &Line) -> Option<Cause> {
    let value = worse.slid.board.largest_plain();
    (shape::largest_is_anchored(&better.slid) && !shape::largest_is_anchored(&worse.slid))
        .then(|| Cause::new(kind, value, shape::cells_of(&worse.slid, value)))
        .filter(|_| value == better.slid.board.largest_plain())
}

fn corner(before: &Position, worse: &Line, better: &Line) -> Option<Cause> {
    let kind = if before.rules.guard { CauseKind::LeavesFlagSide } else { CauseKind::LeavesCorner };
    adrift(kind, worse, better)
        .filter(|cause| shape::largest_is_anchored(before) && cause.value == before.board.largest_plain())
}

fn forced_move(_: &Position, worse: &Line, better: &Line) -> Option<Cause> {
    let percent = likelier(worse, better, |next| shape::choices(next) <= 1)?;
    Some(Cause::new(CauseKind::ForcedMove, percent, Vec::new()))
}

fn trap(before: &Position, worse: &Line, better: &Line) -> Option<Cause> {
    let (trapped, already) = (shape::trapped(&worse.slid), shape::trapped(before));
    (trapped.len() > shape::trapped(&better.slid).len()).then_some(())?;
    let (cell, value) = trapped.into_iter().find(|tile| !already.contains(tile))?;
    Some(Cause::new(CauseKind::TrapsTile, value, vec![cell]))
}

fn merge(before: &Position, worse: &Line, better: &Line) -> Option<Cause> {
    let value = shape::largest_merged(before, better.direction);
    let passed_up = value > shape::largest_merged(before, worse.direction);
    (passed_up && shape::room(&worse.slid) < shape::room(&better.slid))
        .then(|| Cause::new(CauseKind::MissesMerge, value, shape::cells_of(&worse.slid, value)))
}

fn missed_shelter(before: &Position, worse: &Line, better: &Line) -> Option<Cause> {
    if !before.rules.guard {
        return adrift(CauseKind::MissesCorner, worse, better);
    }
    let cells = shape::wall(&better.slid).filter(|_| shape::wall(&worse.slid).is_none())?;
    Some(Cause::new(CauseKind::MissesWall, 0, cells))
}

fn pair(before: &Position, worse: &Line, better: &Line) -> Option<Cause> {
    let value = shape::largest_pair(&better.slid);
    let instead = shape::largest_pair(&worse.slid).max(shape::largest_merged(before, worse.direction));
    (value > instead).then(|| Cause::new(CauseKind::MissesPair, value, shape::cells_of(&worse.slid, value)))
}

fn chain(_: &Position, worse: &Line, better: &Line) -> Option<Cause> {
    let (kept, instead) = (shape::chained(&better.slid), shape::chained(&worse.slid));
    (kept.len() > instead.len()).then_some(())?;
    let value = kept.into_iter().filter(|value| !instead.contains(value)).max()?;
    let cells = shape::cells_of(&worse.slid, value);
    (!cells.is_empty()).then(|| Cause::new(CauseKind::BreaksChain, value, cells))
}

fn middle(_: &Position, worse: &Line, better: &Line) -> Option<Cause> {
    let value = worse.slid.board.largest_plain();
    let on_edge = |line: &Line| {
        shape::cells_of(&line.slid, value).into_iter().any(|cell| shape::is_on_edge(&line.slid, cell))
    };
    (value >= shape::BIG && on_edge(better) && !on_edge(worse))
        .then(|| Cause::new(CauseKind::LeavesMiddle, value, shape::cells_of(&worse.slid, value)))
}

fn moves_largest(before: &Position, worse: &Line, better: &Line) -> Option<Cause> {
    let value = before.board.largest_plain();
    let [was, now, kept] =
        [before, &worse.slid, &better.slid].map(|position| shape::cells_of(position, value));
    (value >= shape::BIG && was.len() == 1 && now.len() == 1 && now != was && kept.contains(&was[0]))
        .then(|| Cause::new(CauseKind::MovesLargest, value, now))
}

fn wedge(_: &Position, worse: &Line, better: &Line) -> Option<Cause> {
    let (wedged, instead) = (shape::wedged(&worse.slid), shape::wedged(&better.slid));
    (wedged.len() > instead.len()).then_some(())?;
    let (cell, value) = wedged.into_iter().find(|tile| !instead.contains(tile))?;
    Some(Cause::new(CauseKind::WedgesTile, value, vec![cell]))
}

fn flag_in_the_way(_: &Position, worse: &Line, better: &Line) -> Option<Cause> {
    let inner = |line: &Line| {
        line.slid.board.flags().filter(|&cell| !shape::is_on_edge(&line.slid, cell)).collect::<Vec<_>>()
    };
    let cells = inner(worse);
    (cells.len() > inner(better).len()).then(|| Cause::new(CauseKind::FlagInTheWay, 0, cells))
}

fn fewer_pairs(_: &Position, worse: &Line, better: &Line) -> Option<Cause> {
    let fewer = shape::pairs(&better.slid).saturating_sub(shape::pairs(&worse.slid));
    (fewer > 0 && shape::room(&worse.slid) <= shape::room(&better.slid))
        .then(|| Cause::new(CauseKind::FewerPairs, fewer as u64, Vec::new()))
}

fn crowding(before: &Position, worse: &Line, better: &Line) -> Option<Cause> {
    // Room is no worry on an open board, where counting it would also take too long.
    let room = shape::room(&worse.slid).max(shape::room(&better.slid));
    let kinds_of_tile = if before.rules.reinforce == Reinforce::None { 2 } else { 3 };
    let farthest = match room * kinds_of_tile * grid_cost(before) {
        ..=42 => 3,
        43..=126 => 2,
        _ => return None,
    };
    (2..=farthest).find_map(|moves| {
        let lost = shape::room_ahead(&better.slid, moves) - shape::room_ahead(&worse.slid, moves);
        (lost >= CLEARLY_ROOMIER).then(|| Cause::new(CauseKind::Crowds, u64::from(moves) + 1, Vec::new()))
    })
}
