// The clipboard, the wake lock, QR codes, and messages between windows.

const CHANNEL = "capybara-capers:table";
const peers = new Set();
let channel = null;
let wakeLock = null;

function hear(message, via) {
  if (message?.channel === CHANNEL && typeof message.text === "string") {
    send(message.to === "table" ? "table.heard" : "table.asked", message.text.slice(0, 1e5), {
      fields: { via: [via] },
    });
  }
}

// A window that this one opened, or its opener, can be reached from file:// and without storage.
addEventListener("message", ({ source, data }) => {
  if (!source || source === window) return;
  if (source === window.opener) return hear(data, "opener");
  if (source.opener !== window) return;
  peers.add(source);
  hear(data, "opened");
});

Object.assign(calls, {
  copy(text) {
    Promise.resolve(navigator.clipboard)
      .then((clipboard) => clipboard.writeText(text))
      .then(
        () => send("page.copied"),
        () => send("page.copy_denied"),
      );
  },
  copySelected(id) {
    byId(id).select();
    return document.execCommand("copy");
  },
  keepAwake(on) {
    wakeLock?.then((lock) => lock?.release());
    wakeLock = on ? navigator.wakeLock?.request("screen").catch(() => null) : null;
  },
  qr(text) {
    const code = globalThis.capersQr.generate(text);
    const cells = [...Array(code.size).keys()];
    return cells.map((y) => cells.map((x) => Number(code.get(x, y))).join("")).join("\n");
  },

  openWindow: (address) => Boolean(window.open("#" + address, CHANNEL, "popup,width=1280,height=720")),
  fullScreen: () => document.documentElement.requestFullscreen().catch(() => null),
  listen() {
    channel = new BroadcastChannel(CHANNEL);
    channel.onmessage = ({ data }) => hear(data, "broadcast");
  },
  // Only the table view is ever sent, and a file:// window has no origin to name.
  tell(to, text) {
    const message = { channel: CHANNEL, to, text };
    for (const peer of peers) if (peer.closed) peers.delete(peer);
    for (const peer of to === "table" ? peers : [window.opener]) peer?.postMessage(message, "*");
    channel?.postMessage(message);
  },
});
