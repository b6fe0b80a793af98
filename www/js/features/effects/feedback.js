// Sound and vibration. Both are off until the player asks, and the sounds are made here, not fetched.

import { powerOf } from "../../board/ranks.js";
import { prefs } from "../../prefs.js";

/** @import { App } from "../../app.js" */
/** @import { Change, State } from "../../session.js" */

/** A pentatonic scale, so that any run of merges makes a tune. In semitones above middle C. */
const SCALE = [0, 2, 4, 7, 9];
/** Self-play flat out would otherwise be a buzz. */
const SHORTEST_GAP = 45;

/** @typedef {{ notes: number[], buzz: number[], loudness: number }} Cue */

/** @type {Record<string, Cue>} The taking of the flag has the sound of any win. */
const FIGHTS = {
  capture: { notes: [-5, 7, 14], buzz: [15, 20, 35], loudness: 0.18 },
  prisoner: { notes: [-5, 7, 12, 16, 19], buzz: [15, 20, 35, 60, 20], loudness: 0.18 },
  trade: { notes: [6, 0, -6], buzz: [45, 25, 45], loudness: 0.18 },
  mine: { notes: [24, 24, 12], buzz: [10, 30, 10, 30, 10], loudness: 0.12 },
  bomb: { notes: [-19, -24, -29], buzz: [130], loudness: 0.35 },
};

/**
 * @param {State} state
 * @param {Change} change
 * @returns {Cue}
 */
function cue({ view, rules, status }, { cause, previous }) {
  if (cause === "blocked") return { notes: [-17], buzz: [25], loudness: 0.1 };
  if (status.held === "won" || view.status === "won")
    return { notes: [7, 12, 16, 19, 24], buzz: [40, 40, 40, 40, 120], loudness: 0.2 };
  if (status.held) return { notes: [3, 0, -5, -12], buzz: [200], loudness: 0.2 };
  if (rules.prisoners === "on" && view.fights.some(({ kind }) => kind === "capture")) return FIGHTS.prisoner;
  if (view.guard) return { notes: Array(4 - view.guard).fill(18), buzz: [30, 30, 30], loudness: 0.15 };
  if (view.fights.length) return FIGHTS[view.fights[0].kind] ?? FIGHTS.capture;
  if (view.spawn?.flag || view.spawn?.kind) return { notes: [-5, -17], buzz: [60], loudness: 0.2 };
  if (!view.gained) return { notes: [-5], buzz: [5], loudness: 0.05 };
  if (view.topTile > previous.topTile) return { notes: [7, 12, 16], buzz: [20, 30, 20], loudness: 0.16 };
  const step = Math.min(14, powerOf(Math.max(...view.merges.map(({ value }) => value))) - 2);
  return { notes: [SCALE[step % 5] + 12 * Math.floor(step / 5)], buzz: [12], loudness: 0.16 };
}

/**
 * @param {AudioContext} audio
 * @param {number[]} notes
 * @param {number} loudness
 */
function sound(audio, notes, loudness) {
  // After a call or a locked screen, iOS leaves it "interrupted", not "suspended".
  if (audio.state !== "running") audio.resume().catch(() => {});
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

/** @param {App} app */
export function giveFeedback({ session }) {
  /** @type {AudioContext | undefined} */
  let audio;
  let lastTime = -Infinity;
  session.listen((change) => {
    const isMove = change.cause === "move" || change.cause === "blocked";
    const isTooSoon = performance.now() - lastTime < SHORTEST_GAP && !session.state.status.held;
    if (!isMove || isTooSoon || (prefs.sound === "off" && prefs.vibration === "off")) return;
    lastTime = performance.now();
    const { notes, buzz, loudness } = cue(session.state, change);
    if (prefs.vibration === "on") navigator.vibrate?.(buzz);
    if (prefs.sound === "on") sound((audio ??= new AudioContext()), notes, loudness);
  });
}
