// The shapes that Rust hands to the page. `src/web` builds them.

type Direction = "up" | "down" | "left" | "right";
type Status = "playing" | "stuck" | "captured";
/** A row and a column, from 0. */
type Cell = [number, number];
type Placed = { at: Cell; value: number; flag: boolean };

interface View {
  board: number[][];
  flags: Cell[];
  score: number;
  status: Status;
  won: boolean;
  moves: number;
  length: number;
  guard: number | null;
  waysHome: Direction[];
  moved: boolean;
  direction: Direction | null;
  gained: number;
  slides: { from: Cell; to: Cell }[];
  merges: Placed[];
  spawn: Placed | null;
}

interface Rules {
  text: string;
  contest: string;
  mode: "flag" | "siege" | "classic";
  rows: number;
  columns: number;
  fours: "10" | "50";
  guard: "on" | "off";
  reinforce: "none" | "steady" | "rising";
  merge: "equal" | "never";
  target: number;
}

interface Standing {
  id: string;
  best: number;
  bestMoves: number;
  assisted: boolean;
  counts: boolean;
  celebrating: boolean;
}

interface Entry {
  id: string;
  rules: Rules;
  seed: string;
  origin: "dealt" | "seeded" | "given" | "carried" | "imported";
  counts: boolean;
  assisted: boolean;
  started: number;
  updated: number;
  score: number;
  topTile: number;
  moves: number;
  status: Status;
  won: boolean;
  hasMoves: boolean;
}

type Best = { rules: Rules; assisted: boolean; score: number; moves: number };
type Values = Record<string, string | number>;
/** An error from Rust, or one of the page's own in the same shape. */
type Fault = { kind?: string; details?: Values; message?: string };

// What the page and the coach's worker say to each other.

interface Advice {
  best: number;
  ratings: number[];
  risks: number[];
  horizon: number;
  reason: string;
}

interface Verdict {
  health: number[];
  accuracy: number;
  mistakes: { index: number; better: number; cost: number }[];
}

type CoachRequest =
  | { job: "load"; module: ArrayBuffer }
  | { job: "advise"; question: Float64Array; effort: number }
  | { job: "begin-review" }
  | { job: "review"; moves: { question: Float64Array; played: number }[] }
  | { job: "verdict" };
