// Web storage. `area` is "localStorage" or "sessionStorage", and even naming one can throw.

// The open game's rows wait here, so that a tap sends Python's newest row and not the whole log.
// `text` is our latest save of it, and `stored` is what storage held when we last knew.
const watched = { rows: [], text: null, stored: null };
const lastGame = () => watched.text ?? watched.stored;
// What has been deleted, in case that is undone. It may be too large or too damaged for Python.
const setAside = new Map();

// Before version 119, Chrome heeds only `returnValue`.
const warnOnLeaving = (event) => {
  event.preventDefault();
  event.returnValue = true;
};

Object.assign(calls, {
  load: (area, key) => bounded(window[area].getItem(key)),
  store: (area, key, text) => window[area].setItem(key, text),
  remove: (key) => localStorage.removeItem(key),
  set_aside(key) {
    setAside.set(key, localStorage.getItem(key));
    localStorage.removeItem(key);
  },
  put_back: (key) => setAside.get(key) && localStorage.setItem(key, setAside.get(key)),
  // For each key with this prefix: the rest of the key, and the first group that its text matches.
  first_matches(prefix, pattern) {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    const found = (key) => compiled(pattern, "u").exec(localStorage.getItem(key))?.[1] ?? "";
    return toJson(keys.map((key) => [key.slice(prefix.length), found(key).slice(0, 200)]));
  },

  hold_rows(keep, added) {
    watched.rows.length = keep;
    if (added) watched.rows.push(...added.split("\n"));
  },
  watch_game(key) {
    watched.text = watched.stored = null;
    watched.stored = localStorage.getItem(key);
    return watched.stored !== null;
  },
  game_change(key) {
    const stored = localStorage.getItem(key);
    return stored === watched.stored ? "" : stored === null ? "gone" : "changed";
  },
  store_game(key, head, between, tail) {
    watched.text = head + watched.rows.join(between) + tail;
    localStorage.setItem(key, watched.text);
    watched.stored = watched.text;
  },
  warn_on_leaving: (on) => (on ? addEventListener : removeEventListener)("beforeunload", warnOnLeaving),
});
