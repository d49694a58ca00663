// The bridge between Python and the browser. Only strings, numbers and booleans cross it.

// What Python may call, by name. Each bridge file adds its own; host/browser.py declares them all.
const calls = {};
// Messages that Python has yet to be given.
const waiting = [];
const byId = (id) => document.getElementById(id);
// Makes text safe to hand over: MicroPython ends a string at NUL, and rejects half of an emoji.
// With the u flag, this range matches only a half that stands alone.
const fit = (text) => text.replace(/[\0\uD800-\uDFFF]/gu, "");
const toJson = (value) => JSON.stringify(value, (_, v) => (typeof v === "string" ? fit(v) : v));
const framed = window !== window.top;
// The longest text that Python is handed. Its heap has room for little more than one imported file.
const MOST_BYTES = 1600000;
let python = null;
let busy = false;
let collectGarbage = null;
let hasGarbage = false;
let story = null;
// Safari has no idle callback.
const whenIdle = (then) => (globalThis.requestIdleCallback ? requestIdleCallback(then) : setTimeout(then, 50));

function bounded(text) {
  if (text && new TextEncoder().encode(text).length > MOST_BYTES) throw new RangeError();
  return text && fit(text);
}

// Has Python run an action, such as "page.open". Messages are queued, because a call from Python can
// fire an event while Python is still running.
function send(action, arg = "", rest = {}) {
  if (!python) return;
  sendHeldInput();
  waiting.push(toJson({ action, arg, ...rest }));
  if (busy) return;
  busy = true;
  while (waiting.length) {
    try {
      python(waiting.shift());
    } catch (error) {
      calls.crash(String(error));
    }
  }
  busy = false;
  collectWhenIdle();
}

// Collecting garbage during a tap would delay its paint, most of all in a long game.
function collectWhenIdle() {
  if (hasGarbage) return;
  hasGarbage = true;
  whenIdle(() => {
    hasGarbage = false;
    collectGarbage();
  });
}

globalThis.capersBridge = {
  // An error is returned, not thrown: Python cannot catch a JavaScript exception, and never
  // collects garbage again after one.
  call(name, ...args) {
    try {
      const result = calls[name](...args);
      return ["string", "number", "boolean"].includes(typeof result) ? result : null;
    } catch (error) {
      return { error: String(error?.name) };
    }
  },
  connect(receiver, collector) {
    python = receiver;
    collectGarbage = collector;
    // Later, because MicroPython collects garbage only when the outermost call into it returns.
    queueMicrotask(() => send("page.open"));
  },
};

Object.assign(calls, {
  ready() {
    delete document.documentElement.dataset.trouble;
    document.documentElement.dataset.ready = "";
    performance.mark("capers:ready");
    dispatchEvent(new Event("capers:ready"));
  },
  later: (action, ms) => setTimeout(send, ms, action),
  crash(details) {
    console.error(details);
    explain("failed");
    byId("crash-details").textContent = details;
    byId("crash-export").hidden = !lastGame();
    byId("crash").setAttribute("role", "alert");
    byId("crash").hidden = false;
    byId("crash").scrollIntoView({ block: "center" });
  },
  random_word: () => crypto.getRandomValues(new Uint16Array(1))[0],
  // host/chapters.py unpacks it.
  story_volume(name) {
    story ??= new Map(Object.entries(JSON.parse(byId("story").textContent)));
    return story.get(name) ?? "";
  },
  surroundings: () =>
    toJson({
      framed,
      file: !location.protocol.startsWith("http"),
      firefox: navigator.userAgent.includes("Firefox"),
      address: location.href.split(/[?#]/)[0],
    }),
});

// The bridge is unpacked after the first paint, which may be after the page's "load".
const whenLoaded = (then) =>
  document.readyState === "complete" ? queueMicrotask(then) : addEventListener("load", then);
whenLoaded(() => restoring && restoreScroll());

byId("crash-reload").onclick = () => location.reload();
