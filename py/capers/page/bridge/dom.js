// Showing passages, drawing screens, and moving focus.

const dialog = byId("dialog");
const current = () => document.querySelector(".passage.current");

// Tells idiomorph which attributes it may change. Python knows what is typed in each named field,
// so its value wins. It is never told which <details> are open, what a nameless field holds, or how
// an overlong text ends, so those stay as they are.
function beforeAttributeUpdated(name, node) {
  if (name === "open" || name === "tabindex") return false;
  return name !== "value" || (node.hasAttribute("name") && !(node.value.length > LONGEST_FIELD));
}

// Tells idiomorph to skip what has not changed. Typing does not show in a field's markup, so
// anything that holds a field is never skipped.
const FIELDS = "input, textarea, select";
const beforeNodeMorphed = (node, wanted) =>
  !node.isEqualNode(wanted) || Boolean(node.closest?.(FIELDS) ?? node.querySelector?.(FIELDS));

// The text under a heading, up to the next one, without the rows of buttons.
function sectionUnder(heading) {
  const nodes = [];
  for (let node = heading.nextElementSibling; node && node.tagName !== "H2"; node = node.nextElementSibling) {
    if (!node.matches(".onward, .lead, [hidden]")) nodes.push(node);
  }
  return nodes;
}

dialog.addEventListener("close", () => dialog.open || dialog.replaceChildren());
dialog.addEventListener("cancel", () => send("page.close"));

Object.assign(calls, {
  passage_of: (id) => (byId(id)?.closest(".live") ? "" : (byId(id)?.closest(".passage")?.id ?? "")),
  is_live: (passage) => Boolean(byId("live-" + passage)),
  show(passage) {
    // Not the first time, which would clear what was typed while Python was starting.
    if (current()) {
      closeMenu();
      byId("search").reset();
      byId("found").replaceChildren();
    }
    current()?.classList.remove("current");
    byId(passage).classList.add("current");
    document.documentElement.dataset.route = passage;
    document.documentElement.toggleAttribute("data-live", calls.is_live(passage));
    byId("unrouted")?.remove();
    for (const link of document.querySelectorAll("#menu .pages a")) {
      if (link.dataset.routes.split(" ").includes(passage)) link.setAttribute("aria-current", "page");
      else link.removeAttribute("aria-current");
    }
  },
  heading: () => fit(current().querySelector("h1")?.textContent ?? ""),
  set_title: (text) => (document.title = text),
  set_look: (look) => (document.documentElement.dataset.look = look),
  fill(id, html) {
    byId(id).innerHTML = withArt(html);
    releaseControls(byId(id));
  },
  morph(id, html) {
    // Given text, idiomorph would make a whole new document to parse it in.
    const wanted = Object.assign(document.createElement("div"), { innerHTML: withArt(html) });
    Idiomorph.morph(byId(id), wanted.childNodes, {
      morphStyle: "innerHTML",
      callbacks: { beforeAttributeUpdated, beforeNodeMorphed },
    });
  },
  append: (id, html) => byId(id).insertAdjacentHTML("beforeend", withArt(html)),
  // A passage's text, and our rulings about it, for the dialog that shows a rule during a game.
  chapter: (passage) => document.querySelector(`[data-chapter="${passage}"]`).innerHTML,
  rulings: (passage) =>
    [...document.querySelectorAll(`[data-rules~="${passage}"]`)]
      .map((h2) => `<h3>${h2.innerHTML}</h3>` + sectionUnder(h2).map((node) => node.outerHTML).join(""))
      .join(""),
  clear_field: (id) => (byId(id).value = ""),

  // Gives the focus a new home when the button that had it has gone, or is now disabled.
  keep_focus() {
    const active = document.activeElement;
    const neighbour = active.disabled && active.parentElement.querySelector("button:enabled");
    if (neighbour) neighbour.focus({ preventScroll: true });
    else if (active.disabled || active === document.body) calls.focus("h1", "");
  },
  focus(selector, scroll) {
    const found = current().querySelector(selector);
    const target = found ?? current().querySelector("h1");
    for (let box = target; (box = box.parentElement.closest("details")); ) box.open = true;
    if (target.tabIndex < 0) target.tabIndex = -1;
    target.focus({ preventScroll: true });
    if (scroll === "kept" && restoreScroll()) return;
    if (scroll === "top" || (scroll === "kept" && target.tagName === "H1")) scroller().scrollTo(0, 0);
    else if (scroll) target.scrollIntoView({ block: scroll === "kept" ? "start" : scroll });
  },
  bring_into_view(selector) {
    const found = current().querySelector(selector) ?? byId("notice").querySelector(selector);
    found?.scrollIntoView({ block: "nearest" });
  },

  open_dialog(html) {
    dialog.innerHTML = withArt(html);
    if (!dialog.open) dialog.showModal();
    dialog.querySelector("[data-first]")?.focus({ preventScroll: true });
    dialog.scrollTop = 0;
  },
  close_dialog() {
    dialog.close();
    dialog.replaceChildren();
  },
  print_page: () => setTimeout(print),
});
