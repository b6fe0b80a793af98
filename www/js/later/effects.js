// Motion that follows a move: the score's gain, a nudge, and a moment for a win or a capture.

import { WAYS } from "../board.js";
import { byId, h, setText } from "../dom.js";
import { play } from "../play.js";
import { isAnimated } from "../prefs.js";

const CONFETTI = ["#b3221b", "#ffd95e", "#f59563", "#9c0", "#33b5e5"];

const float = new Animation(
  new KeyframeEffect(byId("gain"), { opacity: [1, 0], transform: ["none", "translateY(-1.5rem)"] }, { duration: 550, easing: "ease-out" }),
);
let wasWon = play.view.won && !play.standing.celebrating;

export function animate() {
  const { view, cause, tried, standing } = play;
  const justWon = view.won && !wasWon;
  wasWon = view.won;
  if (!isAnimated()) return;
  const field = byId("field");
  if (cause === "blocked" && view.status === "playing" && !standing.celebrating) {
    const [, across, down] = WAYS[tried];
    field.animate({ transform: ["none", `translate(${across * 6}px,${down * 6}px)`, "none"] }, 150);
  }
  if (cause !== "move") return;
  if (view.gained) {
    setText(byId("gain"), `+${view.gained}`);
    float.currentTime = 0;
    float.play();
  }
  if (view.guard) byId("guard").animate({ scale: [1.7, 1] }, { duration: 160, easing: "ease-out" });
  if (view.status === "captured") lowerTheFlag(field);
  if (justWon) throwConfetti();
}

/** @param {HTMLElement} field */
function lowerTheFlag(field) {
  field.animate({ translate: [0, -9, 8, -6, 4, 0].map((x) => `${x}px`) }, 380);
  for (const flag of field.querySelectorAll(".flag > b")) {
    flag.animate({ rotate: ["0deg", "-16deg", "12deg", "0deg"], filter: ["none", "grayscale(1)", "grayscale(1)", "none"] }, 900);
  }
}

function throwConfetti() {
  const sky = h("div", { "aria-hidden": "true" });
  sky.style.cssText = "position:fixed;inset:0;z-index:5;overflow:hidden;pointer-events:none";
  const { x, y, width, height } = byId("field").getBoundingClientRect();
  const flights = Array.from({ length: 48 }, (_, index) => {
    const piece = sky.appendChild(h("div"));
    piece.style.cssText = `position:absolute;left:${x + width / 2}px;top:${y + height / 2}px;width:8px;height:13px;opacity:0;background:${CONFETTI[index % CONFETTI.length]}`;
    const angle = Math.random() * 2 * Math.PI;
    const reach = (0.3 + Math.random() * 0.45) * Math.max(width, height);
    /** @param {number} spread @param {number} fall */
    const at = (spread, fall) =>
      `translate(${Math.cos(angle) * reach * spread}px,${Math.sin(angle) * reach * spread + fall}px) rotate(${angle * spread * 3 + fall / 30}rad)`;
    const path = [
      { transform: at(0, 0), opacity: 1, easing: "ease-out" },
      { transform: at(1, -40), opacity: 1, offset: 0.35, easing: "ease-in" },
      { transform: at(1.15, 160), opacity: 0 },
    ];
    return piece.animate(path, 1100 + Math.random() * 500).finished;
  });
  document.body.append(sky);
  Promise.allSettled(flights).then(() => sky.remove());
}
