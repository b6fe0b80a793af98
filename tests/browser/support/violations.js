import axe from "axe-core";

/** What axe finds wrong with the page as it is, once nothing moves. */
export async function violations(tab, rules = {}) {
  await tab.still();
  if (await tab.page.evaluate(() => !window.axe)) await tab.page.evaluate(axe.source);
  // Only violations come back: the passes are most of the result, and slow to describe and send.
  return tab.page.evaluate(
    async (options) =>
      (await window.axe.run(options)).violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id} ${node.target}`),
      ),
    { resultTypes: ["violations"], rules: { "target-size": { enabled: true }, ...rules } },
  );
}
