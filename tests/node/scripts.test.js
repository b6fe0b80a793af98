// The page's own logic: the mirror, the choice of language, and its words.

import "../support/page-globals.js";
import { beforeEach, test } from "node:test";
import { expect } from "@playwright/test";
import { Mirror } from "../../www/js/board/mirror.js";
import { insignia } from "../../www/js/board/ranks.js";
import { contrast, describe, percent } from "../../www/js/coach/words.js";
import { shortText } from "../../www/js/features/share/words.js";
import { explain, language, loadLanguage, t } from "../../www/js/i18n.js";
import { CHOICES } from "../../www/js/prefs.js";
import { duration, number, rankName, rescueWords, wholePercent } from "../../www/js/ui/words.js";
import { loadModule, playRound, WAYS } from "../support/built.js";

const { Game } = await loadModule();

beforeEach(() => loadLanguage("en"));

test("in every corner, a move as it is seen slides tiles the way that it says, and the flag starts on the HQ", () => {
  const steps = { left: [0, -1], right: [0, 1], up: [-1, 0], down: [1, 0] };
  for (const corner of CHOICES.corner) {
    for (const way of Object.values(WAYS)) {
      const game = new Game("board=F9,0,0,0/0,2,0,0/0,0,0,0&seed=1");
      game.set_corner(corner);
      const mirror = new Mirror(game.rules());
      const home = [corner.startsWith("top") ? 0 : 2, corner.endsWith("left") ? 0 : 3];
      const before = game.view();
      expect([before.flags, before.board[home[0]][home[1]]]).toEqual([[home], 9]);
      expect([game.rules().headquarters, mirror.cell([0, 0])]).toEqual([home, home]);
      const { slides, direction, spawn, board } = game.move_dir(way);
      const went = slides.map(({ from, to }) => `${to.map((place, axis) => Math.sign(place - from[axis]))}`);
      expect([direction, new Set(went)]).toEqual([way, new Set([`${steps[way]}`])]);
      expect(board[spawn.at[0]][spawn.at[1]]).toBe(spawn.value);
    }
    const siege = new Game("mode=siege");
    siege.set_corner(corner);
    expect(siege.rules().corner, "no guard, no mirror").toBe("top-left");
  }
});

test("the language is the chosen one, or else the browser's first that we have, or else English", async () => {
  for (const [chosen, browser, expected] of [
    ["en", ["zh-CN"], "en"],
    ["auto", ["fr", "zh-TW", "en"], "zh-CN"],
    [undefined, ["en-GB", "zh"], "en"],
    ["auto", ["fr"], "en"],
  ]) {
    navigator.languages = browser;
    await loadLanguage(chosen);
    expect(language).toBe(expected);
  }
});

test("strings take their values as text, and counts their plural form", () => {
  expect([1, 2].map((count) => t("moves", { count }))).toEqual(["1 move", "2 moves"]);
  expect(t("error.bad-date", { found: "{found} $& <b>" })).toContain("“{found} $& <b>”");
  expect(t("no such key")).toBe("");
});

test("an error from Rust is said in the player's language, and any other as it is", async () => {
  await loadLanguage("zh-CN");
  const refusal = await (async () => new Game("fours=20"))().catch(explain);
  expect([refusal, explain(new Error("Oops"))]).toEqual(["选项“fours”应为 10 或 50，不能是“20”。", "Oops"]);
});

test("figures are written as players read them", () => {
  expect([0, 59_999, 187_000, 3_787_000].map(duration)).toEqual(["0:00", "0:59", "3:07", "1:03:07"]);
  expect([number(1234567), wholePercent(79.46), wholePercent(79.44)]).toEqual(["1,234,567", 80, 79]);
  expect([2, 2048, 2 ** 40].map(rankName)).toEqual(["Sapper", "Marshal", "Grand Marshal"]);
  expect([2, 4, 8, 128, 2048, 2 ** 40].map((value) => insignia(value).count)).toEqual([1, 2, 1, 1, 5, 5]);
});

test("rounding never makes a chance into none, or into a certainty", () => {
  expect([0.001, 0.5, 0.999].map(percent)).toEqual(["<1", 50, 99]);
  const advice = (chance) => rescueWords({ view: { waysHome: [], wins: [] }, rescue: { direction: "up", chance } });
  expect([0.001, 0.999, 1].map(advice)).toEqual([
    "Best chance: up\u00a0↑ (1%).",
    "Best chance: up\u00a0↑ (99%).",
    "Start with up\u00a0↑.",
  ]);
});

test("the coach praises only a right move, and gives a risk only where it tells something", () => {
  const merit = { kind: "merges", value: 8 };
  const said = (grade, risk, kind, cells = []) =>
    describe(
      { grade, right: ["best", "good"].includes(grade), merit, risk, cause: kind && { kind, figures: [0, 0], cells } },
      4,
    );
  expect(said("best", 0)).toBe("Merges two 8s. No risk for 4 moves.");
  expect(said("good", 0)).toBe("Merges two 8s.");
  expect(said("mistake", 0.25, "flag-out")).toBe("Pulls the flag out of its HQ. 25% risk of losing within 4 moves.");
  expect(said("blunder", 1, "loses-flag")).toBe("Leaves the flag no way home.");
  expect(said("blunder", 1, "loses-flag", [[0, 0]])).toMatch(/Another piece then blocks the HQ.$/);
});

test("a comparison says only what differs, and owns up to a rule of thumb that the better move breaks", () => {
  const said = (cause, risks, concession) =>
    contrast({ played: { cause, concession, risk: risks[0] }, best: { risk: risks[1] }, horizon: 4 });
  const merge = { kind: "misses-merge", value: 64, figures: [0.2, 1], moves: 3 };
  expect(said(merge, [0.1, 0.1], { kind: "leaves-corner", value: 256 })).toEqual([
    "Passes up merging two 32s. Chance of a new 64 within 3 moves: 20%.",
    "Merges the 32s now. It takes your 256 out of its corner, but here that costs less than keeping it there.",
  ]);
  expect(said({ kind: "risks-jam", value: 8, figures: [0, 0] }, [0.5, 0])).toEqual([
    "Leaves no pair of 8s for the next move. New tiles can then jam the board. 50% risk of losing within 4 moves.",
    "Leaves two 8s lined up to merge. No risk for 4 moves.",
  ]);
  expect(said(null, [0.02, 0.07])[1]).toMatch(/7% risk .* more risk now/);
  expect(said({ kind: "flag-out", figures: [0.25, 0], cells: [] }, [0.25, 0])).toEqual([
    "Pulls the flag out of its HQ. 25% of the time, it can't get back.",
    "Keeps the flag home. No risk for 4 moves.",
  ]);
});

test("a shared text claims a result only for its own player, and tells of any help", () => {
  const game = playRound(Game, "mode=classic&seed=5", 20);
  const subject = { game, rules: game.rules(), hasMoves: true, canChallenge: true, moves: 20, figure: 1200 };
  const claim = (facts) => shortText({ ...subject, ...facts }).split("\n")[1];
  expect(claim({})).toBe("I scored 1,200.");
  expect(claim({ assisted: true, origin: "given" })).toBe("I scored 1,200 (assisted, from a set position).");
  expect(claim({ origin: "imported" })).toBe("This game scored 1,200 (imported).");
  expect(claim({ challenge: { verdict: "lost", friend: { figure: 2000 } } })).toBe(
    "I scored 1,200. Your 2,000 stands.",
  );
  expect(claim({ moves: 0 })).toBe("Play the same tiles as me.");
});

test("a battle's text has a sign for each enemy's fate", () => {
  const game = new Game("board=E2,4,0,0/E4,4,0,0/E64,2,0,0/0,0,0,EF8&spawn=off");
  game.move_dir("left");
  const subject = { game, rules: game.rules(), hasMoves: true, moves: 1, figure: null, beaten: 2, won: false };
  const row = (facts) => shortText({ ...subject, ...facts }).split("\n")[2];
  expect(row({})).toBe("🟩🟨⬜🏳️");
});
