// The clipboard, keeping the screen awake, QR codes, full screen, and shrinking text to fit.

let wantsAwake = false;
let wakeLock = null;

// A hidden page loses its lock, and Safari may grant one only during a tap. So we keep asking.
function askToStayAwake() {
  if (!wantsAwake || wakeLock || document.hidden) return;
  const forget = () => void (wakeLock === asked && (wakeLock = null));
  const asked = navigator.wakeLock?.request("screen").then((lock) => {
    lock.onrelease = forget;
    return lock;
  }, forget);
  wakeLock = asked;
}
document.addEventListener("visibilitychange", askToStayAwake);
document.addEventListener("click", askToStayAwake);

const SMALLEST_TEXT = 0.3;

// Shrinks the text of each [data-fit] box until it fits. For the table screen, which nobody can scroll.
function fitText() {
  for (const box of document.querySelectorAll("[data-fit]")) {
    for (let size = 1; size > SMALLEST_TEXT; size *= 0.94) {
      box.style.fontSize = size + "em";
      if (box.scrollHeight <= box.clientHeight + 1 && box.scrollWidth <= box.clientWidth + 1) break;
    }
  }
}
addEventListener("resize", fitText);
addEventListener("animationend", fitText);
addEventListener("capers:typeface", fitText);
document.documentElement.classList.toggle("no-full-screen", !document.fullscreenEnabled);

Object.assign(calls, {
  fit_text: fitText,
  copy(text) {
    Promise.resolve(navigator.clipboard)
      .then((clipboard) => clipboard.writeText(text))
      .then(
        () => send("page.copied"),
        () => send("page.copy_denied"),
      );
  },
  copy_selected(id) {
    byId(id).select();
    return document.execCommand("copy");
  },
  keep_awake(on) {
    wantsAwake = on;
    wakeLock?.then((lock) => lock?.release());
    wakeLock = null;
    askToStayAwake();
  },
  qr(text) {
    const code = capersLibraries.qr.generate(text);
    const cells = [...Array(code.size).keys()];
    return cells.map((y) => cells.map((x) => Number(code.get(x, y))).join("")).join("\n");
  },
  full_screen: () => document.documentElement.requestFullscreen().catch(() => null),
});
