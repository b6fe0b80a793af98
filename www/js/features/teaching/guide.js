// What a newcomer meets after the first moment: a piece that says what it is, and the offer of the next good thing.

import { t } from "../../i18n.js";
import { say } from "../../ui/announce.js";
import { focusBoard } from "../../ui/dom.js";
import { explainCell } from "./about.js";

/** @import { App } from "../../app.js" */
/** @import { Start } from "../../screen/result.js" */

/** In pixels: how far a tap may slip. */
const SLACK = 8;
/** In milliseconds. A level's task then comes back. */
const TIME_TO_READ = 9000;
/** The line makes its offer between these moves of one game. */
const [FIRST_OFFERED, LAST_OFFERED] = [40, 80];

/** @param {App} app */
function explainTaps({ session, board, screen: { line } }) {
  let [words, timer, x, y] = ["", 0, 0, 0];
  /** @param {string} text */
  const show = (text) => {
    words = text;
    line.draw();
    clearTimeout(timer);
    if (!text) return;
    say(text);
    timer = setTimeout(show, TIME_TO_READ, "");
  };
  board.field.addEventListener("pointerdown", (event) => ({ x, y } = event));
  board.field.addEventListener("pointerup", (event) => {
    if (Math.hypot(event.x - x, event.y - y) > SLACK) return;
    const { columns, headquarters } = session.state.rules;
    const place = [...board.grid.querySelectorAll("[role=gridcell]")].indexOf(/** @type {Element} */ (event.target));
    const cell =
      place < 0 ? event.target === board.marks.badge && headquarters : [Math.floor(place / columns), place % columns];
    const text = cell ? explainCell(session.state, cell) : "";
    show(text === words ? "" : text);
  });
  session.listen(({ cause }) => cause === "blocked" || (words = ""));
  line.amend((model) => (words ? { ...model, answer: words } : model));
}

/** @type {Start} */
const followLead = (saves) => saves.follow_lead();

/** @param {App} app */
function leadOn({ session, saves, screen }) {
  let wasUrged = false;
  screen.result.amend((result, { rules, status: { saved } }) => {
    const lead = !rules.hasEnemies && !saved?.isExercise && saved?.origin !== "imported" && saves.lead();
    if (!lead) return result;
    const offer = { id: "offer-battle", label: `lead.${lead}`, start: followLead };
    wasUrged = result.next !== "keep-going" && !saves.is_learnt("lead") && saved?.origin === "dealt";
    // A first result has just two ways on.
    if (wasUrged) return { ...result, actions: [offer, result.actions[0]], next: offer.id };
    return { ...result, actions: [...result.actions, { ...offer, isAside: true }] };
  });

  const click = () => {
    session.change(() => followLead(saves));
    focusBoard();
  };
  /** @type {string | false | undefined} */
  let offered;
  session.listen(({ cause }) => {
    const { view, rules, status } = session.state;
    // An offer that was passed over is not pressed again.
    if (offered && view.moves === LAST_OFFERED) saves.practise("lead");
    if (cause === "load" && wasUrged && !status.held) saves.practise("lead");
    const isDue = view.moves >= FIRST_OFFERED && view.moves < LAST_OFFERED && !rules.hasEnemies;
    offered = isDue && (offered || (!saves.is_learnt("lead") && saves.lead()));
  });
  screen.line.amend((line) =>
    offered && !line.headline ? { ...line, offer: { label: t(`lead.${offered}`), click } } : line,
  );
}

/** @param {App} app */
export function install(app) {
  explainTaps(app);
  leadOn(app);
}
