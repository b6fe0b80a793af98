// Sharing a game: a challenge to the same tiles, its picture, and under More the other links and the files.

import { publicUrl } from "../../address.js";
import { t } from "../../i18n.js";
import { loadLibrary } from "../../library.js";
import { button, disclosure } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h, present } from "../../ui/dom.js";
import { copyText, downloadOrCopy } from "../../ui/export.js";
import { drawCard } from "./card.js";
import { gameCard } from "./game-card.js";
import { invitationTo, postOf } from "./invitation.js";
import { pictureControls } from "./picture.js";
import { linkTo, message, send } from "./send.js";
import { findSubject } from "./subject.js";
import { dare, hasResult, legend, shortText } from "./words.js";

/** @import { ChallengeView, DayView } from "../../../flag2048.js" */
/** @import { Child } from "../../ui/dom.js" */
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

/** @param {Subject} subject What the main button sends. */
function letterOf(subject) {
  const { game, canChallenge, figure, assisted, challenge } = subject;
  const words = { text: shortText(subject), key: legend(subject) };
  if (!canChallenge) {
    return {
      ...words,
      fragment: game.record_link(),
      id: "game-link",
      name: t("share.game"),
      action: t("share.send-game"),
    };
  }
  const letter = { ...words, id: "challenge-link", name: t("share.challenge.link"), action: t("share.challenge") };
  if (challenge && dare(subject) === "rematch") {
    return { ...letter, fragment: game.reply_link(figure, assisted, challenge.beat), action: t("share.reply") };
  }
  return { ...letter, fragment: hasResult(subject) ? game.challenge_link(figure, assisted) : game.start_link() };
}

/**
 * Opens the dialog on a message and its link.
 * @param {ReturnType<typeof letterOf>} letter Its `key` says what its signs mean.
 * @param {Child[]} [extras]
 * @param {(link: string) => Promise<HTMLCanvasElement>} [draw] Its picture, if it has one.
 */
function show({ text, key, fragment, id, name, action }, extras = [], draw) {
  const link = linkTo(fragment);
  const whole = message(text, link);
  const copy = t(hasSheet() ? "copy" : publicUrl() ? "share.copy.link" : "share.copy.code");
  const { dialog, fill, footer } = openDialog("share");
  const [preview, pictureButton] = draw ? pictureControls(() => draw(link), text) : [];
  const letter = [
    h("p", { id: "share-text", class: "card" }, text),
    aside(key),
    linkField(id, name, link, copy, () => copyText(hasSheet() ? whole : link)),
    aside(!publicUrl() && t("share.code")),
    aside(link.length > LONG_LINK && t("share.long")),
  ];
  fill(preview, h("div", { class: "stack letter" }, ...letter, ...extras));
  footer.append(...present([pictureButton, button(action, () => send(whole), { id: "share-send", class: "primary" })]));
  return dialog;
}

/**
 * @param {import("../../app.js").App} app
 * @param {object} options
 * @param {string} [options.id] By default, the game or the level on the board.
 * @param {DayView} [options.day] A daily, in place of a game.
 * @param {ChallengeView} [options.challenge] The one to reply to, if not the game's latest.
 */
export async function open(app, { id, day, challenge }) {
  const { level, saved } = app.session.state.status;
  const words = { key: "", id: "level-link", name: t("share.level"), action: t("share.challenge") };
  /** @param {Awaited<ReturnType<typeof postOf>>} post */
  const showPost = (post) => void show({ ...words, ...post }, [], (link) => drawCard(post.card, link));
  if (day) return showPost(await postOf(day.id, { ended: day.tries, medal: day.puzzleMedal, isHelped: day.isHelped }));
  if (level && !id && saved?.tries && !level.number[0]) return showPost(await postOf(level.id, saved.tries));
  if (level && !id) return void show({ ...words, ...invitationTo(app.saves, level.id) });

  const subject = await findSubject(app, id ?? saved?.id ?? "");
  subject.challenge = challenge ?? subject.challenge;
  const [{ game, canChallenge }, card] = [subject, gameCard(subject)];
  const extras = [aside(!canChallenge && t("share.no-challenge")), more(subject)];
  const dialog = show(letterOf(subject), extras, (link) => drawCard(card, canChallenge ? link : undefined));
  dialog.addEventListener("close", () => game.free());
}
