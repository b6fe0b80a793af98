// The first WebAssembly module, as `src/web/game.rs` and `src/web/player.rs` export it.

export default function init(options?: { module_or_path: Response | Promise<Response> }): Promise<unknown>;

export class Game {
  constructor(options?: string);
  view(): View;
  move_dir(direction: Direction): View;
  undo(): View;
  redo(): View;
  seek(moves: number): View;
  options(): string;
  question(): Float64Array;
  free(): void;
}

export class Player {
  view(): View;
  rules(): Rules;
  standing(): Standing;
  save_fault(): Fault | null;
  take_notices(): Fault[];
  catch_up(): boolean;
  move_dir(direction: Direction): View;
  undo(): View;
  redo(): View;
  keep_going(): void;
  assist(): void;
  question(): Float64Array;
  start(text: string): void;
  hand_over(): Uint8Array;
  free(): void;
}
