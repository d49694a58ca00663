// Turns what the user does into messages for Python.

// A field is cut to this length on its way to Python. It is more than any limit there, so a text
// that was cut is always refused as too long.
const LONGEST_FIELD = 310000;

// The id and values of a control's form; with `alone`, only that control's own value.
function formOf(control, alone = false) {
  const form = control.form ?? control.closest("form");
  if (!form) return {};
  const fields = {};
  for (const { name, type, checked, value } of alone ? [control] : form.elements) {
    if (!name) continue;
    fields[name] ??= [];
    if (checked || !["checkbox", "radio"].includes(type)) {
      fields[name].push(value.slice(0, LONGEST_FIELD));
    }
  }
  return { form: form.getAttribute("id"), fields };
}

document.addEventListener("click", (event) => {
  const control = event.target.closest("button[data-do], a[href^='#']");
  if (!control || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (!python) return closeMenu();
  event.preventDefault();
  // A screen is briefly disabled against double taps (second_taps.js), but that does not stop links.
  if (isSecondPress(control, event) || control.matches(".live:disabled .dock a")) return;
  if (control.hash) send("page.link", control.hash.slice(1), { tap: true });
  else send(control.dataset.do, control.dataset.arg, { tap: true, ...formOf(control) });
  afterPress(control, event);
});

// Enter in a field clicks the form's submit button; nothing is ever really submitted.
document.addEventListener("submit", (event) => event.preventDefault());

// In a form that holds this much text, as a large pack's does, Python waits for a pause in the
// typing. Any other message ends the wait, so Python never acts on an old text.
const LONG_FORM = 5000;
const PAUSE_MS = 400;
const heldInput = { field: null, timer: 0 };

function sendInput(field) {
  // `before` is what the field was drawn with, by which Python can tell if leaving would lose typing.
  // A long one is cut short, and so always counts as changed.
  const typed = field.matches("textarea, input:not([type])") && { before: field.defaultValue.slice(0, LONG_FORM) };
  // A keystroke sends its own field alone, as the rest of a pack's form can be very long.
  send(field.form.dataset.input, field.name, { ...formOf(field, Boolean(typed)), ...typed });
}

function sendHeldInput() {
  const { field, timer } = heldInput;
  clearTimeout(timer);
  heldInput.field = null;
  if (field?.form) sendInput(field);
}

document.addEventListener("input", ({ target }) => {
  if (!target.name) return;
  const boxes = [...target.form.querySelectorAll("textarea")];
  if (boxes.reduce((sum, box) => sum + box.textLength, 0) < LONG_FORM) return sendInput(target);
  // The longer a box takes to read, the surer it must be that the typing has stopped.
  const pause = PAUSE_MS + Math.min(1000, target.value.length / 150);
  if (heldInput.field !== target) sendHeldInput();
  clearTimeout(heldInput.timer);
  Object.assign(heldInput, { field: target, timer: setTimeout(sendHeldInput, pause) });
});
document.addEventListener("change", ({ target }) => target.type === "file" && readFile(target));
addEventListener("capers:libraries", () => byId("search-words").value && sendInput(byId("search-words")));

// Ctrl+Enter presses the main button of the form that has focus or, outside any form, of the screen.
let lastMainStep = -Infinity;
function takeMainStep(event) {
  event.preventDefault();
  if (event.repeat || dialog.open || event.timeStamp - lastMainStep < SETTLE_MS) return;
  lastMainStep = event.timeStamp;
  const main = event.target.form?.querySelector(".main");
  (event.target.form ? main : current()?.querySelector(".dock > .main, .throw, .suspects button"))?.click();
}

document.addEventListener("keydown", (event) => {
  // This key belongs to an input method, as for Japanese. Safari ends the composition before it
  // sends the key that ended it, and marks that key only by its code.
  if (event.isComposing || event.keyCode === 229) return;
  if (event.key === "Escape") {
    if (!closeMenu() && !dialog.open) current()?.querySelector(".cancel")?.click();
    send("page.cover");
  }
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) takeMainStep(event);
  if (event.key === "Enter" && event.repeat && event.target.type !== "textarea") {
    event.preventDefault();
  }
});

document.addEventListener("visibilitychange", () => (document.hidden ? send("page.away") : send("page.wake")));
addEventListener("pagehide", () => send("page.away"));
addEventListener("blur", () => send("page.away", "only blurred"));
addEventListener("storage", ({ key }) => send("page.stored", key ?? ""));
