// The figures above the board, and the line that names unusual rules.

import { t } from "../i18n.js";
import { byId, h, setAttribute, setText } from "../ui/dom.js";
import { duration, nameChanges } from "../ui/words.js";
import { isSame } from "./part.js";

/** @import { Figure, Figures } from "./figures.js" */

/** @param {Figure} figure The page starts with the promised ones. Any other is made when it is needed. */
const boxOf = ({ id }) => byId(id)?.parentElement ?? h("div", {}, h("dt"), h("dd", { id, translate: "no" }));

/**
 * @param {Figures} model
 * @param {Figures} [shown]
 */
export function drawFigures({ figures, facts }, shown) {
  const scores = byId("scores");
  const keepsBoxes =
    figures.length === shown?.figures.length && figures.every(({ id }, at) => id === shown.figures[at].id);
  if (!keepsBoxes) scores.replaceChildren(...figures.map(boxOf));
  figures.forEach((figure, at) => {
    if (keepsBoxes && isSame(figure, shown.figures[at])) return;
    const box = scores.children[at];
    const [label, number] = box.children;
    setAttribute(box, "class", figure.tone ?? (Number(figure.value) >= 1e6 && "long"));
    setText(label, t(figure.label));
    setText(number, `${figure.value ?? "–"}`);
    setAttribute(number, "data-value", figure.value ?? "");
    for (const [name, value] of Object.entries(figure.data ?? {})) setAttribute(number, `data-${name}`, value);
  });

  if (isSame(facts, shown?.facts)) return;
  const { clock } = facts;
  const words = nameChanges(facts);
  if (clock) words.push(t("moves", { count: clock.moves }), duration(clock.seconds * 1000));
  setText(byId("facts"), words.join(" · "));
  setAttribute(byId("facts"), "hidden", !words.length);
}
