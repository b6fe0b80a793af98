// The models of the main screen.

import "../support/page-globals.js";
import { beforeEach, test } from "node:test";
import { expect } from "@playwright/test";
import { withBriefing } from "../../www/js/features/challenge/result.js";
import { loadLanguage } from "../../www/js/i18n.js";
import { figuresModel } from "../../www/js/screen/figures.js";
import { lineModel } from "../../www/js/screen/line.js";
import { Part } from "../../www/js/screen/part.js";
import { resultModel } from "../../www/js/screen/result.js";
import { ribbonModel } from "../../www/js/screen/ribbon.js";
import { Session } from "../../www/js/session.js";
import { loadModule, WAYS } from "../support/built.js";

const { Game } = await loadModule();

beforeEach(() => loadLanguage("en"));

const SAVED = {
  origin: "dealt",
  challenges: [],
  counts: true,
  assisted: false,
  best: 90,
  bestFigure: null,
  unassistedBestFigure: 70,
};
/** Its flag is captured by `rdlr`. */
const CAPTURED = "size=8&seed=7";
const STUCK = "board=2,4/8,16";

/** The state after some moves, as if the game were saved. */
function stateOf(options, moves = "", saved = {}, held = null) {
  const session = new Session(new Game(options));
  for (const letter of moves) session.move(WAYS[letter]);
  return { ...session.state, status: { held, saved: { ...SAVED, ...saved } } };
}

test("the figures are those that a game is played for", () => {
  const shown = (...game) =>
    figuresModel(stateOf(...game))
      .figures.filter(({ tone }) => tone !== "unshown")
      .map(({ label, value }) => `${label} ${value}`);
  expect(shown("mode=classic")).toEqual(["score 0", "best 90"]);
  expect(shown("mode=flag", "", { assisted: true })).toEqual(["score 0", "best 70", "best.assisted 90"]);
  expect(shown("mode=flag", "", { assisted: true, counts: false })).toEqual(["score 0", "best.uncounted 90"]);
  expect(shown("mode=siege")).toEqual(["survived 0", "most-moves 70"]);
  expect(shown("mode=siege", "", { assisted: true, bestFigure: 80 }).at(-1)).toBe("most-moves.assisted 80");
  expect(shown("mode=battle")).toEqual(["survived 0", "next-enemy 8", "fewest null"]);
  expect(shown("board=2,0/E4,EF8&spawn=off")).toEqual(["survived 0", "beaten 0", "fewest null"]);
});

test("a result names its ending and its next step, and claims nothing of somebody else's game", () => {
  const gist = (...game) => {
    const { title, actions, next } = resultModel(stateOf(...game));
    return [title, actions[0].id, next];
  };
  expect(resultModel(stateOf("seed=1"))).toBeNull();
  expect(gist("seed=1", "", { isWin: true }, "won")).toEqual(["Victory!", "keep-going", "keep-going"]);
  expect(gist(STUCK, "", {}, "over")).toEqual(["No moves left", "try-again", "try-again"]);
  expect(gist(`mode=siege&${STUCK}`, "", {}, "over")[0]).toBe("You held out for 0 moves");
  expect(gist(`mode=siege&${STUCK}`, "", { origin: "imported" }, "over")[0]).toBe("No moves left");
  expect(gist(CAPTURED, "rdlr", {}, "over")).toEqual(["You lost your flag", "try-again", "offer-corner"]);
  expect(gist(CAPTURED, "rdlr", { origin: "seeded" }, "over")[2]).toBe("try-again");
});

test("a challenge adds its verdict and a reply, and leaves the general result as it was", () => {
  const answer = (verdict, held) => {
    const state = stateOf(
      STUCK,
      "",
      { origin: "seeded", figure: 1200, challenges: [{ verdict, friend: { figure: 900, name: "Ann" } }] },
      held,
    );
    return withBriefing(resultModel(state), state);
  };
  const { sections, actions, form } = answer("won", "over");
  expect([form, sections.map(({ spoken }) => spoken)]).toEqual([
    "extended",
    [["You won the race!", "You: 1,200 points", "Ann", ": 900 points"]],
  ]);
  expect(actions.map(({ label }) => label)).toEqual(["try-again", "review", "challenge.reply"]);
  const steps = [answer("won", "over"), answer("lost", "over"), answer("won", "won")].map(({ next }) => next);
  expect(steps).toEqual(["share-result", "try-again", "keep-going"]);
  expect(resultModel(stateOf(STUCK, "", {}, "over")).actions[2].label).toBe("share");
});

test("while the flag is away the line counts down", () => {
  const states = ["", "r"].map((moves) => stateOf("board=F9,0,0/0,0,0/0,0,0&seed=1", moves));
  expect(states.map((state) => lineModel(state).headline)).toEqual(["", "Flag out! 3 moves to get it home."]);
});

test("what loads late is told of the move that it missed", () => {
  const session = new Session(new Game("board=64,64,0,0/0,0,0,0/0,0,0,0/0,0,0,0&seed=1"));
  session.move("left");
  const lateMoment = () => new Part(session, ribbonModel, () => {}).model.moment;
  expect(lateMoment().text).toBe("Promoted: Brigadier");
  session.undo();
  expect(lateMoment()).toBeNull();
});
