// The little of a browser that the page's scripts touch as they load. Import it before any of them.

import { readFile } from "node:fs/promises";
import { inProject, read } from "./built.js";

Object.assign(globalThis, {
  matchMedia: () => ({ matches: false }),
  document: {
    documentElement: { toggleAttribute() {} },
    querySelector(selector) {
      const code = /words:([\w-]+)/.exec(selector)?.[1];
      return code && { getAttribute: () => read(`www/locales/${code}.json`) };
    },
    querySelectorAll: () => [],
  },
  fetch: async (url) => new Response(await readFile(inProject(`www/${url.split("/www/").pop()}`))),
});
Object.defineProperty(globalThis, "navigator", { value: { languages: ["en-US"] } });
