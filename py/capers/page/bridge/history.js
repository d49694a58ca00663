// The address bar, Back and Forward, and the scroll position of each entry in the browser's history.

const SCROLL_KEY = "capybara-capers:scroll";
const ENTRIES_REMEMBERED = 50;
// itch.io's frame cannot scroll, so there the body does.
const scroller = () => (framed ? document.body : document.scrollingElement);
const newEntry = () => Math.random().toString(36).slice(2);
let scrolled = new Map();
// Entries of forms that are done with, which Back passes over.
const skipped = new Set();
// True until the page has finished loading or the reader scrolls, so that the position from before a
// reload is not overwritten.
let restoring = true;

// The id of the current history entry. One that a plain link made is given its id here.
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
addEventListener("popstate", () => {
  send("page.travel");
  if (skipped.delete(history.state?.entry)) history.back();
});

Object.assign(calls, {
  address: () => fit(location.hash.slice(1, 40000)),
  // A layer is an extra history entry for an open dialog or secret, so that Back only closes that.
  on_layer: () => Boolean(history.state?.layer),
  push_address(address, layer) {
    noteScroll();
    history.pushState({ entry: layer ? thisEntry() : newEntry(), layer }, "", "#" + address);
  },
  replace_address: (address) => history.replaceState({ entry: newEntry() }, "", "#" + address),
  skip_entry_beneath: () => skipped.add(thisEntry()),
  go_back: () => history.back(),
});
