//! Why a move is worse: the weightiest thing that is true of it, and not of the better move.

use super::choice::CLEARLY_RISKIER;
use super::grade::NEEDLESS_RISK;
use super::outlook::{Outlook, RANKS};
use super::{Choice, Grade, MeritKind, feat, mean, shape};
use crate::{Cell, Position, Status};
use serde::Serialize;

// The least differences that are worth a mention: in the chance that the flag is forced out, in the
// chance of making a tile, and in the empty cells to come.
const MORE_EXPOSED: f32 = 0.15;
const LIKELIER: f32 = 0.4;
const ROOMIER: f32 = 0.6;
/// With more empty cells than this, one fewer is no reason.
const TIGHT: u32 = 2;
/// Tiles below this power of two come and go too fast for one of them to matter.
const LEAST_RANK: usize = 4;

/// What a worse move does, and the better one does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum CauseKind {
    /// It does not make the target, `value`.
    MissesWin,
    /// It makes the flag's capture certain. `value` is 1 if the better move never lets it out.
    LosesFlag,
    /// It pulls the flag out of the headquarters. The first figure is the chance that it can't return.
    FlagOut,
    /// It leaves the flag away, with the same figure.
    FlagLeftOut,
    /// Both leave the flag away, and it has the higher risk. The figures are the chances that it can't return.
    RisksFlag,
    /// The figures are the chances that the flag is forced out.
    ExposesFlag,
    /// It takes the largest tile, `value`, out of its corner.
    LeavesCorner,
    /// It takes the largest tile, `value`, away from the flag's side.
    LeavesFlagSide,
    /// It passes up a merge that makes `value`. The figures are the chances of making one.
    MissesMerge,
    /// Neither makes a `value` at once. The figures are the chances of making one.
    BlocksMerge,
    /// It leaves one empty cell and no pair side by side. The figures are the chances that the new tile ends the game.
    /// Unless `value` is 0, the better move lines up two of those.
    Locks,
    /// Both leave one empty cell and no pair, but the better move's is beside a tile that a new one is likelier
    /// to match. The figures are those of `Locks`.
    MisplacesGap,
    /// It clears less. The figures are the cells left empty.
    Fills,
    /// The figures are the mean numbers of empty cells to come.
    Crowds,
    /// It has the higher risk of a jam. Unless `value` is 0, only the better move lines up two of those.
    RisksJam,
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
    /// It does not make a `value`, which is big enough for that flag.
    MissesArming,
    /// It passes up capturing an enemy `value`.
    MissesCapture,
    /// The same, where that enemy would change sides.
    MissesPrisoner,
    /// It leaves a mine that could be cleared.
    MissesMine,
    /// It trades a `value`, and the better move trades nothing.
    Trades,
}

/// A checked difference between two moves.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Cause {
    /// Which difference.
    pub kind: CauseKind,
    /// The tile or the count that it names, or 0.
    pub value: u64,
    /// If it compares figures, the worse move's and the better one's.
    pub figures: (f32, f32),
    /// How many moves those figures cover, the first included.
    pub moves: u8,
    /// Whether they are for a player who keeps the flag home.
    pub guarded: bool,
    /// Where to look, on the board after the worse move's slide.
    pub cells: Vec<Cell>,
}

impl Cause {
    /// The weightiest fact that tells `worse` from `better`, if there is one.
    pub fn find(before: &Position, worse: &Choice, better: &Choice) -> Option<Self> {
        let pair = Pair { before, worse, better };
        let decisive = pair.result().or_else(|| pair.trade());
        if decisive.is_some() || !before.rules.spawn() {
            return decisive;
        }
        // A risk explains a move only if it is a fair part of what the move costs.
        let is_riskier = pair.is_riskier_by(NEEDLESS_RISK.max((worse.cost() - better.cost()) / 5.0));
        if let Some(cause) = pair.locks().filter(|_| is_riskier) {
            return Some(cause);
        }
        if is_riskier && worse.slid.away > 0 {
            if shape::room(&worse.slid) <= TIGHT && worse.risk > 2.0 * worse.cut_off {
                // The flag is out, but most of what is lost is lost to a jam.
                return pair.jam();
            }
            return pair.flag_out().or_else(|| {
                let figures = (worse.cut_off, better.cut_off);
                Some(Self { figures, ..pair.about(CauseKind::RisksFlag, 0)? })
            });
        }
        let jam = || pair.jam().filter(|_| is_riskier);
        // A battle's flag often steps out and back, so with no risk to it that explains no mistake.
        let is_lapse = !before.rules.has_enemies() || Grade::by_cost(before, worse, better) < Grade::Mistake;
        pair.attack().or_else(|| pair.board()).or_else(|| pair.flag_out().filter(|_| is_lapse)).or_else(jam)
    }

    /// A rule of thumb that `choice` breaks and `other` keeps.
    pub fn lapse(before: &Position, choice: &Choice, other: &Choice) -> Option<Self> {
        let pair = Pair { before, worse: choice, better: other };
        pair.flag_out().or_else(|| pair.trade()).or_else(|| pair.corner())
    }
}

struct Pair<'a> {
    before: &'a Position,
    worse: &'a Choice,
    better: &'a Choice,
}

impl Pair<'_> {
    /// A cause that points at the tiles of this value, at the last empty cell, or at a flag that is away and
    /// any tile that has taken its place.
    #[inline(never)]
    fn about(&self, kind: CauseKind, value: u64) -> Option<Cause> {
        let slid = &self.worse.slid;
        let cells = match kind {
            CauseKind::MissesMerge | CauseKind::MissesWin => shape::cells_of(slid, value / 2),
            CauseKind::LeavesCorner | CauseKind::LeavesFlagSide | CauseKind::MissesThreat => {
                shape::cells_of(slid, value)
            }
            CauseKind::Locks | CauseKind::MisplacesGap => {
                slid.board.empty_places().map(|place| slid.rules.size.cell(place)).collect()
            }
            _ if slid.away == 0 => Vec::new(),
            _ => slid.board.flags().chain(slid.board.places[0].map(|_| (0, 0))).collect(),
        };
        Some(Cause { kind, value, figures: (0.0, 0.0), moves: 0, guarded: slid.rules.guard, cells })
    }

    fn is_riskier_by(&self, margin: f32) -> bool {
        self.worse.proved() >= self.better.proved() + margin
    }

    /// What settles the game.
    fn result(&self) -> Option<Cause> {
        let Self { before, worse, better } = *self;
        let (kind, value) = if shape::wins(before, &better.slid) && !worse.slid.won {
            let kind =
                if shape::takes_flag(&better.slid) { CauseKind::MissesFlag } else { CauseKind::MissesWin };
            (kind, before.rules.target())
        } else if worse.loses_flag && !better.loses_flag {
            if let Some(jam) = self.locks().filter(|jam| jam.figures.0 > 0.5) {
                // The game mostly ends before the flag's time is up.
                return Some(jam);
            }
            (CauseKind::LosesFlag, u64::from(before.away == 0 && better.slid.away == 0))
        } else if worse.is_hopeless() {
            better.wins_in().map(|_| (CauseKind::SpoilsPuzzle, 0))?
        } else {
            (CauseKind::WinsLater, worse.wins_in()?.checked_sub(better.wins_in()?).filter(|&more| more > 0)?)
        };
        self.about(kind, value)
    }

    fn trade(&self) -> Option<Cause> {
        let trades = |choice: &Choice| self.before.trades_best_tile(choice.direction);
        (trades(self.worse) && !trades(self.better)).then_some(())?;
        self.about(CauseKind::TradesBest, self.before.board.largest_plain())
    }

    fn flag_out(&self) -> Option<Cause> {
        (self.worse.slid.away > 0 && self.better.slid.away == 0).then_some(())?;
        let kind = if self.before.away == 0 { CauseKind::FlagOut } else { CauseKind::FlagLeftOut };
        Some(Cause { figures: (self.worse.cut_off, 0.0), ..self.about(kind, 0)? })
    }

    fn locks(&self) -> Option<Cause> {
        let (worse, better) = (&self.worse.slid, &self.better.slid);
        (shape::room(worse) == 1).then_some(())?;
        let jams = |slid| mean(slid, &|next| f32::from(next.status() == Status::Stuck));
        let figures = Some((jams(worse), jams(better))).filter(|(bad, good)| bad > good)?;
        let pair = shape::largest_pair(better);
        let matches = |slid| mean(slid, &|next| f32::from(shape::largest_pair(next) > 0));
        let is_gap = shape::room(better) == 1 && pair == 0 && matches(better) > matches(worse);
        let kind = if is_gap { CauseKind::MisplacesGap } else { CauseKind::Locks };
        Some(Cause { figures, ..self.about(kind, if figures.1 == 0.0 { pair } else { 0 })? })
    }

    fn jam(&self) -> Option<Cause> {
        let (bad, good) = (shape::largest_pair(&self.worse.slid), shape::largest_pair(&self.better.slid));
        self.about(CauseKind::RisksJam, if good > bad { good } else { 0 })
    }

    fn attack(&self) -> Option<Cause> {
        self.before.rules.has_enemies().then_some(())?;
        let (feat, value) = feat::beside(self.before, self.better, self.worse)?;
        let kind = match feat {
            MeritKind::Threatens => CauseKind::MissesThreat,
            MeritKind::Arms => CauseKind::MissesArming,
            MeritKind::Captures => CauseKind::MissesCapture,
            MeritKind::TakesPrisoner => CauseKind::MissesPrisoner,
            MeritKind::ClearsMine => CauseKind::MissesMine,
            MeritKind::Spares => CauseKind::Trades,
            _ => return None,
        };
        self.about(kind, value)
    }

    fn corner(&self) -> Option<Cause> {
        let (before, worse, better) = (self.before, &self.worse.slid, &self.better.slid);
        let value = before.board.largest_plain();
        let keeps = |position: &Position| shape::largest_is_anchored(position);
        (keeps(before) && keeps(better) && !keeps(worse) && worse.board.largest_plain() == value)
            .then_some(())?;
        self.about(
            if before.rules.guard { CauseKind::LeavesFlagSide } else { CauseKind::LeavesCorner },
            value,
        )
    }

    /// What the two boards offer over the next few moves.
    fn board(&self) -> Option<Cause> {
        let (before, slid) = (self.before, [&self.worse.slid, &self.better.slid]);
        (slid[0].away == 0).then_some(())?;
        let room = (shape::room(slid[0]), shape::room(slid[1]));
        let reach = Outlook::reach(before, room.0.max(room.1));
        let (bad, good) = (Outlook::new(before, slid[0], reach), Outlook::new(before, slid[1], reach));
        let counted =
            |kind, value, figures| Some(Cause { figures, moves: reach + 1, ..self.about(kind, value)? });
        // Where a jam is near, only what frees the board explains a move.
        let is_urgent = self.is_riskier_by(CLEARLY_RISKIER);
        if !is_urgent && slid[1].away == 0 && bad.forced_out() >= good.forced_out() + MORE_EXPOSED {
            return counted(CauseKind::ExposesFlag, 0, (bad.forced_out(), good.forced_out()));
        }
        if let Some(cause) = self.corner().filter(|_| !is_urgent) {
            return Some(cause);
        }
        let gain = good.room() - bad.room();
        (gain >= ROOMIER || (is_urgent && gain > 0.0)).then_some(())?;
        // Of the tiles that one move is much likelier to make, the largest matters most.
        let rank = (LEAST_RANK..RANKS).rfind(|&rank| (good.makes(rank) - bad.makes(rank)).abs() >= LIKELIER);
        // A tile that is not made because the game has ended explains nothing.
        let is_blocked = |&rank: &usize| good.makes(rank) - bad.makes(rank) - self.worse.risk >= LIKELIER;
        // A battle is won by its best tile, and a smaller one is beside the point.
        let matters =
            |&rank: &usize| !before.rules.has_enemies() || 1 << rank >= before.board.largest_plain();
        if let Some(rank) = rank.filter(is_blocked).filter(matters) {
            let is_made = Outlook::new(before, slid[1], 0).makes(rank) > 0.0;
            let kind = if is_made { CauseKind::MissesMerge } else { CauseKind::BlocksMerge };
            return counted(kind, 1 << rank, (bad.makes(rank), good.makes(rank)));
        }
        match room.0 < room.1 && room.0 <= TIGHT {
            true => counted(CauseKind::Fills, 0, (room.0 as f32, room.1 as f32)),
            false => counted(CauseKind::Crowds, 0, (bad.room(), good.room())).filter(|_| !is_urgent),
        }
    }
}
