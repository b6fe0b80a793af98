// Loads the game, and wires the page to it. Everything in `later/` waits until it is needed.

import { fetchAsset } from "./assets.js";
import { Board } from "./board.js";
import { byId, closeDialogs } from "./dom.js";
import { isElsewhere, isWithin, listenForMoves } from "./input.js";
import { dismissNotices, notify } from "./notice.js";
import { catchUp, keepGoing, listeners, move, play, retrace, show, start } from "./play.js";
import { drawStatus, focusBoard, foldPanel, isAuto, setAuto } from "./status.js";
import { loadLanguage, loadLaterStrings, t } from "./strings.js";

/** Keeps later downloads clear of the first frames. */
const SETTLE_TIME = 700;

const board = new Board(byId("board"), byId("app"));
board.badge.id = "guard";

const loadLater = async () => (await Promise.all([import("./later/index.js"), loadLaterStrings()]))[0];

/** @param {(later: typeof import("./later/index.js")) => unknown} use */
async function withLater(use) {
  try {
    await use(await loadLater());
  } catch (error) {
    setAuto(false);
    notify("input", /** @type {Fault} */ (error).kind ? error : { message: t("offline") });
  }
}

/** @param {string} text Option text. */
function deal(text) {
  start(text);
  // With the focus left on the button, a stray Space would deal again.
  focusBoard();
}

/** @type {Record<string, () => void>} */
const BUTTONS = {
  new: () => deal(play.rules.text),
  "try-again": () => deal(play.rules.text),
  "keep-going": keepGoing,
  undo: () => retrace("undo"),
  "take-back": () => retrace("undo"),
  redo: () => retrace("redo"),
  hint() {
    const { view } = play;
    withLater((later) => later.hint(view));
  },
  auto() {
    setAuto(!isAuto());
    withLater((later) => later.autoPlay());
  },
  fold() {
    foldPanel(byId("fold").getAttribute("aria-pressed") === "false");
    byId("fold").focus();
  },
  dismiss() {
    dismissNotices();
    focusBoard();
  },
};

/**
 * @param {HTMLElement} button Shows that the dialog is loading.
 * @param {string} name
 */
async function openFrom(button, name) {
  const { id } = play.standing;
  const { moves } = play.view;
  button.ariaBusy = "true";
  // On a slow network the player may have played on by then, and must not be interrupted.
  await withLater((later) => later.open(name, () => play.standing.id === id && play.view.moves === moves));
  button.ariaBusy = null;
}

/** @param {MouseEvent} event */
function onClick(event) {
  const button = /** @type {Element} */ (event.target).closest("button");
  if (!button) return;
  const { mode, open, move: direction } = button.dataset;
  const { rows, columns, fours } = play.rules;
  if (direction) move(/** @type {Direction} */ (direction));
  else if (open) openFrom(button, open);
  else if (mode && mode !== play.rules.mode) deal(`mode=${mode}&size=${rows}x${columns}&fours=${fours}`);
  else BUTTONS[button.id]?.();
}

/** @param {Event} event Any input stops self-play, except working its own button or its pace. */
function stopAuto(event) {
  const key = event instanceof KeyboardEvent ? event.key : "Enter";
  const worksButton = ["Enter", " ", "Tab", "Shift"].includes(key);
  const worksMenu = worksButton || key === "ArrowUp" || key === "ArrowDown";
  if (!((worksButton && isWithin(event, "#auto")) || (worksMenu && isWithin(event, "#pace")))) setAuto(false);
}

function openLink() {
  const fragment = location.hash.slice(1);
  if (!fragment) return false;
  history.replaceState(history.state, "", location.href.split("#")[0]);
  closeDialogs();
  start(fragment);
  return true;
}

/** @param {File | string | undefined} file */
const take = (file) => file && withLater((later) => later.importFile(file));

function listenForFiles() {
  const picker = /** @type {HTMLInputElement} */ (byId("import"));
  picker.onchange = () => {
    take(picker.files?.[0]);
    picker.value = "";
  };
  /**
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  const receive = (event, data) => {
    const file = data?.files[0];
    if (!file && isElsewhere(event)) return;
    event.preventDefault();
    take(file ?? data?.getData("text"));
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  addEventListener("paste", (event) => receive(event, event.clipboardData));
}

async function load() {
  const module = fetchAsset("flag2048_bg.wasm");
  const ready = import("../flag2048.js").then(async (wasm) => {
    await wasm.default({ module_or_path: module });
    return wasm;
  });
  const [{ Player }] = await Promise.all([ready, module, loadLanguage()]);
  play.player = new Player();

  listeners.push(drawStatus, () => {
    if (play.cause !== "blocked") board.draw(play.view, play.rules, !!play.view.spawn);
  });
  if (!openLink()) show();
  byId("loading").remove();
  listenForMoves();
  listenForFiles();
  byId("app").onclick = onClick;
  addEventListener("hashchange", openLink);
  for (const input of ["keydown", "pointerdown"]) addEventListener(input, stopAuto, true);
  addEventListener("restyle", () => {
    drawStatus();
    board.redraw();
  });
  document.addEventListener("visibilitychange", () => document.hidden || catchUp());

  let settled = false;
  const settle = () => {
    // Nobody asked for these extras, so failing to fetch them is no cause for a notice.
    if (!settled) loadLater().then((later) => later.settle(), () => (settled = false));
    settled = true;
  };
  listeners.push(settle);
  setTimeout(settle, SETTLE_TIME);
}

load().catch((error) => {
  const message = byId("loading");
  message.className = "failed";
  for (const line of message.querySelectorAll("p")) notify(line.lang, { message: line.textContent });
  // The rest of the page stays hidden.
  message.replaceChildren(byId("notice"));
  console.error(error);
});
