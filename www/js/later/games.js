// My games: the list, the statistics, and importing and backing up.

import { byId, h } from "../dom.js";
import { changeGame, listeners, play, show } from "../play.js";
import { t } from "../strings.js";
import { button, choices, labelled, openDialog, playNow, row, tell } from "./dialog.js";
import { download, importFile } from "./files.js";
import { library } from "./library.js";
import { openReplay } from "./replay.js";
import * as review from "./review.js";
import * as share from "./share.js";
import { statistics } from "./statistics.js";
import { moment, nameResult, nameRules, number } from "./words.js";

const PAGE_LENGTH = 30;

/** @param {Entry} entry */
function confirmDelete(entry) {
  const { dialog, fill } = openDialog("delete");
  const remove = () => {
    dialog.close();
    changeGame(() => library().delete(entry.id));
    tell(t("deleted"));
  };
  fill(
    h("p", {}, t("delete.sure", { rules: nameRules(entry.rules), score: number(entry.score) })),
    row(button(t("cancel"), () => dialog.close()), button(t("delete"), remove, { class: "danger" })),
  );
}

/** @param {Entry} entry */
function card(entry) {
  const { id, origin, hasMoves, moves } = entry;
  const inPlay = id === play.standing.id;
  const tags = [inPlay && t("in-play"), entry.assisted && t("assisted"), t(`origin.${origin}`), !hasMoves && t("result-only")];
  const facts = [nameResult(entry), t("moves", { count: moves }), t("top-tile", { tile: entry.topTile }), moment(entry.updated)];
  return h(
    "li",
    { class: "card" },
    h("h3", {}, h("span", {}, nameRules(entry.rules)), " ", h("span", { class: "points" }, number(entry.score))),
    h("p", { class: "aside" }, ...tags.map((tag) => !!tag && h("span", { class: "tag" }, tag)), facts.join(" · ")),
    row(
      hasMoves && button(t(entry.status === "playing" ? "resume" : "show"), () => playNow(() => library().resume(id)), { class: "primary" }),
      hasMoves && button(t("replay"), () => openReplay(id), { disabled: !moves }),
      hasMoves && button(t("review"), () => review.open(id), { disabled: !moves }),
      hasMoves && button(t("export"), () => share.open(id)),
      button(t("delete"), () => confirmDelete(entry)),
    ),
  );
}

/** @param {Entry[]} entries */
function list(entries) {
  const cards = h("ul");
  const addPage = () => {
    const page = entries.slice(cards.children.length, cards.children.length + PAGE_LENGTH).map(card);
    cards.append(...page);
    if (document.activeElement === more) page[0].querySelector("button")?.focus();
    more.hidden = cards.children.length === entries.length;
  };
  const more = button(t("more"), addPage);
  addPage();
  return [cards, more];
}

function files() {
  const pasted = h("textarea", { rows: 3, spellcheck: "false", autocapitalize: "off" });
  return [
    h("h3", {}, t("backup")),
    h("p", { class: "aside" }, t("backup.about")),
    row(button(t("backup.export"), () => download("backup", "txt", `${library().backup()}\n`), { class: "primary" })),
    h("h3", {}, t("import")),
    h("p", { class: "aside" }, t("import.about")),
    row(button(t("import.choose"), () => byId("import").click(), { class: "primary" })),
    labelled(t("import.paste"), pasted),
    row(button(t("import.pasted"), () => importFile(pasted.value))),
  ];
}

/** @type {Record<string, (entries: Entry[]) => HTMLElement[]>} */
const TABS = { list, stats: statistics, files };

export function open() {
  const { dialog, fill } = openDialog("games");
  const content = h("div", { class: "tab" });
  let tab = "list";
  const draw = () => {
    const rank = (/** @type {Entry} */ entry) => (entry.id === play.standing.id ? Number.MAX_SAFE_INTEGER : entry.updated);
    const hadFocus = content.contains(document.activeElement);
    content.replaceChildren(...TABS[tab](library().entries().sort((a, b) => rank(b) - rank(a))));
    if (hadFocus) dialog.querySelector("h2")?.focus();
  };
  const chooseTab = (/** @type {string} */ chosen) => {
    tab = chosen;
    draw();
  };
  fill(choices("tab", Object.keys(TABS), tab, chooseTab), content);
  draw();
  // Listing may have found a game that can't be read, and the player should hear of it.
  show();
  const follow = () => tab === "files" || draw();
  listeners.push(follow);
  dialog.addEventListener("close", () => listeners.splice(listeners.indexOf(follow), 1));
}
