// The door to everything that the first move does not need. Each part loads on its first use.

import { assetUrl } from "../assets.js";
import { h, isDialogOpen } from "../dom.js";
import { catchUp, listeners, play } from "../play.js";
import { animate } from "./effects.js";
import { giveFeedback } from "./feedback.js";
import { listenForGamepads } from "./gamepad.js";
import { askToPersist, goOffline } from "./offline.js";
import { speak } from "./speech.js";

/** @type {Promise<unknown> | undefined} */
let styled;

function loadStyle() {
  return (styled ??= new Promise((load, reject) => {
    const error = () => {
      styled = undefined;
      reject(new Error("later.css did not load"));
    };
    document.head.append(h("link", { rel: "stylesheet", href: assetUrl("css/later.css"), load, error }));
  }));
}

/** Adds the extras that follow every move, and lets them catch up with the last one. */
export function settle() {
  for (const listener of [animate, speak, giveFeedback, askToPersist]) {
    listeners.push(listener);
    if (play.cause !== "other") listener();
  }
  listenForGamepads();
  goOffline();
}

/** @type {Record<string, () => Promise<{ open: (id: string) => unknown }>>} */
const DIALOGS = {
  daily: () => import("./daily.js"),
  games: () => import("./games.js"),
  review: () => import("./review.js"),
  settings: () => import("./settings.js"),
  share: () => import("./share.js"),
};

/**
 * @param {string} name
 * @param {() => boolean} isWanted
 */
export async function open(name, isWanted) {
  const [dialog] = await Promise.all([DIALOGS[name](), import("./library.js").then((it) => it.loadLibrary()), loadStyle()]);
  // A second click while the first was loading opens nothing more.
  if (!isWanted() || isDialogOpen()) return;
  catchUp();
  dialog.open(play.standing.id);
}

const loadAdvice = async () => (await Promise.all([import("./advice.js"), loadStyle()]))[0];

/** @param {View} view The position that the player asked about. */
export const hint = async (view) => (await loadAdvice()).hint(view);

export const autoPlay = async () => (await loadAdvice()).autoPlay();

/** @param {File | string} file */
export const importFile = async (file) => (await Promise.all([import("./files.js"), loadStyle()]))[0].importFile(file);
