// Sharing a game: a challenge to the same tiles, its picture, and under More the other links and the files.

import { publicUrl } from "../../address.js";
import { t } from "../../i18n.js";
import { loadLibrary } from "../../library.js";
import { button, disclosure } from "../../ui/controls.js";
import { attempt, openDialog } from "../../ui/dialog.js";
import { h, present } from "../../ui/dom.js";
import { copyText, downloadOrCopy } from "../../ui/export.js";
import { drawCard } from "./card.js";
import { invitationTo } from "./invitation.js";
import { resized, sendPicture, showPicture, toPicture } from "./picture.js";
import { linkTo, message, send } from "./send.js";
import { daySubject, gameSubject, recordSubject } from "./subject.js";
import { dare, hasResult, legend, shortText } from "./words.js";

/** @import { AttemptView, ChallengeView } from "../../../flag2048.js" */
/** @import { App } from "../../app.js" */
/** @import { Picture } from "./picture.js" */
/** @import { Subject } from "./subject.js" */

export const style = "css/share.css";
export const prepare = loadLibrary;

/** Many chat programs cut a link that is longer than this. */
const LONG_LINK = 2000;
/** In pixels: about the most that css/share.css gives it. */
const PREVIEW_HEIGHT = 384;

const hasSheet = () => "share" in navigator;

/**
 * A link in a read-only field, with a button beside it.
 * @param {{ id: string, name: string, link: string, label: string, action: () => unknown }} parts
 */
function linkField({ id, name, link, label, action }) {
  const field = h("input", { id, readonly: true, value: link, "aria-label": name });
  field.addEventListener("focus", () => field.select());
  return h("div", { class: "link-field" }, field, button(label, action, { "aria-label": `${label}: ${name}` }));
}

/**
 * @param {string} kind
 * @param {string} fragment
 */
function otherLink(kind, fragment) {
  const [name, link] = [t(`share.${kind}`), linkTo(fragment)];
  const label = t(hasSheet() ? "share" : "copy");
  return h(
    "section",
    {},
    h("h3", {}, name),
    h("p", { class: "aside" }, t(link.length > LONG_LINK ? "share.long" : `share.${kind}.about`)),
    linkField({ id: `${kind}-link`, name, link, label, action: () => send("", link) }),
  );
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
  return disclosure(
    t("share.more"),
    canChallenge && hasResult(subject) && otherLink("start", game.start_link()),
    game.view().status === "playing" && otherLink("position", game.position_link()),
    canChallenge && otherLink("game", game.record_link()),
    h(
      "section",
      {},
      h("h3", {}, t("share.file")),
      downloadOrCopy(t("share.export"), "game.txt", () => `${game.export()}\n`),
      fitsVerse(game) && downloadOrCopy(t("share.verse"), "game.vrs", () => game.export_verse()),
    ),
  );
}

/** @param {Subject} subject The link's fragment that the main action sends. */
function mainLink(subject) {
  const { game, canChallenge, figure, assisted, challenge } = subject;
  if (!canChallenge) return game.record_link();
  if (!hasResult(subject)) return game.start_link();
  const isReply = challenge && dare(subject) === "rematch";
  return isReply ? game.reply_link(figure, assisted, challenge.beat) : game.challenge_link(figure, assisted);
}

/**
 * The card in small, and the button that sends it. If it can't be drawn, either one tries again.
 * @param {Subject} subject
 * @param {string} link
 * @param {string} description
 */
function pictureControls(subject, link, description) {
  /** @type {Promise<Picture> | undefined} */
  let drawing;
  const draw = async () => {
    try {
      const canvas = await drawCard(subject, link);
      preview.replaceChildren(resized(canvas, PREVIEW_HEIGHT * devicePixelRatio));
      return await toPicture(canvas, description);
    } catch (error) {
      drawing = undefined;
      throw error;
    }
  };
  const picture = () => (drawing ??= draw());
  const preview = button("", async () => showPicture(await picture()), {
    class: "preview",
    "aria-label": t("picture.enlarge"),
  });
  attempt(picture);
  return [preview, button(t("picture.send"), async () => sendPicture(await picture()), { id: "share-picture" })];
}

/**
 * The message, and its link in a field.
 * @param {{ text: string, link: string, id: string, name: string }} parts
 * @param {string} [key] What the message's signs mean.
 */
const letter = ({ text, link, id, name }, key) => [
  h("p", { id: "share-text", class: "card" }, text),
  key && h("p", { class: "aside" }, key),
  linkField({
    id,
    name,
    link,
    label: t(hasSheet() ? "copy" : publicUrl() ? "share.copy.link" : "share.copy.code"),
    action: () => copyText(hasSheet() ? message(text, link) : link),
  }),
  !publicUrl() && h("p", { class: "aside" }, t("share.code")),
];

/** @param {{ text: string, fragment: string }} invitation To a level, which has no picture and no record. */
function invite({ text, fragment }) {
  const link = linkTo(fragment);
  const { fill, footer } = openDialog("share");
  fill(h("div", { class: "stack letter" }, ...letter({ text, link, id: "level-link", name: t("share.level") })));
  footer.append(button(t("share.challenge"), () => send(text, link), { id: "share-send", class: "primary" }));
}

/**
 * @param {App} app
 * @param {object} options
 * @param {string} [options.id] By default, the game or the level on the board.
 * @param {string} [options.date] A daily's, in place of a game.
 * @param {AttemptView} [options.record] An attempt on that game's tiles, in place of its own.
 * @param {ChallengeView} [options.challenge] The one to reply to, if not the game's latest.
 */
export async function open(app, { id: chosen, date, record, challenge }) {
  const { level, saved } = app.session.state.status;
  if (level && !chosen && !date) return invite(invitationTo(app.saves, level.id));
  const id = chosen ?? saved?.id ?? "";
  const found = date ? daySubject(app, date) : record ? recordSubject(app, id, record) : gameSubject(app, id);
  const subject = await found;
  subject.challenge = challenge ?? subject.challenge;
  const { game, canChallenge, hasMoves } = subject;
  const link = linkTo(mainLink(subject));
  const text = shortText(subject);
  const field = canChallenge
    ? { id: "challenge-link", name: t("share.challenge.link") }
    : { id: "game-link", name: t("share.game") };
  const rest = hasMoves && more(subject);

  const { dialog, fill, footer } = openDialog("share");
  dialog.addEventListener("close", () => game.free());
  const [preview, pictureButton] = hasMoves ? pictureControls(subject, link, text) : [];
  fill(
    preview,
    h(
      "div",
      { class: "stack letter" },
      ...letter({ text, link, ...field }, legend(subject)),
      !canChallenge && h("p", { class: "aside" }, t("share.no-challenge")),
      link.length > LONG_LINK && h("p", { class: "aside" }, t("share.long")),
      rest,
    ),
  );
  const isReply = dare(subject) === "rematch";
  const action = t(!canChallenge ? "share.send-game" : isReply ? "share.reply" : "share.challenge");
  footer.append(
    ...present([pictureButton, button(action, () => send(text, link), { id: "share-send", class: "primary" })]),
  );
}
