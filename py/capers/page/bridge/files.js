// Files in and out. What comes in is held here until Python knows that it has room for it.

// Several times what a browser's storage can hold, and so more than any export.
const MOST_FILE_BYTES = 30e6;
const incoming = { bytes: new Uint8Array(), size: 0, text: "", parts: [] };
let outgoing = [];

async function readFile(input) {
  const [file] = input.files;
  if (!file) return;
  try {
    incoming.bytes = new Uint8Array(await file.slice(0, MOST_FILE_BYTES).arrayBuffer());
    incoming.size = file.size;
    send(input.dataset.do, "", { tap: true, fields: { start: [incoming.bytes.slice(0, 2).join()] } });
  } catch {
    send(input.dataset.do, "unreadable", { tap: true });
  }
  input.value = "";
}

function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function saveFile(name, blob) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(URL.revokeObjectURL, 60000, href);
}

Object.assign(calls, {
  hold_file(encoding) {
    incoming.text = new TextDecoder(encoding, { fatal: true }).decode(incoming.bytes);
    // As UTF-8, so that a file is not too large just because an editor saved it as UTF-16.
    return incoming.size > MOST_FILE_BYTES ? MOST_FILE_BYTES : new Blob([incoming.text]).size;
  },
  hold_field: (id) => new Blob([(incoming.text = byId(id).value)]).size,
  hold_text: (text) => void (incoming.text = text),
  held_text: () => bounded(incoming.text),
  split_held(listName) {
    const list = parsed(incoming.text)?.[listName];
    return (incoming.parts = Array.isArray(list) ? list : []).length;
  },
  held_part(index) {
    const part = incoming.parts[index];
    return bounded(typeof part === "string" ? part : toJson(part));
  },

  add_to_download: (text) => void outgoing.push(text),
  // Inside other JSON, a text that is not JSON itself goes as a string.
  add_stored_to_download(key, asJson) {
    const text = localStorage.getItem(key);
    outgoing.push(asJson && parsed(text) === undefined ? JSON.stringify(text) : text);
  },
  download(name) {
    saveFile(name, new Blob(outgoing, { type: "application/json" }));
    outgoing = [];
  },
});

// This works without Python, which may be the thing that broke.
byId("crash-export").onclick = () => saveFile("capybara-capers-rescued.json", new Blob([lastGame()]));
