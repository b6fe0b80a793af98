//! A position, a move and a set of rules, as the plain objects that JavaScript receives.

use super::mirror::{Mirror, SeenCell, SeenDirection};
use crate::corner::Corner;
use crate::engine::attack::PoorTrade;
use crate::engine::board::{HEADQUARTERS, Occupant};
use crate::engine::escort;
use crate::engine::piece::Kind;
use crate::engine::rules::Source;
use crate::format::keys::{Key, Word};
use crate::{Direction, Fight, FightKind, Game, Mode, Objective, Rescue, Rules, Slide, Status, Step, Tile};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const SEEN: &str = "type SeenCell = Cell;\ntype SeenDirection = Direction;";

/// One of a battle's pieces, and its cell.
#[derive(Serialize, Tsify)]
pub struct PieceView {
    at: SeenCell,
    #[tsify(type = "Kind")]
    kind: &'static str,
}

/// One tile's journey in a move.
#[derive(Serialize, Tsify)]
pub struct SlideView {
    from: SeenCell,
    to: SeenCell,
}

/// A tile, and its cell.
#[derive(Serialize, Tsify)]
pub struct Placed {
    at: SeenCell,
    value: u64,
    flag: bool,
    /// Only a piece of a battle has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    kind: Option<Kind>,
}

/// A fight of the move that was just made.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct FightView {
    /// The slide that began it.
    from: SeenCell,
    at: SeenCell,
    kind: FightKind,
    winner: Option<Placed>,
    /// The number of the enemy that fell, or 0.
    beaten: u64,
}

/// A move in which a tile fights, and where that tile is now.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Prospect {
    direction: SeenDirection,
    at: SeenCell,
    value: u64,
    /// For a trade, the move that would capture that enemy.
    instead: Option<SeenDirection>,
}

/// A position, and the move that this call made to reach it. `docs/api.md` describes each field that is promised.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct View {
    cells: Vec<Vec<Option<Occupant>>>,
    board: Vec<Vec<u64>>,
    flags: Vec<SeenCell>,
    pieces: Vec<PieceView>,
    score: u64,
    top_tile: u64,
    status: Status,
    won: bool,
    moves: usize,
    length: usize,
    guard: Option<u8>,
    ways_home: Vec<SeenDirection>,
    safe_moves: Vec<SeenDirection>,
    escorted: bool,
    road: Vec<SeenCell>,
    beaten: usize,
    moves_to_enemy: Option<usize>,
    next_enemy: Option<u64>,
    prisoners: Vec<u64>,
    /// The tiles that are big enough for the enemy's flag.
    takers: Vec<SeenCell>,
    /// The moves that take the enemy's flag.
    wins: Vec<Prospect>,
    /// The trades to warn of. In a puzzle there are none, since a trade may be the answer.
    trades: Vec<Prospect>,
    moved: bool,
    direction: Option<SeenDirection>,
    gained: u64,
    slides: Vec<SlideView>,
    merges: Vec<Placed>,
    fights: Vec<FightView>,
    spawn: Option<Placed>,
    /// Whether that is a prisoner. If it did not wait, `recruitedAt` is where it was captured.
    is_prisoner: bool,
    recruited_at: Option<SeenCell>,
}

impl View {
    /// The position now. `moved` says whether this call jumped to it, as an undo does.
    pub fn new(game: &Game, mirror: Mirror, moved: bool) -> Self {
        let position = game.position();
        let (rules, board) = (position.rules(), position.board());
        let win = |to| {
            let at = position.flag_taker(to)?;
            let value = board.tile(at)?.value();
            Some(Prospect { direction: mirror.direction(to), at: mirror.cell(at), value, instead: None })
        };
        let wins = Vec::from_iter(Direction::ALL.into_iter().filter_map(win));
        let trade = |to| {
            let warns = wins.is_empty() && position.moves_to_enemy().is_some();
            let PoorTrade { at, value, instead } = warns.then(|| position.poor_trade(to))??;
            let instead = instead.map(|way| mirror.direction(way));
            Some(Prospect { direction: mirror.direction(to), at: mirror.cell(at), value, instead })
        };
        let trades = Direction::ALL.into_iter().filter_map(trade).collect();
        let status = position.status();
        let is_playing = status == Status::Playing;
        let road = escort::road(rules, board).filter(|_| status != Status::Won);
        let safe_moves = Direction::ALL.into_iter().filter(|&to| position.is_safe(to));
        let piece = |piece: crate::Piece| PieceView { at: mirror.cell(piece.at), kind: piece.kind };
        Self {
            cells: mirror.rows(board, |tile| tile.map(Occupant::from)),
            board: mirror.rows(board, |tile| tile.map_or(0, Tile::value)),
            flags: board.flags().map(|cell| mirror.cell(cell)).collect(),
            pieces: board.pieces().into_iter().map(piece).collect(),
            score: position.score(),
            top_tile: board.largest_plain(),
            status,
            won: position.won(),
            moves: position.moves(),
            length: game.moves().len(),
            guard: position.guard(),
            ways_home: position.ways_home().map(|to| mirror.direction(to)).collect(),
            safe_moves: safe_moves.map(|to| mirror.direction(to)).collect(),
            escorted: escort::is_on_duty(rules, board),
            road: road.map(|place| mirror.cell(board.size().cell(place))).collect(),
            beaten: position.beaten(),
            moves_to_enemy: position.moves_to_enemy().filter(|_| is_playing),
            next_enemy: position.next_enemy().filter(|_| is_playing),
            prisoners: position.prisoners(),
            takers: position.flag_takers().into_iter().map(|cell| mirror.cell(cell)).collect(),
            wins,
            trades,
            moved,
            direction: None,
            gained: 0,
            slides: Vec::new(),
            merges: Vec::new(),
            fights: Vec::new(),
            spawn: None,
            is_prisoner: false,
            recruited_at: None,
        }
    }

    /// The position after a move, or after a push that was none.
    pub fn after(game: &Game, mirror: Mirror, step: Option<Step>) -> Self {
        let Some(step) = step else { return Self::new(game, mirror, false) };
        let Step { direction, slides, gained, .. } = &step;
        let placed = |cell, tile: Tile| Placed {
            at: mirror.cell(cell),
            value: tile.value(),
            flag: tile.is_flag(),
            kind: Some(tile.kind()).filter(|kind| kind.rules().needs_enemies),
        };
        let slide = |slide: &Slide| SlideView { from: mirror.cell(slide.from), to: mirror.cell(slide.to) };
        let fight = |meeting: &Slide| {
            let (Fight { kind, winner, beaten }, SlideView { from, to }) = (meeting.fight?, slide(meeting));
            let (winner, beaten) =
                (winner.map(|tile| placed(meeting.to, tile)), beaten.map_or(0, Tile::value));
            Some(FightView { from, at: to, kind, winner, beaten })
        };
        let captures = slides.iter().filter(|it| it.fight.is_some_and(|it| it.kind == FightKind::Capture));
        let is_fresh = step.is_prisoner && captures.clone().count() > game.position().prisoners().len();
        Self {
            is_prisoner: step.is_prisoner,
            recruited_at: captures.map(|it| it.to).min().filter(|_| is_fresh).map(|cell| mirror.cell(cell)),
            direction: Some(mirror.direction(*direction)),
            gained: *gained,
            slides: slides.iter().map(slide).collect(),
            merges: slides.iter().filter_map(|slide| Some(placed(slide.to, slide.merged?))).collect(),
            fights: slides.iter().filter_map(fight).collect(),
            spawn: step.spawn.map(|(cell, tile)| placed(cell, tile)),
            ..Self::new(game, mirror, true)
        }
    }
}

/// What a game is played for.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ObjectiveView {
    /// What its figure counts.
    measure: Objective,
    can_be_won: bool,
}

/// A set of rules, each in the words of the option text.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct RulesView {
    text: String,
    mode: Mode,
    rows: usize,
    columns: usize,
    fours: &'static str,
    guard: &'static str,
    reinforce: &'static str,
    merge: &'static str,
    escort: &'static str,
    spawn: &'static str,
    ground: &'static str,
    prisoners: &'static str,
    target: u64,
    objective: ObjectiveView,
    has_enemies: bool,
    /// Where the headquarters is shown, and its cell if there is one.
    corner: &'static str,
    headquarters: Option<SeenCell>,
    /// The plain tile at which an escort leaves.
    escort_until: u64,
    /// What makes these rules unusual for their mode, each as `KEY.VALUE`.
    changes: Vec<String>,
}

impl From<Rules> for RulesView {
    fn from(rules: Rules) -> Self {
        Self::new(rules, Mirror::new(rules, Corner::default()))
    }
}

impl RulesView {
    pub fn new(rules: Rules, mirror: Mirror) -> Self {
        // The page deals battles on ground, so it names those that are not.
        let is_dealt = rules.source == Source::Dealt;
        let off_ground = (rules.has_enemies() && is_dealt && !rules.ground).then_some((Key::Ground, "off"));
        let is_named = |key| {
            ![Key::Escort, Key::Goal, Key::Ground].contains(&key) && (is_dealt || key != Key::Prisoners)
        };
        let changes = rules.changes().filter(|&(key, _)| is_named(key));
        let changes = off_ground.into_iter().chain(changes);
        Self {
            text: rules.text(),
            mode: rules.mode(),
            rows: rules.size().rows(),
            columns: rules.size().columns(),
            fours: rules.fours().word(),
            guard: rules.guard().word(),
            reinforce: rules.reinforce().word(),
            merge: rules.merge().word(),
            escort: rules.escort().word(),
            spawn: rules.spawn().word(),
            ground: rules.ground.word(),
            prisoners: rules.prisoners.word(),
            target: rules.target(),
            objective: ObjectiveView { measure: rules.objective(), can_be_won: rules.can_be_won() },
            has_enemies: rules.has_enemies(),
            corner: mirror.corner(),
            headquarters: rules.guard().then(|| mirror.cell(rules.size().cell(HEADQUARTERS))),
            escort_until: escort::leaves_at(rules),
            changes: changes.map(|(key, word)| format!("{}.{word}", key.word())).collect(),
        }
    }
}

/// What to do about a flag that is away.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct RescueView {
    /// The move with the best chance, or `null` if no line of play brings the flag home in time.
    direction: Option<SeenDirection>,
    chance: f64,
    /// Whether a plain tile sits on the headquarters.
    blocked: bool,
    /// Where the flag is, and its stops on the way home.
    path: Vec<SeenCell>,
}

impl RescueView {
    pub fn new(Rescue { direction, chance, blocked, path }: Rescue, mirror: Mirror) -> Self {
        let path = path.into_iter().map(|cell| mirror.cell(cell)).collect();
        Self { direction: direction.map(|to| mirror.direction(to)), chance, blocked, path }
    }
}
