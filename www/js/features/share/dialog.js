// Sharing a game: a challenge to the same tiles, its picture, and under More the other links and the files.

import { linkTo, publicUrl } from "../../address.js";
import { t } from "../../i18n.js";
import { loadLibrary } from "../../library.js";
import { prefs, remember } from "../../prefs.js";
import { button, disclosure } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { byId, h, present } from "../../ui/dom.js";
import { copyText, downloadOrCopy } from "../../ui/export.js";
import { nicknameField } from "../../ui/nickname.js";
import { drawCard } from "./card.js";
import { gameCard } from "./game-card.js";
import { invitationTo, postOf } from "./invitation.js";
import { pictureControls } from "./picture.js";
import { message, send } from "./send.js";
import { findSubject } from "./subject.js";
import { dare, hasResult, legend, shortText } from "./words.js";

/** @import { DayView } from "../../../flag2048.js" */
/** @import { Child } from "../../ui/dom.js" */
/** @import { Card } from "./card.js" */
/** @import { Subject } from "./subject.js" */

export const style = "css/share.css";
export const prepare = loadLibrary;

/** Many chat programs cut a link that is longer than this. */
const LONG_LINK = 2000;

const hasSheet = () => "share" in navigator;
/** @param {string | false} words */
const aside = (words) => words && h("p", { class: "aside" }, words);

/** @type {(id: string, name: string, link: string, label: string, action: () => unknown) => HTMLElement} */
function linkField(id, name, link, label, action) {
  const field = h("input", { id, readonly: true, value: link, "aria-label": name });
  field.addEventListener("focus", () => field.select());
  return h("div", { class: "link-field" }, field, button(label, action, { "aria-label": `${label}: ${name}` }));
}

/** @type {(kind: string, fragment: string) => HTMLElement} */
function otherLink(kind, fragment) {
  const [name, link] = [t(`share.${kind}`), linkTo(fragment)];
  const about = aside(t(link.length > LONG_LINK ? "share.long" : `share.${kind}.about`));
  const field = linkField(`${kind}-link`, name, link, t(hasSheet() ? "share" : "copy"), () => send(message("", link)));
  return h("section", {}, h("h3", {}, name), about, field);
}

/** @param {Subject["game"]} game Whether a 2048Verse replay can hold it. */
function fitsVerse(game) {
  try {
    return !!game.export_verse();
  } catch {
    return false;
  }
}

/** @param {Subject} subject */
function more(subject) {
  const { game, canChallenge } = subject;
  const record = downloadOrCopy(t("share.export"), "game.txt", () => `${game.export()}\n`);
  const verse = fitsVerse(game) && downloadOrCopy(t("share.verse"), "game.vrs", () => game.export_verse());
  return disclosure(
    t("share.more"),
    canChallenge && hasResult(subject) && otherLink("start", game.start_link()),
    game.view().status === "playing" && otherLink("position", game.position_link()),
    canChallenge && otherLink("game", game.record_link()),
    h("section", {}, h("h3", {}, t("share.file")), record, verse),
  );
}

/**
 * A message, and its link.
 * @typedef {object} Letter
 * @property {string} text
 * @property {string} [key] What its signs mean.
 * @property {string[] | ((nickname: string) => string[])} fragments The fullest first. One with a figure is signed.
 * @property {string} id Of the link's field.
 * @property {string} name
 * @property {string} action
 */

/** @type {(subject: Subject) => Letter} What the main button sends. */
function letterOf(subject) {
  const { game, canChallenge } = subject;
  const words = { text: shortText(subject), key: legend(subject) };
  if (!canChallenge) {
    const fragments = [game.record_link()];
    return { ...words, fragments, id: "game-link", name: t("share.game"), action: t("share.send-game") };
  }
  return {
    ...words,
    fragments: hasResult(subject) ? subject.fragments : [game.start_link()],
    id: "challenge-link",
    name: t("share.challenge.link"),
    action: t(dare(subject) === "rematch" ? "share.reply" : "share.challenge"),
  };
}

/**
 * @param {Letter} letter
 * @param {Child[]} [extras]
 * @param {(links: string[], nickname: string) => Promise<HTMLCanvasElement>} [draw] Its picture, if it has one.
 */
function show({ text, key, fragments, id, name, action }, extras = [], draw) {
  const isSigned = typeof fragments === "function";
  const nickname = () => (isSigned && prefs.nickname) || "";
  const links = () => (isSigned ? fragments(nickname()) : fragments).map(linkTo);
  const whole = () => message(text, links()[0]);
  const copy = t(hasSheet() ? "copy" : publicUrl() ? "share.copy.link" : "share.copy.code");
  const { dialog, fill, footer } = openDialog("share");
  const picture = draw && pictureControls(() => draw(links(), nickname()), text);
  const field = linkField(id, name, links()[0], copy, () => copyText(hasSheet() ? whole() : links()[0]));
  const sign = () => {
    /** @type {HTMLInputElement} */ (byId(id)).value = links()[0];
    picture?.redraw();
  };
  // A nickname is asked for until a first challenge has been sent, and is in Settings from then on.
  const isAsked = isSigned && prefs.nickname === undefined;
  const noteAsked = () => isAsked && remember("nickname", nickname());
  for (const sender of [footer, field]) sender.addEventListener("click", noteAsked);
  const letter = [
    h("p", { id: "share-text", class: "card" }, text),
    aside(key ?? ""),
    isAsked && nicknameField(sign),
    field,
    aside(!publicUrl() && t("share.code")),
    aside(links()[0].length > LONG_LINK && t("share.long")),
  ];
  fill(picture?.preview, h("div", { class: "stack letter" }, ...letter, ...extras));
  const main = button(action, () => send(whole()), { id: "share-send", class: "primary" });
  footer.append(...present([picture?.sender, main]));
  return dialog;
}

/** @type {(post: Pick<Letter, "text" | "key" | "fragments"> & { card?: Card }, isReply?: boolean) => void} */
function showLevel({ card, ...post }, isReply) {
  const words = { id: "level-link", name: t("share.level"), action: t(isReply ? "share.reply" : "share.challenge") };
  show({ ...words, ...post }, [], card && ((links, note) => drawCard({ ...card, note }, links)));
}

/**
 * @param {import("../../app.js").App} app
 * @param {object} options
 * @param {string} [options.id] By default, the game or the level on the board.
 * @param {DayView} [options.day] A daily, in place of a game.
 * @param {number} [options.answering] The place of the challenge to reply to, if not the game's latest.
 */
export async function open(app, { id, day, answering = 0 }) {
  const { level, saved } = app.session.state.status;
  if (day) return showLevel(await postOf(day.id, { ended: day.tries, medal: day.puzzleMedal, isCapped: day.isCapped }));
  const subject = await findSubject(app, id ?? saved?.id ?? "", answering);
  const { game, canChallenge, won, isGoingOn, rules } = subject;
  if (level && !id) {
    game.free();
    const isRace = level.kind !== "lesson" && (won || (!isGoingOn && rules.spawn === "on"));
    const attempt = isRace ? subject : undefined;
    const post = saved?.tries && !level.number[0] ? postOf(level.id, saved.tries, attempt) : invitationTo(app, attempt);
    return showLevel(await post, !!attempt?.challenge);
  }

  const card = gameCard(subject);
  const extras = [aside(!canChallenge && t("share.no-challenge")), more(subject)];
  const dialog = show(letterOf(subject), extras, (links, nickname) =>
    drawCard({ ...card, note: [nickname, card.note].filter(Boolean).join(" · ") }, canChallenge ? links : undefined),
  );
  dialog.addEventListener("close", () => game.free());
}
