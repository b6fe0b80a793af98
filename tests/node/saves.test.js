// Saving through the built module and its bindings, where no page is needed.

import { readFileSync } from "node:fs";
import { test } from "node:test";
import { expect } from "@playwright/test";
import { inProject, WAYS } from "../support/built.js";
import { onDevice } from "../support/history.js";
import { puzzleLine } from "../support/lines.js";

test("whichever write fails, a reload is at the last move or the one before", () =>
  onDevice((device) => {
    const { localStorage, open } = device;
    const first = open();
    first.start("mode=classic&size=8&seed=1");
    for (let move = 0; move < 22; move++) first.game().move_dir(["left", "down", "right", "up"][move % 4]);
    const items = { ...localStorage };
    const steps = [
      (saves) => saves.game().move_dir("right"),
      (saves) => saves.game().move_dir("up"),
      (saves) => saves.game().undo(),
      (saves) => saves.game().move_dir("left"),
      (saves) => saves.start("seed=2"),
    ];
    const board = (saves) => `${saves.game().view().board}`;
    let tried = 0;
    for (const [index, step] of steps.entries()) {
      for (let write = 1, reached = true; reached; write++, tried++) {
        for (const key of Object.keys(localStorage)) delete localStorage[key];
        Object.assign(localStorage, items);
        const saves = open();
        for (const earlier of steps.slice(0, index)) earlier(saves);
        const boards = [board(saves)];
        // Every later write fails too, as if the tab died there.
        let writes = 0;
        device.refuses = () => ++writes >= write;
        step(saves);
        boards.push(board(saves));
        [reached, device.refuses] = [writes >= write, undefined];
        const reloaded = open();
        expect(boards.slice(reached ? 0 : 1), `step ${index}, write ${write}`).toContain(board(reloaded));
        expect([reloaded.take_notices(), reloaded.game().status().saved.saveFault]).toEqual([[], null]);
      }
    }
    expect(tried).toBeGreaterThan(steps.length * 2);
  }));

const lines = await Promise.all([1, 2, 3, 4, 5].map((day) => puzzleLine(`daily-2027-03-0${day}`)));

test("five evenings in New York are still five in London", () =>
  onDevice((device) => {
    const visit = (zone, time) => {
      process.env.TZ = zone;
      device.now = Date.parse(time);
      return device.open();
    };
    for (const day of [1, 2, 3, 4, 5]) {
      const saves = visit("America/New_York", `2027-03-0${day}T21:00-05:00`);
      const { id, date } = new device.Library().day();
      expect([date, saves.has_solved_today()]).toEqual([`2027-03-0${day}`, false]);
      const path = saves.file_needed(`level=${id}`);
      saves.supply(path, readFileSync(inProject(`www/${path}`), "utf8"));
      saves.start(`level=${id}`);
      for (const letter of lines[day - 1].line) saves.game().move_dir(WAYS[letter]);
    }
    const library = new device.Library();
    library.add(visit("Europe/London", "2027-03-06T15:00Z").items());
    expect(library.streaks().current).toBe(5);
  }));
