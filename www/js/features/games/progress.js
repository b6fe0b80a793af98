// Long work, done in steps so that the page stays alive and can show how far it is.

import { t } from "../../i18n.js";
import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";

/** Work that takes fewer milliseconds than this shows nothing, and stays within the tap that began it. */
const UNNOTICED = 60;

/** Lets the browser draw and take input. */
const breathe = () => new Promise((resume) => setTimeout(resume));

/** A dialog that appears once work has gone on long enough to be noticed. Closing it stops the work. */
export class Progress {
  #name;
  #began = performance.now();
  #bar = h("progress");
  /** @type {HTMLDialogElement | undefined} */
  #dialog;

  /** @param {"restoring" | "backing-up"} name The key of its title. `error.NAME-stopped` tells of a stop. */
  constructor(name) {
    this.#name = name;
  }

  /** Shows it now, ahead of one step that is known to be long. */
  async show() {
    if (!this.#dialog) {
      const { dialog, title, fill } = openDialog(this.#name);
      this.#dialog = dialog;
      this.#bar.setAttribute("aria-labelledby", title.id);
      fill(
        this.#bar,
        button(t("stop"), () => dialog.close()),
      );
      await new Promise((painted) => setTimeout(painted, UNNOTICED));
    }
    await breathe();
    if (!this.#dialog.open) throw { kind: `${this.#name}-stopped` };
  }

  /** @param {number} fraction How much is done. */
  async report(fraction) {
    this.#bar.value = fraction;
    if (performance.now() - this.#began > UNNOTICED) await this.show();
  }

  close() {
    this.#dialog?.close();
  }
}
