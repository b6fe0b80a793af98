//! The model of a battle, compared with the engine a step at a time.

use super::probes::Turn;
use crate::coach::battle::arena::{Arena, Field};
use crate::{Direction, Position, Status};

/// Whether the same moves are legal as in `real`, and each leaves the same behind.
pub(super) fn slides_alike(arena: &Arena, real: &Position) -> bool {
    let Some(field) = arena.field(real) else { return false };
    let slides = if is_over(&field) { [None; 4] } else { arena.slides(&field) };
    let is_alike = |(direction, ours): (Direction, &Option<Field>)| match (ours, real.after_slide(direction))
    {
        (Some(ours), Some(slid)) => shows(arena, ours, &slid),
        (ours, slid) => ours.is_none() && slid.is_none(),
    };
    Direction::ALL.into_iter().zip(&slides).all(is_alike)
        && slides.iter().any(Option::is_some) == (real.status() == Status::Playing)
}

/// Whether what landed, if anything, was expected there and then, and did nothing else.
pub(super) fn lands_alike(arena: &Arena, turn: &Turn) -> bool {
    let Some(slid) = arena.field(&turn.slid) else { return false };
    let is_due = turn.slid.rules.spawn() && !slid.won;
    let Some(spawn) = turn.spawn else { return !is_due && shows(arena, &slid, &turn.landed) };
    let (Some(schedule), Some(code)) = (arena.schedule(&turn.before, 1), arena.code(Some(spawn.tile))) else {
        return false;
    };
    let places = arena.landing_places(&slid);
    is_due
        && places == turn.slid.spawn_places().0
        && places >> spawn.place & 1 == 1
        && schedule.iter().any(|landings| match slid.prisoner_for(landings) {
            Some([(prisoner, _)]) => prisoner == code,
            None => landings.iter().any(|&(expected, _)| expected == code),
        })
        && shows(arena, &slid.with(spawn.place as u32, code), &turn.landed)
}

fn is_over(field: &Field) -> bool {
    field.won || field.is_captured()
}

/// Whether a field has the pieces, the guard count and the ending of `real`.
#[inline(never)]
fn shows(arena: &Arena, field: &Field, real: &Position) -> bool {
    arena.field(real).as_ref() == Some(field) && is_over(field) == real.ending().is_some()
}
