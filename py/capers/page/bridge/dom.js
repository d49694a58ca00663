// Showing passages, drawing screens, and moving focus.

const dialog = byId("dialog");
const current = () => document.querySelector(".passage.current");

// Python draws the value of every field that it keeps a draft of. It never hears of open
// <details>, of a field with no name, or of the end of an overlong text, so those are left alone.
function beforeAttributeUpdated(name, node) {
  if (name === "open" || name === "tabindex") return false;
  return name !== "value" || (node.hasAttribute("name") && !(node.value.length > LONGEST_FIELD));
}

// Skips what has not changed. A field's value is not in its markup, so fields are never skipped.
const FIELDS = "input, textarea, select";
const beforeNodeMorphed = (node, wanted) =>
  !node.isEqualNode(wanted) || Boolean(node.closest?.(FIELDS) ?? node.querySelector?.(FIELDS));

// What stands between a passage's heading and its next.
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
    // What was typed in the search box before Python was ready is still wanted.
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
  chapter: (passage) => document.querySelector(`[data-chapter="${passage}"]`).innerHTML,
  rulings: (passage) =>
    [...document.querySelectorAll(`[data-rules~="${passage}"]`)]
      .map((h2) => `<h3>${h2.innerHTML}</h3>` + sectionUnder(h2).map((node) => node.outerHTML).join(""))
      .join(""),
  clear_field: (id) => (byId(id).value = ""),

  // After a tap whose button has gone, or is now disabled.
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
