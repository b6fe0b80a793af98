import axe from "axe-core";

/** What axe finds wrong with the page as it is, once nothing moves. */
export async function violations(tab) {
  await tab.still();
  await tab.page.evaluate(axe.source);
  const found = await tab.page.evaluate(() => window.axe.run({ rules: { "target-size": { enabled: true } } }));
  return found.violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id} ${node.target}`));
}
