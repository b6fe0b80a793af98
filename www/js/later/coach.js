// The line to the coach's worker, which starts on first use and again after a failure.

import { assetUrl, fetchAsset } from "../assets.js";
import { keepCoachOffline } from "./offline.js";

/** As the coach numbers them. */
export const DIRECTIONS = /** @type {const} */ (["up", "down", "left", "right"]);

/** No request takes a tenth of this, so a worker that is silent for so long is lost. */
const PATIENCE = 20_000;
const FAILURE = { kind: "coach-failed" };

/** @type {Promise<(request: CoachRequest) => Promise<unknown>> | undefined} */
let line;

async function connect() {
  const worker = new Worker(assetUrl("coach-worker.js"), { type: "module" });
  /** @type {{ resolve: (answer: unknown) => void, reject: (error: unknown) => void, timer: number }[]} */
  const waiting = [];
  let failed = false;
  const fail = () => {
    failed = true;
    worker.terminate();
    for (const { reject, timer } of waiting.splice(0)) {
      clearTimeout(timer);
      reject(FAILURE);
    }
  };
  worker.onerror = worker.onmessageerror = fail;
  worker.onmessage = ({ data }) => {
    if (data.failure) return fail();
    clearTimeout(waiting[0].timer);
    waiting.shift()?.resolve(data.answer);
  };
  /** @param {CoachRequest} request */
  const send = (request) =>
    new Promise((resolve, reject) => {
      if (failed) return reject(FAILURE);
      waiting.push({ resolve, reject, timer: setTimeout(fail, PATIENCE) });
      worker.postMessage(request);
    });
  try {
    await send({ job: "load", module: await (await fetchAsset("coach_bg.wasm")).arrayBuffer() });
  } catch (error) {
    fail();
    throw error;
  }
  keepCoachOffline();
  return send;
}

/** @param {CoachRequest} request */
export async function ask(request) {
  const used = (line ??= connect());
  try {
    return await (await used)(request);
  } catch {
    if (line === used) line = undefined;
    throw FAILURE;
  }
}
