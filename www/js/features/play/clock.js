// The clock runs between moves too.

/** In milliseconds: often enough that no second is skipped. */
const TICK = 250;

/** @param {import("../../app.js").App} app */
export function runClock({ saves, screen: { figures } }) {
  figures.amend((model) => {
    const clock = model.facts.clock && { ...model.facts.clock, seconds: Math.floor(saves.time_played() / 1000) };
    return { ...model, facts: { ...model.facts, clock } };
  });
  setInterval(() => figures.model.facts.clock && figures.draw(), TICK);
}
