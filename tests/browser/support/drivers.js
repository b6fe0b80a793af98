// Just enough WebDriver to play in the system's Firefox and WebKit, which Playwright can't drive.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { findProgram } from "../../support/programs.js";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function whenListening(port, child) {
  for (let tries = 0; ; tries++) {
    const socket = connect(port, "127.0.0.1");
    try {
      await once(socket, "connect");
      return socket;
    } catch (error) {
      if (child.exitCode !== null) throw new Error(`${child.spawnfile} stopped at once`, { cause: error });
      if (tries > 600) throw error;
      await sleep(100);
    }
  }
}

/** Starts programs with a home folder of their own, and stops them with all their children. */
function sandbox() {
  const home = mkdtempSync(join(tmpdir(), "flag2048-browser-"));
  const children = [];
  return {
    home,
    run(program, args, env = {}, stdio = "ignore") {
      return children[
        children.push(spawn(program, args, { detached: true, stdio, env: { ...process.env, HOME: home, ...env } })) - 1
      ];
    },
    async close() {
      for (const child of children.reverse().filter(({ exitCode }) => exitCode === null)) {
        process.kill(-child.pid);
        await once(child, "exit");
      }
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

const keyActions = (value) => ({
  actions: [{ type: "key", id: "keys", actions: ["keyDown", "keyUp"].map((type) => ({ type, value })) }],
});

/** A function to run in the page. A promise that it returns is awaited. */
const call = (action, args) => ({ script: `return (${action})(...arguments)`, args });

/** Firefox speaks WebDriver over Marionette: JSON messages, each after its length and a colon. */
export async function firefox(program, settings = {}) {
  const { home, run, close } = sandbox();
  const port = await freePort();
  // Loopback bypasses a proxy, so one that leads nowhere keeps Firefox's own traffic on this machine.
  const nowhere = {
    "network.proxy.type": 1,
    "network.proxy.socks": "127.0.0.1",
    "network.proxy.socks_port": await freePort(),
    "network.proxy.socks_remote_dns": true,
    "network.proxy.failover_direct": false,
  };
  const prefs = Object.entries({ "marionette.port": port, ...nowhere, ...settings });
  writeFileSync(
    join(home, "user.js"),
    prefs.map((pref) => `user_pref(${JSON.stringify(pref).slice(1, -1)});`).join("\n"),
  );
  const browser = run(program, ["--headless", "--marionette", "--no-remote", "--profile", home]);
  const socket = (await whenListening(port, browser)).on("error", () => {});
  const chunks = socket[Symbol.asyncIterator]();
  let held = Buffer.alloc(0);
  const receive = async () => {
    for (;;) {
      const start = held.indexOf(":") + 1;
      const end = start + parseInt(held);
      if (start && held.length >= end) {
        const message = JSON.parse(held.subarray(start, end));
        held = held.subarray(end);
        return message;
      }
      held = Buffer.concat([held, (await chunks.next()).value]);
    }
  };
  const send = async (command, parameters) => {
    const message = JSON.stringify([0, 1, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(message)}:${message}`);
    const [, , error, result] = await receive();
    if (error) throw new Error(error.message);
    return result && "value" in result ? result.value : result;
  };
  await receive();
  await send("NewSession", {});
  return {
    go: (url) => send("Navigate", { url }),
    run: (action, ...args) => send("ExecuteScript", call(action, args)),
    screenshot: () => send("TakeScreenshot", { full: false }),
    press: (key) => send("PerformActions", keyActions(key)),
    close,
  };
}

export async function webkit(program) {
  const box = sandbox();
  const screen = box.run("Xvfb", ["-displayfd", "1", "-nolisten", "tcp"], {}, ["ignore", "pipe", "ignore"]);
  const [display] = await once(screen.stdout, "data");
  return webDriver(box, program, { DISPLAY: `:${parseInt(display)}` }, {});
}

/** WPE WebKit, in its launcher Cog. It needs no screen. */
export function wpe(program) {
  const box = sandbox();
  const options = { binary: findProgram("cog"), args: ["--automation", "--platform=headless"] };
  return webDriver(box, program, { XDG_RUNTIME_DIR: box.home }, { alwaysMatch: { "wpe:browserOptions": options } });
}

async function webDriver({ run, close }, program, env, capabilities) {
  const port = await freePort();
  const driver = run(program, [`--port=${port}`], env);
  (await whenListening(port, driver)).destroy();
  let base = `http://127.0.0.1:${port}/session`;
  const send = async (path, body) => {
    const { value } = await (await fetch(base + path, body && { method: "POST", body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(value.message);
    return value;
  };
  base += `/${(await send("", { capabilities })).sessionId}`;
  return {
    go: (url) => send("/url", { url }),
    run: (action, ...args) => send("/execute/sync", call(action, args)),
    screenshot: () => send("/screenshot"),
    press: (key) => send("/actions", keyActions(key)),
    close,
  };
}
