// The element `<flag-2048>`: one unsaved game, its input, and a card that shows it in a shadow root.

import { Game } from "../../play.js";
import { assetUrl, fetchText } from "../assets.js";
import { isRash } from "../input/intent.js";
import { listenForKeys } from "../input/keys.js";
import { listenForSwipes } from "../input/swipes.js";
import { chooseLanguage, explainIn } from "../language.js";
import { h } from "../ui/dom.js";
import { Card } from "./card.js";
import { loadRules, loadWords } from "./downloads.js";

/** @import { Direction, View } from "../../play.js" */
/** @import { Translate } from "../board/words.js" */
/** @import { Intent } from "../input/intent.js" */

/** In milliseconds. */
const SLIDE_TIME = 140;
/** The words themselves may be what is missing. */
const NOT_LOADED = "Flag 2048 could not be downloaded. 2048 军旗版下载失败。";

const night = matchMedia("(prefers-color-scheme: dark)");
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {(element: Element | undefined) => string} That of the nearest element around it that names one. */
function languageAt(element) {
  if (!element) return "";
  const { host } = /** @type {Partial<ShadowRoot>} */ (element.getRootNode());
  return element.closest("[lang]:not([lang=''])")?.getAttribute("lang") ?? languageAt(host);
}

export class GameElement extends HTMLElement {
  static observedAttributes = ["game", "lang", "theme"];

  #card = new Card(this);
  #message = h("p", { class: "flag-2048 message", role: "alert", hidden: true });
  #root = this.attachShadow({ mode: "open", delegatesFocus: true });
  #pageLanguage = new MutationObserver(() => this.#load());
  /** @type {{ language: string, t: Translate } | undefined} Nothing starts until they and all else have arrived. */
  #words;
  #loads = 0;
  /** @type {Game | undefined} */
  #game;
  /** @type {import("./caption.js").State | undefined} */
  #state;
  /** @type {unknown} Why there is no game. */
  #fault;

  constructor() {
    super();
    this.#root.append(this.#card.element, this.#message);
    const receiver = { takes: () => !!this.#game, send: (/** @type {Intent} */ intent) => this.#take(intent) };
    listenForKeys(this, receiver);
    listenForSwipes(this.#card.board.field, receiver);
  }

  get game() {
    return this.getAttribute("game") ?? "";
  }

  set game(text) {
    this.setAttribute("game", text);
  }

  /** A copy, which its reader may change. */
  get view() {
    return JSON.parse(JSON.stringify(this.#state?.view ?? null));
  }

  /** @param {Direction} direction */
  move(direction) {
    const view = this.#game?.move_dir(direction);
    if (view) this.#show(view, view.moved ? "move" : "blocked", direction);
  }

  undo() {
    this.#take({ type: "undo" });
  }

  /** Starts the game of the attribute again. One with no seed is dealt afresh. */
  restart() {
    if (!this.#words) return void this.#load();
    const [text, path] = [this.game, Game.file_needed(this.game)];
    if (!path) return this.#start(() => Game.open(text, ""));
    /** @param {() => Game} open */
    const start = (open) => text === this.game && this.#start(open);
    fetchText(path).then(
      (file) => start(() => Game.open(text, file)),
      (fault) =>
        start(() => {
          throw fault;
        }),
    );
  }

  /** @param {() => Game} open What it throws is shown in place of the board. */
  #start(open) {
    const hadGame = !!this.#game;
    this.#game?.free();
    this.#game = this.#state = undefined;
    try {
      this.#game = open();
    } catch (fault) {
      this.#fault = fault;
      this.#draw();
      return void (hadGame && this.#announce());
    }
    this.#show(this.#game.view(), "load");
  }

  /** @param {FocusOptions} [options] Safari 16.0 does not hand this on to the shadow root by itself. */
  focus(options) {
    this.#card.board.grid.focus(options);
  }

  connectedCallback() {
    for (const query of [night, calm]) query.addEventListener("change", this.#restyle);
    this.#pageLanguage.observe(document.documentElement, { attributeFilter: ["lang"] });
    this.#load();
  }

  disconnectedCallback() {
    for (const query of [night, calm]) query.removeEventListener("change", this.#restyle);
    this.#pageLanguage.disconnect();
  }

  /** @type {(name: string, before: string | null, now: string | null) => void} */
  attributeChangedCallback(name, before, now) {
    if (before === now || !this.#loads) return;
    if (name === "game") this.restart();
    else if (name === "lang") this.#load();
    else this.#restyle();
  }

  /** Fetches whatever is missing, and then starts the game, or says it in the language that is now wanted. */
  async #load() {
    const [turn, language] = [++this.#loads, chooseLanguage(languageAt(this))];
    const loaded = await Promise.all([loadWords(language), loadRules(), this.#words ?? this.#loadSheet()]).catch(
      () => {},
    );
    if (turn !== this.#loads) return;
    const isFirst = !this.#words;
    if (loaded) this.#words = { language, t: loaded[0] };
    if (loaded && isFirst) this.restart();
    else this.#draw();
  }

  /** A link is the one way to style a shadow root that a strict policy and the oldest Safari both allow. */
  #loadSheet() {
    this.#root.querySelector("link")?.remove();
    return new Promise((load, error) =>
      this.#root.prepend(h("link", { rel: "stylesheet", href: assetUrl("css/element.css"), load, error })),
    );
  }

  /** @param {Intent} intent */
  #take(intent) {
    if (isRash(intent, this.#state)) return;
    if (intent.type === "retry") return this.restart();
    if (intent.type === "move") return this.move(intent.direction);
    if (intent.type !== "undo" && intent.type !== "redo") return;
    const view = this.#game?.[intent.type]();
    if (view?.moved) this.#show(view, intent.type);
  }

  /**
   * @param {View} view
   * @param {"load" | "move" | "blocked" | "undo" | "redo"} cause
   * @param {Direction} [direction]
   */
  #show(view, cause, direction) {
    const [game, before] = [/** @type {Game} */ (this.#game), this.#state];
    const rescue = view.guard ? game.rescue() : undefined;
    const state = { view, rescue, rules: before?.rules ?? game.rules(), status: game.status() };
    this.#state = state;
    if (cause !== "blocked") this.#draw(cause === "move" || cause === "redo");
    // Boards that start as their page loads would all talk at once.
    if (cause !== "load" || this.#root.activeElement) {
      this.#card.speak(state, { cause, direction, previous: before?.view ?? view }, this.#style());
    }
    if (cause !== "blocked") this.#announce();
  }

  #announce() {
    this.dispatchEvent(new Event("change", { bubbles: true, composed: true }));
  }

  #style() {
    const theme = this.getAttribute("theme");
    const isDark = theme === "dark" || (theme !== "light" && night.matches);
    const words = /** @type {{ language: string, t: Translate }} */ (this.#words);
    return { look: "army", isDark, slideTime: calm.matches ? 0 : SLIDE_TIME, ...words };
  }

  #restyle = () => this.#words && this.#draw();

  #draw(isMove = false) {
    this.#message.hidden = !!this.#state;
    if (this.#state) return this.#card.draw(this.#state, this.#style(), isMove);
    this.#card.element.hidden = true;
    this.#message.lang = this.#words?.language ?? "";
    this.#message.textContent = this.#words ? explainIn(this.#words.t, this.#fault) : NOT_LOADED;
  }
}
