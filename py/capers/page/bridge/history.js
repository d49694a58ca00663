// The address, the history of it, and how far each entry of that was scrolled.

const SCROLL_KEY = "capybara-capers:scroll";
const ENTRIES_REMEMBERED = 50;
// itch.io's frame cannot scroll, so there the body does.
const scroller = () => (framed ? document.body : document.scrollingElement);
const newEntry = () => Math.random().toString(36).slice(2);
let scrolled = new Map();
let restoring = true;

// An entry that a plain link made has no name yet.
function thisEntry() {
  if (!history.state?.entry) history.replaceState({ entry: newEntry() }, "");
  return history.state.entry;
}

function noteScroll() {
  if (!restoring) scrolled.set(thisEntry(), scroller().scrollTop);
}

// Says whether this entry had been scrolled.
function restoreScroll() {
  const top = scrolled.get(history.state?.entry);
  if (top !== undefined) scroller().scrollTo(0, top);
  return top !== undefined;
}

// The browser would restore a position before its passage is showing.
history.scrollRestoration = "manual";
try {
  scrolled = new Map(JSON.parse(sessionStorage.getItem(SCROLL_KEY)));
} catch {
  // Without storage, a reload starts at the top.
}
// A passage can be scrolled as soon as it has loaded, and a live screen once Python has drawn it.
for (const moment of ["load", "capers:ready"]) {
  addEventListener(moment, () => restoring && restoreScroll());
}
for (const moment of ["capers:ready", "wheel", "touchmove", "keydown"]) {
  addEventListener(moment, () => (restoring = false), { once: true, passive: true });
}
addEventListener("scroll", noteScroll, { capture: true, passive: true });
addEventListener("pagehide", () => {
  try {
    noteScroll();
    sessionStorage.setItem(SCROLL_KEY, JSON.stringify([...scrolled].slice(-ENTRIES_REMEMBERED)));
  } catch {
    // As above.
  }
});
addEventListener("popstate", () => send("page.travel"));

Object.assign(calls, {
  address: () => fit(location.hash.slice(1, 40000)),
  on_layer: () => Boolean(history.state?.layer),
  push_address(address, layer) {
    noteScroll();
    history.pushState({ entry: layer ? thisEntry() : newEntry(), layer }, "", "#" + address);
  },
  replace_address: (address) => history.replaceState({ entry: newEntry() }, "", "#" + address),
  go_back: () => history.back(),
});
