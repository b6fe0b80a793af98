// The messages between client.js and coach-worker.js. What they carry is declared by the build.

/// <reference path="../../../dist/coach.d.ts" />

type CoachRequest =
  | { job: "load"; module: ArrayBuffer }
  | { job: "move" | "hint" | "solve" | "shortest-win" | "nudge"; position: string }
  | { job: "judge" | "variations"; position: string; direction: wasm_bindgen.Direction }
  | { job: "review"; record: string }
  | { job: "cancel" };

/**
 * A long job sends `progress` many times. Every job ends with one `answer` or `failure`, or is `refused`
 * because the coach does not know the game's rules.
 */
type CoachReply = { id: number; progress?: unknown[]; answer?: unknown; refused?: true; failure?: string };
