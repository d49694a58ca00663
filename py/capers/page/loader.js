// Starts PyScript from bytes that are already in hand, which is what lets it run from file://.
// docs/build.md describes the steps, and lists what here depends on PyScript's internals.

const PATIENCE_MS = 30000;
const pythonIsReady = new Promise((resolve) => addEventListener("capers:ready", resolve));
// The typeface and the optional libraries, for the bridge to use once they have loaded.
const capersLibraries = {};
const nonce = document.currentScript.nonce;
const data = (id) => JSON.parse(document.getElementById(id)?.textContent ?? "null");
// Whether the address names a live screen: one that Python draws. page.html sets this.
const opensLive = "opens" in document.documentElement.dataset;
const embedded = (name) => document.getElementById("packed-" + name).textContent;
const blobUrl = (...parts) => URL.createObjectURL(new Blob(parts, { type: "text/javascript" }));

function addScript(properties) {
  return document.head.appendChild(
    Object.assign(document.createElement("script"), { nonce }, properties),
  );
}

// Says on each live screen why Python has not started. `trouble` is an id in #troubles.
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
  return new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("gzip")));
}

// Adds what the first paint can do without: see `_deferred` in builder/page.py.
async function addDeferred() {
  const { bridge, styles, art, texts } = data("deferred") ?? (await unpack(embedded("deferred")).json());
  document.getElementById("screen-styles").textContent = styles;
  const unaddedArt = new Map(Object.entries(art));
  addScript({ textContent: bridge, shared: { capersLibraries, closeMenu, explain, unaddedArt } });

  const addTexts = () => {
    for (const id in texts) document.getElementById(id).insertAdjacentHTML("beforeend", texts[id]);
  };
  if (!opensLive) return addTexts();
  // A live screen shows none of them, so they wait until it has been drawn or left.
  const left = new Promise((resolve) => addEventListener("hashchange", resolve));
  Promise.race([pythonIsReady, left]).then(() => setTimeout(addTexts));
}

async function addTypeface(response) {
  capersLibraries.font = await response.arrayBuffer();
  // Declared for every weight, so that the browser never fakes a bolder one.
  document.fonts.add(await new FontFace("Fredoka", capersLibraries.font, { weight: "100 900" }).load());
  document.documentElement.dataset.typeface = "";
  dispatchEvent(new Event("capers:typeface"));
}

// Returns a function that gets a file of the runtime by name, as a Response. Only the committed
// page has a `lock`. It uses dist/runtime.js if a build has left one beside it, and else the CDN.
async function findRuntime(lock) {
  if (!lock) return async (name) => unpack(embedded(name));
  if (location.protocol === "file:") {
    await new Promise((done) => addScript({ src: "dist/runtime.js", onload: done, onerror: done }));
    if (globalThis.capersRuntime?.lock === lock.id) return async (name) => unpack(capersRuntime.files[name]);
  }
  return async (name) => {
    const { url, integrity } = lock.files[name];
    return fetch(url, { integrity }).catch((error) => {
      throw Object.assign(error, { trouble: "network" });
    });
  };
}

// With storage blocked, Firefox throws from `new BroadcastChannel`, which would stop PyScript.
function guardBroadcastChannel() {
  try {
    new BroadcastChannel("capybara-capers:probe").close();
  } catch {
    globalThis.BroadcastChannel = class extends EventTarget {
      postMessage() {}
      close() {}
    };
  }
}

// Its text is added to the end of MicroPython's own module. It sets that up with `wasm`, a promise
// of the compiled code, and `loadMicroPython` then carries on from there.
function createMicroPython(wasm) {
  async function instantiate(imports) {
    const instance = await WebAssembly.instantiate(await wasm, imports);
    // Nearly every step of Python looks a function up in this table, which never changes. The
    // browser's own lookup would take a fifth of Python's time.
    const table = instance.exports.__indirect_function_table;
    const lookUp = table.get.bind(table);
    const functions = new Array(table.length);
    table.get = (index) => (functions[index] ??= lookUp(index));
    return instance;
  }
  const created = new Promise((resolve, reject) => {
    const instantiateWasm = (imports, receive) => instantiate(imports).then(receive).catch(reject);
    _createMicroPythonModule({ instantiateWasm }).then(resolve, reject);
  });
  _createMicroPythonModule = () => created;
}

// Our Python comes either as text in #sources (the committed page) or as a ROM image (the others).
async function startMicroPython(file) {
  const sources = data("sources");
  const bytes = async (name) => new Uint8Array(await (await file(name)).arrayBuffer());
  const wasm = bytes("wasm").then(WebAssembly.compile);
  const rom = sources ? undefined : bytes("rom");
  const module = await import(blobUrl(await bytes("micropython"), `\nexport ${createMicroPython}`));
  module.createMicroPython(wasm);
  // No one string can be larger than the heap so far, and an imported file may be 1 MB.
  const python = await module.loadMicroPython({ romfs: await rom, pystack: 8192, heapsize: 2 << 20 });
  for (const path in sources) {
    python.FS.mkdirTree("/lib/" + path.slice(0, path.lastIndexOf("/")));
    python.FS.writeFile("/lib/" + path, sources[path]);
  }
  return python;
}

// PyScript imports its interpreter and its plugins by relative name, which cannot work from a
// file. An import map sends them all to one module: it hands over our interpreter, and does nothing
// as a plugin.
function redirectPyScriptsImports() {
  const standIn = blobUrl(`export const loadMicroPython = () => globalThis.capersPython;
    export const notify = console.error;
    export default undefined;`);
  const names = ["./micropython.mjs", ...data("plugins")];
  const imports = Object.fromEntries(names.map((name) => [name, standIn]));
  addScript({ type: "importmap", textContent: JSON.stringify({ imports }) });
  // Fetched now, so that PyScript does not have to wait for it.
  return import(standIn);
}

// PyScript searches the whole page with XPath for attributes such as mpy-click, and we have none.
// Put at the top of its module, this hides the browser's class from PyScript alone.
const NO_ATTRIBUTE_SEARCH = `class XPathEvaluator {
  createExpression = () => ({ evaluate: () => ({ snapshotLength: 0 }) });
}`;

// Its text is added to the end of PyScript's own module, so it runs before any Python does.
function adjustPyScript() {
  const { hooks } = globalThis[Symbol.for("@pyscript/core")];
  // This hook would call Function(), which the security policy forbids.
  hooks.worker.onBeforeRunAsync.clear();
  // Before each script, PyScript writes out and imports its Python library. That would add a fifth
  // to start-up, and our script uses none of it.
  hooks.main.onReady.add((wrap, script) => {
    if (script.id === "capers") wrap.run = (code) => wrap.interpreter.runPython(code);
  });
}

async function boot() {
  const deferred = addDeferred();
  const isOld = !globalThis.DecompressionStream || !HTMLScriptElement.supports?.("importmap");
  if (isOld || !globalThis.WebAssembly) {
    explain(globalThis.WebAssembly ? "browser" : "wasm");
    return deferred.catch(() => null);
  }
  setTimeout(explain, PATIENCE_MS, "slow");
  guardBroadcastChannel();
  const file = await findRuntime(data("lock"));
  const text = async (name) => (await file(name)).text();

  // Only a pasted table needs this, so the bridge asks for it.
  capersLibraries.addCsvParser = async () => addScript({ textContent: await text("csv") });

  // Firefox wants the import map before any module is loaded.
  const redirected = redirectPyScriptsImports();
  globalThis.capersPython = startMicroPython(file);
  const scripts = Promise.all([text("idiomorph"), text("pyscript"), deferred]).then(([idiomorph, pyscript]) => {
    addScript({ textContent: idiomorph });
    // Inline, because a module that is loaded from a blob cannot make relative imports at all.
    addScript({ type: "module", textContent: `${NO_ATTRIBUTE_SEARCH}${pyscript}\n(${adjustPyScript})();` });
  });
  // If this fails, headings stay in the system's font.
  file("font").then(addTypeface).catch(() => null);
  await Promise.all([redirected, globalThis.capersPython, scripts]);

  // No first screen needs these two.
  await pythonIsReady;
  const load = async (name) => (capersLibraries[name] = await import(blobUrl(await text(name))));
  await Promise.all(["qr", "search"].map(load));
  dispatchEvent(new Event("capers:libraries"));
}

// Here and not in the bridge, which an old browser never gets.
document.documentElement.classList.toggle("framed", window !== window.top);

// Wait for the first paint, so that the rules are readable before any of this work begins.
// A live screen has nothing to read until Python has drawn it, and a hidden tab paints nothing.
new Promise((start) => {
  if (opensLive) start();
  new PerformanceObserver(start).observe({ type: "paint", buffered: true });
  setTimeout(start, 200);
})
  .then(boot)
  .catch((error) => {
    console.error(error);
    explain(error.trouble ?? "failed");
  });
