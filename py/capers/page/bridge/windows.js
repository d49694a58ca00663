// Messages between the GM's window and the table screen.

const CHANNEL = "capybara-capers:table";
const peers = new Set();
let channel = null;

function hear(message, via) {
  if (message?.channel !== CHANNEL || typeof message.text !== "string") return;
  if (message.to === "table") send("table.heard", message.text.slice(0, 1e5), { fields: { via: [via] } });
  else send("table.asked");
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
  open_window(address) {
    // If this window was once the table screen, it would open the new one in itself.
    if (window.name === CHANNEL) window.name = "";
    return Boolean(window.open("#" + address, CHANNEL, "popup,width=1280,height=720"));
  },
  listen_to_windows() {
    channel = new BroadcastChannel(CHANNEL);
    channel.onmessage = ({ data }) => hear(data, "broadcast");
  },
  // Sent to any origin ("*"), as a file:// window has none. No secret is ever sent.
  tell(to, text) {
    const message = { channel: CHANNEL, to, text };
    for (const peer of peers) if (peer.closed) peers.delete(peer);
    for (const peer of to === "table" ? peers : [window.opener]) peer?.postMessage(message, "*");
    channel?.postMessage(message);
  },
});
