// Keeps whatever shows today true across midnight.

const MINUTE = 60_000;

/**
 * Calls back as each minute begins, and on coming back to the page, whose timers may have slept.
 * @param {() => void} callback
 * @returns {() => void} Stops.
 */
export function everyMinute(callback) {
  let timer = 0;
  const wait = () => (timer = setTimeout(tick, MINUTE - (Date.now() % MINUTE)));
  const tick = () => {
    clearTimeout(timer);
    wait();
    callback();
  };
  wait();
  document.addEventListener("visibilitychange", tick);
  return () => {
    clearTimeout(timer);
    document.removeEventListener("visibilitychange", tick);
  };
}
