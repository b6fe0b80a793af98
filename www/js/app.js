// What `main.js` hands to every feature. Features don't import each other: they meet here.

/**
 * @typedef {object} App
 * @property {import("./session.js").Session} session The game in play.
 * @property {import("../play.js").Saves} saves The game in play, the levels and the days. Change it inside `session.change`.
 * @property {import("./page-board.js").PageBoard} board The main board.
 * @property {import("./screen/screen.js").Screen} screen What is written around it.
 * @property {import("./page-input.js").Input} input
 * @property {boolean} isAuto Whether the coach is playing the game.
 * @property {(name: string, options?: object) => Promise<unknown>} open Loads and opens one of `main.js`'s dialogs. If that fails, the page says why, and it resolves with the error.
 */

export {};
