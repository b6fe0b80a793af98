// The moments that a review leads with.

const MOST = 5;

/** @param {wasm_bindgen.ReviewedMove[]} moves The costliest mistakes and blunders among them, costliest first. */
export const costliest = (moves) =>
  moves
    .filter(({ grade }) => grade === "mistake" || grade === "blunder")
    .sort((a, b) => b.cost - a.cost)
    .slice(0, MOST);
