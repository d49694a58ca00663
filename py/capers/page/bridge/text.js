// What MicroPython cannot do with text.

const patterns = new Map();

function compiled(pattern, flags) {
  if (!patterns.has(flags + pattern)) patterns.set(flags + pattern, new RegExp(pattern, flags));
  return patterns.get(flags + pattern);
}

// A page has one language, and a formatter is slow to make.
let listFormat, percentFormat;

Object.assign(calls, {
  compose: (text) => text.normalize("NFC"),
  // Down, up and down again, so that ß and SS come out the same.
  fold: (text) => text.normalize("NFKC").toLowerCase().toUpperCase().toLowerCase(),
  replace: (pattern, replacement, text) => text.replace(compiled(pattern, "gu"), () => replacement),
  match: (pattern, text) => toJson([...(compiled(pattern, "iu").exec(text) ?? [])].map((s) => s ?? "")),
  strict_json: (text) => bounded(toJson(JSON.parse(text))),
  date(seconds) {
    const date = new Date(seconds * 1000);
    // The page's language, as the reader's own region writes it.
    const { lang } = document.documentElement;
    const locale = navigator.languages.find((code) => code.split("-")[0] === lang.split("-")[0]) ?? lang;
    return isNaN(date) ? "" : date.toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
  },
  listed(code, json) {
    const items = JSON.parse(json);
    // Intl must see each item's first letter, not the isolate before it: Spanish has "Ana e Irene".
    const bare = items.map((item) => item.replace(/^\u2068/, "") || " ");
    const parts = (listFormat ??= new Intl.ListFormat(code)).formatToParts(bare);
    return parts.map(({ type, value }) => (type === "element" ? items.shift() : value)).join("");
  },
  number: (code, digits) => Number(digits).toLocaleString(code),
  percentage(code, tenths) {
    percentFormat ??= new Intl.NumberFormat(code, { style: "percent", maximumFractionDigits: 1 });
    return percentFormat.format(tenths / 1000);
  },
});
