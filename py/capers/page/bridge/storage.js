// Web storage, and files in and out.

// Python has no room for much more than an import may hold.
const MOST_BYTES = 1600000;
// The open game's rows wait here, so that a tap sends Python's newest row and not the whole log.
const held = { rows: [], text: null, stored: null };
const lastGame = () => held.text ?? held.stored;
let chosenFile = new Uint8Array();

function bounded(text) {
  if (text && new TextEncoder().encode(text).length > MOST_BYTES) throw new RangeError();
  return text && fit(text);
}

async function readFile(input) {
  const [file] = input.files;
  if (!file) return;
  try {
    chosenFile = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
    const fields = { size: [String(file.size)], start: [chosenFile.slice(0, 8).join()] };
    send(input.dataset.do, "", { tap: true, fields });
  } catch {
    send(input.dataset.do, "unreadable", { tap: true });
  }
  input.value = "";
}

const warnOnLeaving = (event) => event.preventDefault();

// `area` is "localStorage" or "sessionStorage". Even naming one can throw.
Object.assign(calls, {
  keys: (area, prefix) => toJson(Object.keys(window[area]).filter((key) => key.startsWith(prefix))),
  load: (area, key) => bounded(window[area].getItem(key)),
  store: (area, key, text) => window[area].setItem(key, text),
  remove: (area, key) => window[area].removeItem(key),

  holdRows(keep, added) {
    held.rows.length = keep;
    if (added) held.rows.push(...added.split("\n"));
  },
  watchGame(key) {
    held.text = held.stored = null;
    held.stored = localStorage.getItem(key);
  },
  gameChanged: (key) => ![held.stored, null].includes(localStorage.getItem(key)),
  storeGame(key, head, between, tail) {
    held.text = head + held.rows.join(between) + tail;
    localStorage.setItem(key, held.text);
    held.stored = held.text;
  },
  warnOnLeaving: (on) => (on ? addEventListener : removeEventListener)("beforeunload", warnOnLeaving),

  fileText: (encoding) => bounded(new TextDecoder(encoding, { fatal: true }).decode(chosenFile)),
  download(name, text) {
    const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(URL.revokeObjectURL, 60000, href);
  },
  downloadStored: (name, key) => calls.download(name, localStorage.getItem(key)),
});
