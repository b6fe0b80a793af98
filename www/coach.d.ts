// The coach's WebAssembly module, as `src/bin/coach.rs` exports it.

export default function init(options: { module_or_path: ArrayBuffer }): Promise<unknown>;

export class Coach {
  advise(question: Float64Array, effort: number): CoachAdvice | undefined;
}

interface CoachAdvice {
  readonly best: number;
  readonly ratings: Float64Array;
  readonly risks: Float64Array;
  readonly horizon: number;
  readonly reason: string;
  free(): void;
}

export class Review {
  add(coach: Coach, question: Float64Array, played: number): void;
  health(): Float64Array;
  accuracy(): number;
  mistakes(): Float64Array;
  free(): void;
}
