// Runs the coach off the page's thread. It answers each request once, in order.

import init, { Coach, Review } from "./coach.js";

/** @type {Coach} */
let coach;
/** @type {Review | undefined} */
let review;

/**
 * @param {CoachRequest} request
 * @returns {Promise<Advice | Verdict | undefined>}
 */
async function work(request) {
  switch (request.job) {
    case "load":
      await init({ module_or_path: request.module });
      coach = new Coach();
      return;
    case "advise": {
      const found = coach.advise(request.question, request.effort);
      if (!found) return;
      const { best, ratings, risks, horizon, reason } = found;
      found.free();
      return { best, ratings: [...ratings], risks: [...risks], horizon, reason };
    }
    case "begin-review":
      review?.free();
      review = new Review();
      return;
    case "review":
      for (const { question, played } of request.moves) review?.add(coach, question, played);
      return;
    case "verdict": {
      if (!review) return;
      const numbers = review.mistakes();
      const mistakes = Array.from({ length: numbers.length / 3 }, (_, place) => {
        const [index, better, cost] = numbers.subarray(place * 3);
        return { index, better, cost };
      });
      return { health: [...review.health()], accuracy: review.accuracy(), mistakes };
    }
  }
}

addEventListener("message", ({ data }) => {
  work(data).then(
    (answer) => postMessage({ answer }),
    (error) => postMessage({ failure: `${error}` }),
  );
});
