// The full module: the first one, and what `src/web/files.rs` adds.

import * as first from "./flag2048.js";

export default first.default;

export class Game extends first.Game {
  static import(file: Uint8Array | ArrayBuffer | string): Game;
  rules(): Rules;
  position_options(): string;
  export(): string;
  export_verse(): string;
}

export class Player extends first.Player {
  static take_over(state: Uint8Array): Player;
  import(file: Uint8Array): number | undefined;
  backup(): string;
  entries(): Entry[];
  bests(): Best[];
  copy(id: string): Game;
  copy_for_review(id: string): Game;
  resume(id: string): void;
  branch(id: string, moves: number): void;
  delete(id: string): void;
}
