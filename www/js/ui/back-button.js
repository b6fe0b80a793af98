// Back closes the top layer: a dialog, or whatever else covers the game. Each has an entry in the history.
//
// An entry is pushed as its layer opens, while the player's tap still counts. Chromium's Back skips all of a
// page's entries once one has been pushed without a gesture.

/** @type {{ close: () => unknown }[]} The top one is last. */
const layers = [];
/** Whether the page has asked for a step back that the browser has yet to make. */
let isGoingBack = false;

/** @returns {number} How many layers the current entry stands for. */
const entries = () => history.state?.layers ?? 0;

/** A link that is followed is no step back, and the page opens it first. Its entry must not keep it. */
const isFollowingLink = () => !history.state && !!location.hash;

function matchEntries() {
  if (isGoingBack || isFollowingLink()) return;
  for (let count = entries() + 1; count <= layers.length; count++) history.pushState({ layers: count }, "");
  isGoingBack = entries() > layers.length;
  if (isGoingBack) history.go(layers.length - entries());
}

/**
 * @param {() => unknown} close Back calls it.
 * @returns {() => void} Call this once the layer has closed in any other way.
 */
export function openLayer(close) {
  const layer = { close };
  layers.push(layer);
  matchEntries();
  return () => {
    if (layers.includes(layer)) layers.splice(layers.indexOf(layer), 1);
    // A layer that opens in its place takes over its entry.
    queueMicrotask(matchEntries);
  };
}

addEventListener("popstate", () => {
  const wasAsked = isGoingBack;
  isGoingBack = false;
  if (isFollowingLink()) return;
  if (!wasAsked) for (const { close } of layers.splice(entries()).reverse()) close();
  matchEntries();
});
addEventListener("hashchange", () => setTimeout(matchEntries));
