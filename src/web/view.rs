//! A position, a move and a set of rules, as the plain objects that JavaScript receives.

use crate::engine::board::Piece;
use crate::engine::escort;
use crate::engine::piece::Kind;
use crate::engine::rules::{GOALS, Source};
use crate::format::keys::{Key, Word};
use crate::{Board, Cell, Direction, Fight, Game, Position, Rescue, Rules, Slide, Status, Step, Tile};
use serde::Serialize;
use tsify::Tsify;

/// One tile's journey in a move.
#[derive(Serialize, Tsify)]
pub struct SlideView {
    from: Cell,
    to: Cell,
}

/// A tile, and its cell.
#[derive(Serialize, Tsify)]
pub struct Placed {
    at: Cell,
    value: u64,
    flag: bool,
    /// Only a piece of a battle has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    kind: Option<Kind>,
}

impl Placed {
    fn new(at: Cell, tile: Tile) -> Self {
        Self {
            at,
            value: tile.value(),
            flag: tile.is_flag(),
            kind: Some(tile.kind()).filter(|kind| kind.rules().needs_enemies),
        }
    }
}

/// A fight of the move that was just made.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct FightView {
    /// The slide that began it.
    from: Cell,
    at: Cell,
    #[tsify(type = "FightKind")]
    kind: &'static str,
    winner: Option<Placed>,
    /// The number of the enemy that fell, or 0.
    beaten: u64,
}

/// A move in which a tile fights, and where that tile is now.
#[derive(Serialize, Tsify)]
pub struct Prospect {
    #[tsify(type = "Direction")]
    direction: &'static str,
    at: Cell,
}

fn prospects(position: &Position, wanted: fn(&Position, Direction) -> Option<Cell>) -> Vec<Prospect> {
    let prospect = |to: Direction| Some(Prospect { direction: to.name(), at: wanted(position, to)? });
    Direction::ALL.into_iter().filter(|_| position.rules().has_enemies()).filter_map(prospect).collect()
}

/// A position, and the move that this call made to reach it. `docs/api.md` describes each field.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct View {
    board: Vec<Vec<u64>>,
    flags: Vec<Cell>,
    pieces: Vec<Piece>,
    score: u64,
    top_tile: u64,
    #[tsify(type = "Status")]
    status: &'static str,
    won: bool,
    moves: usize,
    length: usize,
    guard: Option<u8>,
    #[tsify(type = "Direction[]")]
    ways_home: Vec<&'static str>,
    #[tsify(type = "Direction[]")]
    safe_moves: Vec<&'static str>,
    escorted: bool,
    road: Vec<Cell>,
    beaten: usize,
    moves_to_enemy: Option<usize>,
    /// The moves that take the enemy's flag.
    wins: Vec<Prospect>,
    /// The moves that trade the player's best tile away.
    trades: Vec<Prospect>,
    moved: bool,
    #[tsify(type = "Direction | null")]
    direction: Option<&'static str>,
    gained: u64,
    slides: Vec<SlideView>,
    merges: Vec<Placed>,
    fights: Vec<FightView>,
    spawn: Option<Placed>,
}

/// Each cell's value, row by row, with 0 for empty.
pub fn values(board: &Board) -> Vec<Vec<u64>> {
    let rows = board.cells().chunks(board.size().columns());
    rows.map(|row| row.iter().map(|tile| tile.map_or(0, Tile::value)).collect()).collect()
}

impl View {
    /// The position now. `moved` says whether this call jumped to it, as an undo does.
    pub fn new(game: &Game, moved: bool) -> Self {
        let position = game.position();
        let (rules, board) = (position.rules(), position.board());
        Self {
            board: values(board),
            flags: board.flags().collect(),
            pieces: board.pieces(),
            score: position.score(),
            top_tile: board.largest_plain(),
            status: position.status().name(),
            won: position.won(),
            moves: position.moves(),
            length: game.moves().len(),
            guard: position.guard(),
            ways_home: position.ways_home().map(Direction::name).collect(),
            safe_moves: Direction::ALL
                .into_iter()
                .filter(|&to| position.is_safe(to))
                .map(Direction::name)
                .collect(),
            escorted: escort::is_on_duty(rules, board),
            road: (escort::road(rules, board).filter(|_| position.status() != Status::Won))
                .map(|place| board.size().cell(place))
                .collect(),
            beaten: position.beaten(),
            moves_to_enemy: position.moves_to_enemy().filter(|_| position.status() == Status::Playing),
            wins: prospects(position, Position::flag_taker),
            trades: prospects(position, Position::best_tile_traded),
            moved,
            direction: None,
            gained: 0,
            slides: Vec::new(),
            merges: Vec::new(),
            fights: Vec::new(),
            spawn: None,
        }
    }

    /// The position after a move, or after a push that was none.
    pub fn after(game: &Game, step: Option<Step>) -> Self {
        let Some(step) = step else { return Self::new(game, false) };
        let Step { direction, slides, gained, .. } = &step;
        let fight = |slide: &Slide| {
            let Fight { kind, winner, beaten } = slide.fight?;
            let (winner, beaten) =
                (winner.map(|tile| Placed::new(slide.to, tile)), beaten.map_or(0, Tile::value));
            Some(FightView { from: slide.from, at: slide.to, kind: kind.name(), winner, beaten })
        };
        Self {
            direction: Some(direction.name()),
            gained: *gained,
            slides: slides.iter().map(|slide| SlideView { from: slide.from, to: slide.to }).collect(),
            merges: slides.iter().filter_map(|slide| Some(Placed::new(slide.to, slide.merged?))).collect(),
            fights: slides.iter().filter_map(fight).collect(),
            spawn: step.spawn.map(|(cell, tile)| Placed::new(cell, tile)),
            ..Self::new(game, true)
        }
    }
}

/// What a game is played for.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ObjectiveView {
    /// What its figure counts.
    #[tsify(type = "Objective")]
    measure: &'static str,
    can_be_won: bool,
}

/// A set of rules, each in the words of the option text.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct RulesView {
    text: String,
    #[tsify(type = "Mode")]
    mode: &'static str,
    rows: usize,
    columns: usize,
    fours: &'static str,
    guard: &'static str,
    reinforce: &'static str,
    merge: &'static str,
    escort: &'static str,
    spawn: &'static str,
    target: u64,
    objective: ObjectiveView,
    has_flag: bool,
    has_enemies: bool,
    /// In a dealt battle, the goals next to its own.
    lower_goal: Option<u64>,
    higher_goal: Option<u64>,
    /// The plain tile at which an escort leaves.
    escort_until: u64,
    /// What makes these rules unusual for their mode, each as `KEY.VALUE`.
    changes: Vec<String>,
}

impl From<Rules> for RulesView {
    fn from(rules: Rules) -> Self {
        let objective = rules.objective();
        let dealt_goal =
            |goal: u8| (rules.source == Source::Dealt && GOALS.contains(&goal)).then(|| 1 << goal);
        let changes = rules.changes().filter(|(key, _)| ![Key::Escort, Key::Goal].contains(key));
        Self {
            text: rules.text(),
            mode: rules.mode().word(),
            rows: rules.size().rows(),
            columns: rules.size().columns(),
            fours: rules.fours().word(),
            guard: rules.guard().word(),
            reinforce: rules.reinforce().word(),
            merge: rules.merge().word(),
            escort: rules.escort().word(),
            spawn: rules.spawn().word(),
            target: rules.target(),
            objective: ObjectiveView { measure: objective.name(), can_be_won: rules.can_be_won() },
            has_flag: rules.has_flag(),
            has_enemies: rules.has_enemies(),
            lower_goal: dealt_goal(rules.goal.wrapping_sub(1)),
            higher_goal: dealt_goal(rules.goal + 1),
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
    #[tsify(type = "Direction | null")]
    direction: Option<&'static str>,
    chance: f64,
    /// Whether a plain tile sits on the headquarters.
    blocked: bool,
    /// Where the flag is, and its stops on the way home.
    path: Vec<Cell>,
}

impl From<Rescue> for RescueView {
    fn from(Rescue { direction, chance, blocked, path }: Rescue) -> Self {
        Self { direction: direction.map(Direction::name), chance, blocked, path }
    }
}
