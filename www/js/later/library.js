// The full WebAssembly module, which adds files and My games. It takes the game over from the first.

import init, { Game, Player } from "../../flag2048-full.js";
import { fetchAsset } from "../assets.js";
import { play } from "../play.js";

export { Game };

/** @type {Promise<void> | undefined} */
let loading;

export function loadLibrary() {
  return (loading ??= init({ module_or_path: fetchAsset("flag2048-full_bg.wasm") }).then(
    () => {
      const first = play.player;
      play.player = Player.take_over(first.hand_over());
      first.free();
    },
    (error) => {
      loading = undefined;
      throw error;
    },
  ));
}

/** The player, once `loadLibrary` is done. */
export const library = () => /** @type {Player} */ (play.player);

/**
 * Uses a game and frees it. The garbage collector does not see how large it is.
 * @template T
 * @param {Game} game
 * @param {(game: Game) => T} use
 */
export function withGame(game, use) {
  try {
    return use(game);
  } finally {
    game.free();
  }
}
