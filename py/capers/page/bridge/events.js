// Turns what the user does into messages for Python.

// Over twice the longest text allowed, as an emoji counts double here: what is cut is refused.
const LONGEST_FIELD = 21000;
const DOUBLE_TAP_MS = 400;

function formOf(control) {
  const form = control.form ?? control.closest("form");
  if (!form) return {};
  const fields = {};
  for (const { name, type, checked, value } of form.elements) {
    if (!name) continue;
    fields[name] ??= [];
    if (checked || !["checkbox", "radio"].includes(type)) {
      fields[name].push(value.slice(0, LONGEST_FIELD));
    }
  }
  return { form: form.getAttribute("id"), fields };
}

// Covers the spot that was just tapped, so that a double tap's second half hits nothing.
function shield({ clientX, clientY, detail }) {
  if (!detail) return;
  const patch = document.createElement("div");
  patch.className = "shield";
  patch.style.translate = `${clientX}px ${clientY}px`;
  patch.onmousedown = (event) => event.preventDefault();
  (document.querySelector("dialog[open]") ?? document.body).append(patch);
  setTimeout(() => patch.remove(), DOUBLE_TAP_MS);
}

document.addEventListener("click", (event) => {
  const control = event.target.closest("button[data-do], a[href^='#']");
  if (!control || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (!python) return closeMenu();
  event.preventDefault();
  if (control.hash) send("page.link", control.hash.slice(1), { tap: true });
  else send(control.dataset.do, control.dataset.arg, { tap: true, ...formOf(control) });
  shield(event);
});

// Enter in a field clicks the form's submit button; nothing is ever really submitted.
document.addEventListener("submit", (event) => event.preventDefault());

document.addEventListener("input", ({ target }) => {
  if (target.name) send(target.form.dataset.input ?? "page.typed", target.name, formOf(target));
});

document.addEventListener("change", ({ target }) => target.type === "file" && readFile(target));

// The main button of the form that has focus or, outside any form, of the screen.
let lastMainStep = -Infinity;
function takeMainStep(event) {
  event.preventDefault();
  if (event.repeat || dialog.open || event.timeStamp - lastMainStep < DOUBLE_TAP_MS) return;
  lastMainStep = event.timeStamp;
  const main = event.target.form?.querySelector(".main");
  (event.target.form ? main : current()?.querySelector(".dock > .main, .throw"))?.click();
}

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") send("page.cover");
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) takeMainStep(event);
  if (event.key === "Enter" && event.repeat && event.target.type !== "textarea") {
    event.preventDefault();
  }
});

document.addEventListener("visibilitychange", () => {
  send(document.hidden ? "page.cover" : "page.wake");
});
addEventListener("pagehide", () => send("page.cover"));
addEventListener("blur", () => send("page.blur"));
addEventListener("popstate", () => send("page.travel"));
addEventListener("storage", ({ key }) => send("page.stored", key ?? ""));
