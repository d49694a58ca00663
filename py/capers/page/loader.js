// Starts PyScript from bytes that are already in hand, which is what lets it run from file://.

const PATIENCE_MS = 30000;
const nonce = document.currentScript.nonce;
const data = (id) => JSON.parse(document.getElementById(id)?.textContent ?? "null");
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
    waiting.innerHTML = `${advice} The <a href="#rules">rules</a> can still be read.`;
  }
}

function unzip(base64) {
  let bytes = Uint8Array.fromBase64?.(base64);
  if (!bytes) {
    const text = atob(base64);
    bytes = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  }
  return new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("gzip")));
}

// The runtime that is embedded in this page, or that a build left beside it.
async function packedRuntime(lock) {
  if (!lock) return data("packed");
  if (location.protocol !== "file:") return null;
  await new Promise((done) => addScript({ src: "dist/runtime.js", onload: done, onerror: done }));
  return globalThis.capersRuntime?.lock === lock.id ? globalThis.capersRuntime.files : null;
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

async function startMicroPython(file, sources) {
  const [glue, wasm] = await Promise.all([file("micropython"), file("wasm")]);
  const url = URL.createObjectURL(new Blob([wasm], { type: "application/wasm" }));
  const { loadMicroPython } = await import(moduleUrl(glue));
  // No one string can be larger than the heap so far, and an import may be 1 MB.
  const python = await loadMicroPython({ url, pystack: 8192, heapsize: 2 << 20 });
  for (const [path, source] of Object.entries(await sources)) {
    python.FS.mkdirTree("/lib/" + path.slice(0, path.lastIndexOf("/") + 1));
    python.FS.writeFile("/lib/" + path, source);
  }
  return python;
}

async function boot() {
  if (!globalThis.WebAssembly) return explain("wasm");
  if (!globalThis.DecompressionStream || !HTMLScriptElement.supports?.("importmap")) {
    return explain("browser");
  }
  setTimeout(explain, PATIENCE_MS, "slow");
  quietBroadcastChannel();

  const lock = data("lock");
  const packed = await packedRuntime(lock);
  const file = async (name) => {
    if (packed) return unzip(packed[name]).arrayBuffer();
    try {
      const { url, integrity } = lock.files[name];
      return await (await fetch(url, { integrity })).arrayBuffer();
    } catch (error) {
      throw Object.assign(error, { trouble: "network" });
    }
  };
  const text = async (name) => new TextDecoder().decode(await file(name));

  // PyScript asks for its interpreter and plugins by relative name. Firefox wants the map first.
  const interpreter = "export const loadMicroPython = () => globalThis.capersPython;";
  const imports = { "./micropython.mjs": moduleUrl(interpreter) };
  const noPlugin = moduleUrl("export default undefined; export const notify = console.error;");
  for (const plugin of data("plugins")) imports[plugin] = noPlugin;
  addScript({ type: "importmap", textContent: JSON.stringify({ imports }) });

  // The interpreter compiles while PyScript's own code is still being unpacked and parsed.
  globalThis.capersPython = startMicroPython(file, data("sources") ?? unzip(packed.sources).json());
  const scripts = Promise.all([text("idiomorph"), text("pyscript")]).then(([morph, core]) => {
    addScript({ textContent: morph });
    // The hook that is cleared here would call Function(), which the security policy forbids.
    const unhook = 'globalThis[Symbol.for("@pyscript/core")].hooks.worker.onBeforeRunAsync.clear();';
    addScript({ type: "module", textContent: `${core}\n${unhook}` });
  });
  await Promise.all([globalThis.capersPython, scripts]);
  file("qr")
    .then((source) => import(moduleUrl(source)))
    .then((module) => (globalThis.capersQr = module), console.error);
}

// Wait for the first paint, so that the rules are readable before any of this work begins.
// A hidden tab paints nothing, hence the timer.
new Promise((painted) => {
  requestAnimationFrame(() => setTimeout(painted));
  setTimeout(painted, 200);
})
  .then(boot)
  .catch((error) => {
    console.error(error);
    explain(error.trouble ?? "failed");
  });
