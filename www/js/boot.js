// Runs before main.js, and tells the player why the game has not started. It is written in ES5, with
// both languages inside, because it must work in a browser that is too old and when nothing else arrives.

(function () {
  "use strict";

  /** Milliseconds until a download is called slow, and until the player is offered a new try. */
  var SLOW = 1500;
  var STALLED = 15000;

  var MESSAGES = {
    slow: ["Loading…", "正在加载…"],
    stalled: ["Still loading. The connection is slow.", "仍在加载，网络较慢。"],
    network: [
      "The game could not be downloaded. Check your connection and try again.",
      "游戏没能下载完，请检查网络后重试。",
    ],
    missing: [
      "This site is missing one of the game's files. Try again later, or tell its owner.",
      "网站上缺少游戏文件。请稍后重试，或告知网站管理员。",
    ],
    old: [
      "This browser is too old for the game. Update it, or open the link in Chrome 96, Safari 15.4, Firefox 107 or later.",
      "浏览器版本太旧，无法运行游戏。请升级，或用 Chrome 96、Safari 15.4、Firefox 107 及以上版本打开链接。",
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
   * @param {keyof MESSAGES} cause
   * @param {string} [detail] The browser's own words, or a file's name.
   */
  function show(cause, detail) {
    if (failed || root.hasAttribute("data-ready")) return;
    var waiting = cause === "slow" || cause === "stalled";
    failed = !waiting;
    box.textContent = "";
    box.setAttribute("data-cause", cause);
    box.setAttribute("role", waiting ? "status" : "alert");
    if (waiting) add("progress", "").setAttribute("aria-label", MESSAGES.slow.join(" "));
    add("p", MESSAGES[cause][0]).lang = "en";
    add("p", MESSAGES[cause][1]).lang = "zh-CN";
    if (detail) add("small", detail);
    if (cause !== "slow" && cause !== "old" && cause !== "disk") {
      add("button", "Try again · 重试").onclick = function () {
        location.reload();
      };
    }
    box.removeAttribute("hidden");
  }

  /** @param {any} error */
  function explain(error) {
    var status = error && error.cause && error.cause.status;
    if (!error || error.kind !== "load-failed") show("broken", String((error && error.message) || error));
    else show(status ? "missing" : "network", error.details.path + (status ? ": " + status : ""));
  }

  /** Asks for the language that i18n.js is about to choose, without waiting for the modules. */
  function preloadLanguage() {
    var list = document.querySelector("meta[name=languages]");
    if (!list) return;
    var codes = String(list.getAttribute("content")).split(" ");
    var wanted = navigator.languages.concat("en");
    try {
      wanted.unshift(String(JSON.parse(localStorage["flag2048.prefs.1"]).language));
    } catch (error) {
      // Nothing is stored, or storage is forbidden.
    }
    var matches = wanted.flatMap(function (want) {
      if (codes.includes(want)) return want;
      return codes.filter(function (code) {
        return code.split("-")[0] === want.split("-")[0];
      });
    });
    var link = { rel: "preload", as: "fetch", crossOrigin: "", href: "locales/" + matches[0] + ".json" };
    document.head.appendChild(Object.assign(document.createElement("link"), link));
  }

  if (location.protocol === "file:" && document.querySelector("script[src]")) return show("disk");
  if (!("hasOwn" in Object) || !("HTMLDialogElement" in window)) return show("old");
  if (!("WebAssembly" in window)) return show("wasm");

  preloadLanguage();
  addEventListener("start-failed", function (event) {
    explain(/** @type {CustomEvent} */ (event).detail);
  });
  // A file's failure does not bubble, so it is caught on the way down.
  addEventListener(
    "error",
    function (event) {
      if (event.target instanceof HTMLScriptElement) show("network");
      else if (event.error) explain(event.error);
    },
    true
  );
  setTimeout(show, SLOW, "slow");
  setTimeout(show, STALLED, "stalled");
  new MutationObserver(function () {
    box.hidden = true;
  }).observe(root, { attributeFilter: ["data-ready"] });
})();
