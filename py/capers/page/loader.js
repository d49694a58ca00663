// Starts PyScript from bytes that are already in hand, which is what lets it run from file://.

const PATIENCE_MS = 30000;
// Lets a response be compiled as it streams; the other files are read as text regardless.
const AS_WASM = { headers: { "Content-Type": "application/wasm" } };
const answering = new Promise((resolve) => addEventListener("capers:ready", resolve));
const capersLibraries = {};
const nonce = document.currentScript.nonce;
const data = (id) => JSON.parse(document.getElementById(id)?.textContent ?? "null");
const opensLive = "opens" in document.documentElement.dataset;
const embedded = (name) => document.getElementById("packed-" + name).textContent;
const moduleUrl = (source) => URL.createObjectURL(new Blob([source], { type: "text/javascript" }));

function addScript(properties) {
  return document.head.appendChild(
    Object.assign(document.createElement("script"), { nonce }, properties),
  );
}

function explain(trouble) {
  const { dataset } = document.documentElement;
  if ("ready" in dataset || (trouble === "slow" && dataset.trouble)) return;
  dataset.trouble = trouble;
  const advice = document.getElementById("troubles").content.getElementById(trouble).innerHTML;
  for (const waiting of document.querySelectorAll(".waiting")) {
    waiting.classList.add("note");
    waiting.innerHTML = advice;
  }
}

// Reverses `packed` in builder/payload.py: base 64, then gzip.
function unpack(text) {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  const { readable, writable } = new DecompressionStream("gzip");
  const writer = writable.getWriter();
  writer.write(bytes);
  writer.close();
  return new Response(readable, AS_WASM);
}

// What the first paint can do without: pictures, styles, the longer texts, and the bridge.
async function addTheRest() {
  // With scripts on, the parser passed over these as mere text.
  const passageArt = document.getElementById("passage-art").textContent.split("\n").slice(1, -1);
  const unaddedArt = new Map(passageArt.map((drawing) => [/id="(.*?)"/.exec(drawing)[1], drawing]));
  const addPassageArt = (ids) => {
    const drawings = ids.map((id) => unaddedArt.get(id) ?? "").join("");
    document.querySelector("#sprites defs").insertAdjacentHTML("beforeend", drawings);
    for (const id of ids) unaddedArt.delete(id);
  };
  const passageIds = [...unaddedArt.keys()];
  if (!opensLive) addPassageArt(passageIds);

  const { bridge, styles, art, texts } = data("rest") ?? (await unpack(embedded("rest")).json());
  for (const id in art) unaddedArt.set(id, art[id]);
  document.getElementById("screen-styles").textContent = styles;
  addScript({ textContent: bridge, shared: { capersLibraries, explain, unaddedArt } });
  const finishPassages = () => {
    addPassageArt(passageIds);
    for (const [id, html] of Object.entries(texts)) document.getElementById(id).insertAdjacentHTML("beforeend", html);
  };
  if (!opensLive) return finishPassages();
  const leaving = new Promise((left) => addEventListener("hashchange", left));
  Promise.race([answering, leaving]).then(() => setTimeout(finishPassages));
}

async function addTypeface(response) {
  capersLibraries.font = await response.arrayBuffer();
  // Its one weight answers for all, so that the browser never thickens it.
  document.fonts.add(await new FontFace("Fredoka", capersLibraries.font, { weight: "100 900" }).load());
  document.documentElement.dataset.typeface = "";
}

// Gives each file of the runtime that is embedded in this page, or that a build left beside it.
async function packedRuntime(lock) {
  if (!lock) return embedded;
  if (location.protocol !== "file:") return null;
  await new Promise((done) => addScript({ src: "dist/runtime.js", onload: done, onerror: done }));
  return globalThis.capersRuntime?.lock === lock.id && ((name) => capersRuntime.files[name]);
}

function quietBroadcastChannel() {
  try {
    new BroadcastChannel("capybara-capers:probe").close();
  } catch {
    // With storage blocked, Firefox throws here, and so would PyScript.
    globalThis.BroadcastChannel = class extends EventTarget {
      postMessage() {}
      close() {}
    };
  }
}

async function startMicroPython(glue, wasm, romfs) {
  const [source] = await Promise.all([glue, wasm]);
  // Inline, because every blob is a slow round trip to the browser's own process.
  const loadMicroPython = await new Promise((resolve) => {
    globalThis.capersGlue = resolve;
    addScript({ type: "module", textContent: `${source}\ncapersGlue(loadMicroPython);` });
  });
  // MicroPython can only fetch its WebAssembly, so that one request is answered from memory.
  const url = "capers:micropython.wasm";
  const { fetch } = globalThis;
  globalThis.fetch = (wanted, options) => (wanted === url ? wasm : fetch(wanted, options));
  try {
    // No one string can be larger than the heap so far, and an import may be 1 MB.
    return await loadMicroPython({ url, romfs: await romfs, pystack: 8192, heapsize: 2 << 20 });
  } finally {
    globalThis.fetch = fetch;
  }
}

// The committed page has our Python as text; the others have it compiled, in the ROM image.
function addSources(python) {
  for (const [path, source] of Object.entries(data("sources") ?? {})) {
    python.FS.mkdirTree("/lib/" + path.slice(0, path.lastIndexOf("/")));
    python.FS.writeFile("/lib/" + path, source);
  }
  return python;
}

// PyScript searches the whole page, and all that is ever added to it, for attributes such as
// mpy-click. We have none. Declared in its module, this hides the browser's class from it alone.
const NO_SEARCH = `class XPathEvaluator {
  createExpression = () => ({ evaluate: () => ({ snapshotLength: 0 }) });
}`;

// Runs at the end of PyScript's own module, before it looks at any script.
function adjustPyScript() {
  const { hooks } = globalThis[Symbol.for("@pyscript/core")];
  // This hook would call Function(), which the security policy forbids.
  hooks.worker.onBeforeRunAsync.clear();
  // Before each script, PyScript writes and imports its Python library. Ours uses none of it.
  hooks.main.onReady.add((wrap, script) => {
    if (script.id === "capers") wrap.run = (code) => wrap.interpreter.runPython(code);
  });
}

async function boot() {
  const rest = addTheRest();
  const isOld = !globalThis.DecompressionStream || !HTMLScriptElement.supports?.("importmap");
  if (isOld || !globalThis.WebAssembly) {
    explain(globalThis.WebAssembly ? "browser" : "wasm");
    return rest.catch(() => null);
  }
  setTimeout(explain, PATIENCE_MS, "slow");
  quietBroadcastChannel();

  const lock = data("lock");
  const packed = await packedRuntime(lock);
  const file = async (name) => {
    if (packed) return unpack(packed(name));
    try {
      const { url, integrity } = lock.files[name];
      const { body } = await fetch(url, { integrity });
      return new Response(body, AS_WASM);
    } catch (error) {
      throw Object.assign(error, { trouble: "network" });
    }
  };
  const text = async (name) => (await file(name)).text();

  // PyScript imports its interpreter and its plugins by relative name. One module stands in for
  // them all, and Firefox wants the map before any module.
  const source = `export const loadMicroPython = () => globalThis.capersPython;
    export const notify = console.error;
    export default undefined;`;
  const standIn = moduleUrl(source);
  const names = ["./micropython.mjs", ...data("plugins")];
  const imports = Object.fromEntries(names.map((name) => [name, standIn]));
  addScript({ type: "importmap", textContent: JSON.stringify({ imports }) });

  // The interpreter compiles while PyScript's own code is still being unpacked and parsed.
  const romfs = lock ? undefined : unpack(packed("rom")).arrayBuffer().then((rom) => new Uint8Array(rom));
  globalThis.capersPython = startMicroPython(text("micropython"), file("wasm"), romfs).then(addSources);
  const scripts = Promise.all([text("idiomorph"), text("pyscript"), rest]).then(([morph, core]) => {
    addScript({ textContent: morph });
    addScript({ type: "module", textContent: `${NO_SEARCH}${core}\n(${adjustPyScript})();` });
  });
  // Without it, headings stay in the text face.
  file("font").then(addTypeface).catch(() => null);
  await Promise.all([import(standIn), globalThis.capersPython, scripts]);

  // No first screen needs these, so they wait until Python is answering.
  await answering;
  const load = async (name) => (capersLibraries[name] = await import(moduleUrl(await text(name))));
  await Promise.all(["qr", "search"].map(load));
  dispatchEvent(new Event("capers:libraries"));
}

// These two cannot wait for the bridge, which an old browser never gets.
document.documentElement.classList.toggle("framed", window !== window.top);
document.getElementById("menu").addEventListener("click", ({ target, currentTarget: menu }) => {
  if (globalThis.capersBridge || !target.closest("a")) return;
  if (menu.hidePopover && menu.matches(":popover-open")) menu.hidePopover();
});

// Wait for the first paint, so that the rules are readable before any of this work begins.
// A live screen has nothing to read until then, and a hidden tab paints nothing.
new Promise((painted) => {
  if (opensLive) painted();
  new PerformanceObserver(painted).observe({ type: "paint", buffered: true });
  setTimeout(painted, 200);
})
  .then(boot)
  .catch((error) => {
    console.error(error);
    explain(error.trouble ?? "failed");
  });
