// Showing passages, drawing screens, and moving focus.

const dialog = byId("dialog");
const scroller = () => (calls.framed() ? document.body : document.scrollingElement);
const current = () => document.querySelector(".passage.current");

function closeMenu() {
  if (byId("menu").hidePopover && byId("menu").matches(":popover-open")) byId("menu").hidePopover();
}

// Python keeps the drafts and draws them. It never learns of these, so they are left alone.
function beforeAttributeUpdated(name, node) {
  if (name === "open" || name === "tabindex") return false;
  return name !== "value" || (node.hasAttribute("name") && !(node.value.length > LONGEST_FIELD));
}

// A field can differ from its markup, so only what holds none is skipped for being unchanged.
const FIELDS = "input, textarea, select";
const beforeNodeMorphed = (node, wanted) =>
  !node.isEqualNode(wanted) || Boolean(node.closest?.(FIELDS) ?? node.querySelector?.(FIELDS));

function topic(heading) {
  let text = "";
  for (let node = heading.nextElementSibling; node && node.tagName !== "H2"; ) {
    if (!node.matches(".onward")) text += " " + node.textContent;
    node = node.nextElementSibling;
  }
  const passage = heading.closest(".passage");
  return {
    id: heading.id || passage.id,
    title: heading.textContent,
    passage: passage.querySelector("h1").textContent,
    text: text.replace(/\s+/g, " ").trim(),
  };
}

// itch.io's frame cannot scroll, so there the body does.
document.documentElement.classList.toggle("framed", calls.framed());
// The browser would restore a scroll position before its passage is showing.
history.scrollRestoration = "manual";
dialog.addEventListener("close", () => dialog.open || dialog.replaceChildren());

Object.assign(calls, {
  address: () => fit(location.hash.slice(1, 20000)),
  atSecret: () => Boolean(history.state?.secret),
  push(address, secret) {
    history.replaceState({ ...history.state, scroll: scroller().scrollTop }, "");
    history.pushState({ secret }, "", "#" + address);
  },
  replace: (address) => history.replaceState(null, "", "#" + address),
  passageOf: (id) => (byId(id)?.closest(".live") ? "" : (byId(id)?.closest(".passage")?.id ?? "")),
  isLive: (passage) => Boolean(byId("live-" + passage)),
  show(passage) {
    current()?.classList.remove("current");
    byId(passage).classList.add("current");
    document.documentElement.dataset.route = passage;
    for (const link of document.querySelectorAll("#menu .pages a")) {
      if (link.hash === "#" + passage) link.setAttribute("aria-current", "page");
      else link.removeAttribute("aria-current");
    }
    closeMenu();
    byId("search").reset();
    byId("found").replaceChildren();
  },
  heading: () => fit(current().querySelector("h1")?.textContent ?? ""),
  title: (text) => (document.title = text),
  fill: (id, html) => (byId(id).innerHTML = html),
  morph: (id, html) =>
    Idiomorph.morph(byId(id), html, {
      morphStyle: "innerHTML",
      callbacks: { beforeAttributeUpdated, beforeNodeMorphed },
    }),
  markup: (selector) => document.querySelector(selector).innerHTML,
  topics: () => toJson([...document.querySelectorAll("[data-search] :is(h1, h2)")].map(topic)),
  fieldBytes: (id) => new Blob([byId(id).value]).size,
  fieldText: (id) => fit(byId(id).value),
  clearField: (id) => (byId(id).value = ""),

  // After a tap whose button has gone, or is now disabled.
  keepFocus() {
    const active = document.activeElement;
    const neighbour = active.disabled && active.parentElement.querySelector("button:enabled");
    if (neighbour) neighbour.focus({ preventScroll: true });
    else if (active.disabled || active === document.body) calls.focus("h1", "");
  },
  // `scroll` is "top", "start", "nearest", "back" to where it was left, or "" to stay put.
  focus(selector, scroll) {
    const target = current().querySelector(selector) ?? current().querySelector("h1");
    for (let box = target; (box = box.parentElement.closest("details")); ) box.open = true;
    if (target.tabIndex < 0) target.tabIndex = -1;
    target.focus({ preventScroll: true });
    if (scroll === "top") scroller().scrollTo(0, 0);
    else if (scroll === "back") scroller().scrollTo(0, history.state?.scroll ?? 0);
    else if (scroll) target.scrollIntoView({ block: scroll });
  },
  bringIntoView: (selector) => current().querySelector(selector)?.scrollIntoView({ block: "nearest" }),

  openDialog(html) {
    dialog.innerHTML = html;
    if (!dialog.open) dialog.showModal();
    dialog.querySelector("[data-first]")?.focus({ preventScroll: true });
    dialog.scrollTop = 0;
  },
  closeDialog() {
    dialog.close();
    dialog.replaceChildren();
  },
  print: () => setTimeout(print),
});
