// Runs before main.js, and tells the player why the game has not started. It is written in ES5, with
// both languages inside, because it must work in a browser that is too old and when nothing else arrives.

(function () {
  "use strict";

  /** Milliseconds until a download is called slow, and until the player is offered a new try. */
  var SLOW = 1500;
  var STALLED = 10000;
  /** A WebAssembly module with only a data count, from bulk memory: the newest feature that the game uses. */
  var WASM_SAMPLE = [0, 97, 115, 109, 1, 0, 0, 0, 12, 1, 0];

  var MESSAGES = {
    slow: ["Loading…", "正在加载…"],
    stalled: ["Still loading. The connection is slow.", "仍在加载，网络较慢。"],
    network: ["The game could not be downloaded. Check your connection.", "游戏没能下载完，请检查网络。"],
    missing: ["This site did not send one of the game's files.", "网站没有正确提供游戏文件。"],
    policy: ["This site's security policy forbids WebAssembly.", "网站的安全策略禁止了 WebAssembly。"],
    old: [
      "This browser is too old for the game. Update it, or open the link in Chrome 96, Safari 15.4, Firefox 107 or later.",
      "浏览器版本太旧，无法运行游戏。请升级，或用 Chrome 96、Safari 15.4、Firefox 107 及以上版本打开链接。",
    ],
    syntax: [
      "This browser can't read the game's code. It may be too old: update it, or open the link in another.",
      "浏览器无法解析游戏代码，可能是版本太旧。请升级，或换一个浏览器打开链接。",
    ],
    wasm: [
      "The game needs WebAssembly, which is turned off here. Allow it for this site, or use another browser.",
      "游戏需要 WebAssembly，但它已被禁用。请为本网站开启，或换一个浏览器。",
    ],
    disk: [
      "This page can't run from a folder. Open the single file flag2048.html, or put the folder on a web server.",
      "这个页面不能直接从文件夹打开。请改用单文件版 flag2048.html，或把整个文件夹放到网站服务器上。",
    ],
    broken: ["The game could not start.", "游戏未能启动。"],
  };

  var root = document.documentElement;
  var box = /** @type {HTMLElement} */ (document.getElementById("loading"));
  var main = /** @type {HTMLScriptElement} */ (document.querySelector("script[type=module]"));
  /** The first cause is the real one, and the rest follow from it. */
  var failed = false;

  /**
   * @param {string} tag
   * @param {string} text
   */
  function add(tag, text) {
    var element = box.appendChild(document.createElement(tag));
    element.textContent = text;
    return element;
  }

  /**
   * @param {keyof typeof MESSAGES} cause
   * @param {string} [detail] The browser's own words, or a file's name.
   */
  function show(cause, detail) {
    var waiting = cause === "slow" || cause === "stalled";
    if (failed || (waiting && root.hasAttribute("data-ready"))) return;
    failed = !waiting;
    box.textContent = "";
    box.setAttribute("data-cause", cause);
    box.setAttribute("role", waiting ? "status" : "alert");
    if (waiting) add("progress", "").setAttribute("aria-label", MESSAGES.slow.join(" "));
    add("p", MESSAGES[cause][0]).lang = "en";
    add("p", MESSAGES[cause][1]).lang = "zh-CN";
    if (detail) add("small", detail);
    if (cause !== "slow" && cause !== "old" && cause !== "disk") {
      add("button", "Try again · 重试").onclick = location.reload.bind(location);
    }
    box.hidden = false;
  }

  /** @param {string} url Of a file that did not arrive. The browser doesn't say why, so the host is asked. */
  function explainFile(url) {
    fetch(url).then(
      function (response) {
        var isSent = response.ok && !/html/.test(String(response.headers.get("content-type")));
        show(isSent ? "network" : "missing", isSent ? "" : url);
      },
      show.bind(null, "network", "")
    );
  }

  /** @param {any} event From main.js, with what it caught. */
  function explainStart(event) {
    var error = Object(event.detail);
    var message = String(error.message || error);
    if (error.kind === "load-failed") explainFile(new URL("../" + error.details.path, main.src).href);
    else show(/Content.Security|CSP|unsafe-eval/.test(message) ? "policy" : "broken", message);
  }

  /** The host has served /game for /game/, so every file has been asked for in the folder above. */
  function enterFolder() {
    history.replaceState(history.state, "", location.href.replace(/(?=[?#]|$)/, "/"));
    document.querySelectorAll("link[href]").forEach(function (link) {
      link.replaceWith(link.cloneNode());
    });
    var script = Object.assign(document.createElement("script"), { type: "module", src: main.getAttribute("src") });
    main.replaceWith(script);
    main = script;
  }

  /** Keys and swipes that come before the game are sent again once it is there. */
  function keepEarlyInput() {
    /** @type {any[]} */
    var early = [];
    var keep = early.push.bind(early);
    var types = ["keydown", "pointerdown", "pointerup"];
    types.forEach(function (type) {
      addEventListener(type, keep);
    });
    return function () {
      types.forEach(function (type) {
        removeEventListener(type, keep);
      });
      var board = /** @type {HTMLElement} */ (document.getElementById("board"));
      var moves = board.dataset.moves;
      // The player has not seen the board. So a game under way takes one such move, and none while its flag is out.
      if (document.querySelector("#guard[data-value]:not([data-value=''])")) return;
      early.splice(0).forEach(function (event) {
        if (moves === "0" || moves === board.dataset.moves)
          board.dispatchEvent(new event.constructor(event.type, event));
      });
    };
  }

  // These are for the case that even this script does not arrive.
  Object(document.getElementById("boot")).remove();
  box.textContent = "";
  box.hidden = true;
  if (location.protocol === "file:" && main.src) return show("disk");
  if (!("hasOwn" in Object) || !("HTMLDialogElement" in window)) return show("old");
  if (typeof WebAssembly !== "object") return show("wasm");
  if (!WebAssembly.validate(new Uint8Array(WASM_SAMPLE))) return show("old");

  // index.html has asked for this script again, inside the folder.
  if (Object(document.currentScript).id === "in-folder") enterFolder();
  // A friend's link to a daily or a drill: its file is fetched beside the game, and not after it.
  var puzzle = /level=(daily-20\d\d|drill)/.exec(location.hash);
  if (puzzle && main.src) {
    var file = new URL("../puzzles/" + puzzle[1].replace("drill", "drills") + ".txt", main.src);
    var hint = { rel: "preload", as: "fetch", crossOrigin: "", href: file };
    document.head.append(Object.assign(document.createElement("link"), hint));
  }
  main.onerror = explainFile.bind(null, main.src);
  addEventListener("start-failed", explainStart);
  addEventListener("error", function (event) {
    // Extensions and in-app browsers add scripts of their own, whose errors don't stop the game.
    if (root.hasAttribute("data-ready") || !/^http.*\/(js\/|play\.js)/.test(event.filename)) return;
    show(event.error instanceof SyntaxError ? "syntax" : "broken", event.message);
  });
  addEventListener("load", function () {
    var sheet = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=stylesheet]"));
    // Only the style sheet sets this.
    if (!getComputedStyle(root).getPropertyValue("--page")) explainFile(sheet.href);
  });
  setTimeout(show, SLOW, "slow");
  setTimeout(show, STALLED, "stalled");
  var sendEarlyInput = keepEarlyInput();
  new MutationObserver(function () {
    box.hidden = !failed;
    sendEarlyInput();
  }).observe(root, { attributeFilter: ["data-ready"] });
})();
