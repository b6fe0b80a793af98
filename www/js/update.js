// Installing a release for offline use, and the next one when it comes. `sw.js` does the work.

/** The name of the release that this page runs. Only a site that is built for publishing has one. */
export const RELEASE = document.querySelector("meta[name=release]")?.getAttribute("content");

/**
 * Finishes an install that the network broke off, or looks for a new release.
 * @returns {Promise<boolean>} Whether the next load gets what the host has now.
 */
export async function installRelease() {
  try {
    const registration = await navigator.serviceWorker.register("sw.js");
    await registration.update();
    const next = registration.installing ?? registration.waiting;
    while (next && !["activated", "redundant"].includes(next.state)) {
      await new Promise((changed) => next.addEventListener("statechange", changed));
    }
    if (next?.state === "redundant") return false;
    // The worker then mends its cache, and drops the releases that no page runs.
    registration.active?.postMessage(RELEASE);
    return true;
  } catch {
    // Without a service worker the game still plays, online.
    return !navigator.serviceWorker?.controller;
  }
}

/** Whether a reload would bring a newer release. If the host has one, this installs it first. */
export async function isUpdateReady() {
  if (!RELEASE) return false;
  const worker = fetch("sw.js", { cache: "no-store" }).then((response) => response.text());
  const hosted = /RELEASE = "(\w+)"/.exec(await worker.catch(() => ""))?.[1] ?? RELEASE;
  return hosted !== RELEASE && installRelease();
}
