// Someone else's page, which has `<flag-2048>` on it and takes the script from another origin.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inProject } from "../../support/built.js";
import { serve } from "./server.js";

/** `host.page(body)` writes a page and returns its address. `host.game` is the site that the script comes from. */
export async function embeddingHost(folder) {
  mkdirSync(folder, { recursive: true });
  const game = await serve(inProject("dist"), { path: "/2048/", headers: { "access-control-allow-origin": "*" } });
  const policy = `default-src 'self' ${game.url}; script-src ${game.url} 'wasm-unsafe-eval'`;
  const site = await serve(folder, { headers: { "content-security-policy": policy } });
  let pages = 0;
  const page = (body, { lang = "en", css = "" } = {}) => {
    writeFileSync(join(folder, `${++pages}.css`), css);
    writeFileSync(
      join(folder, `${pages}.html`),
      `<!doctype html><html lang="${lang}"><title>A host</title><meta name="viewport" content="width=device-width">
      <link rel="stylesheet" href="${pages}.css"><script type="module" src="${game.url}flag2048-board.js"></script>
      <main><h1>A host</h1>${body}</main>`,
    );
    return `${site.url}${pages}.html`;
  };
  return { game, page, close: () => [game, site].forEach((each) => each.close()) };
}
