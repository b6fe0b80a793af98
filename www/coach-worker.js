// Runs the coach off the page's thread. js/coach/client.js is the other end.
//
// A review takes seconds, so it works in slices and lets other requests in between them.

importScripts("coach.js");

/** Milliseconds of a long job before a waiting request gets its turn. */
const SLICE = 30;

/** @type {wasm_bindgen.Coach} */
let coach;
/** @type {Set<number>} The long jobs that are still wanted. */
const wanted = new Set();

/** @param {CoachReply} reply */
const send = (reply) => postMessage(reply);

/**
 * Calls `step` until it returns nothing or the job is cancelled, and reports each slice's results.
 * @param {number} id
 * @param {() => unknown} step
 */
async function inSlices(id, step) {
  wanted.add(id);
  while (wanted.has(id)) {
    const [progress, until] = [/** @type {unknown[]} */ ([]), performance.now() + SLICE];
    do {
      const result = step();
      if (result) progress.push(result);
      else wanted.delete(id);
    } while (wanted.has(id) && performance.now() < until);
    send({ id, progress });
    await new Promise((resume) => setTimeout(resume));
  }
}

/**
 * @param {number} id
 * @param {CoachRequest} request
 */
async function work(id, request) {
  switch (request.job) {
    case "load":
      await wasm_bindgen({ module_or_path: request.module });
      coach = new wasm_bindgen.Coach();
      return;
    case "move":
      return coach.best_move(request.position, "play");
    case "hint":
      return coach.hint(request.position);
    case "solve":
      return coach.solve(request.position);
    case "shortest-win":
      return coach.shortest_win(request.position);
    case "nudge":
      return coach.nudge(request.position);
    case "judge":
      return coach.judge(request.position, request.direction);
    case "variations":
      return coach.variations(request.position, request.direction);
    case "review": {
      const review = new wasm_bindgen.Review(request.record);
      try {
        await inSlices(id, () => review.step(coach));
        return review.summary();
      } finally {
        review.free();
      }
    }
    case "cancel":
      wanted.delete(id);
  }
}

addEventListener("message", ({ data: { id, request } }) => {
  work(id, request).then(
    (answer) => send({ id, answer }),
    (error) => {
      wanted.delete(id);
      send(error?.message === "no-coach" ? { id, refused: true } : { id, failure: `${error}` });
    },
  );
});
