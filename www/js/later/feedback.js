// Sound and vibration. Both are off until the player asks, and the sounds are made here, not fetched.

import { play } from "../play.js";
import { prefs } from "../prefs.js";

/** A pentatonic scale, so that any run of merges makes a tune. In semitones above middle C. */
const SCALE = [0, 2, 4, 7, 9];
/** Self-play flat out would otherwise be a buzz. */
const SHORTEST_GAP = 45;

/** @type {AudioContext | undefined} */
let audio;
let lastTime = -Infinity;

/** @returns {{ notes: number[], buzz: number[], loudness: number }} */
function cue() {
  const { view, cause, standing } = play;
  if (cause === "blocked") return { notes: [-17], buzz: [25], loudness: 0.1 };
  if (standing.celebrating) return { notes: [7, 12, 16, 19, 24], buzz: [40, 40, 40, 40, 120], loudness: 0.2 };
  if (view.status !== "playing") return { notes: [3, 0, -5, -12], buzz: [200], loudness: 0.2 };
  if (view.guard) return { notes: Array(4 - view.guard).fill(18), buzz: [30, 30, 30], loudness: 0.15 };
  if (!view.gained) return { notes: [-5], buzz: [5], loudness: 0.05 };
  const step = Math.min(14, Math.round(Math.log2(Math.max(...view.merges.map(({ value }) => value)))) - 2);
  return { notes: [SCALE[step % 5] + 12 * Math.floor(step / 5)], buzz: [12], loudness: 0.16 };
}

/**
 * @param {number[]} notes
 * @param {number} loudness
 */
function sound(notes, loudness) {
  audio ??= new AudioContext();
  if (audio.state === "suspended") audio.resume();
  for (const [index, note] of notes.entries()) {
    const start = audio.currentTime + index * 0.09;
    const [tone, volume] = [audio.createOscillator(), audio.createGain()];
    tone.type = "triangle";
    tone.frequency.value = 261.63 * 2 ** (note / 12);
    volume.gain.setValueAtTime(loudness, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.18);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.18);
  }
}

export function giveFeedback() {
  const wanted = prefs.sound === "on" || prefs.vibration === "on";
  const isMove = play.cause === "move" || play.cause === "blocked";
  const isResult = play.view.status !== "playing" || play.standing.celebrating;
  if (!wanted || !isMove || (performance.now() - lastTime < SHORTEST_GAP && !isResult)) return;
  lastTime = performance.now();
  const { notes, buzz, loudness } = cue();
  if (prefs.vibration === "on") navigator.vibrate?.(buzz);
  if (prefs.sound === "on" && "AudioContext" in window) sound(notes, loudness);
}
