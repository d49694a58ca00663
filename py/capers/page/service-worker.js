// Serves the site from a cache. builder/packaging.py puts three constants in front of this file:
// RELEASE, the FILES to keep at once, and those to keep ON_DEMAND, when a page asks.

// Other apps, and other copies of this one, share the origin's caches.
const OURS = `capybara-capers:${registration.scope} `;
const CACHE = OURS + RELEASE;

const kept = (file) => caches.match(file, { cacheName: CACHE });
const fileAt = (url, files) => {
  const address = url.split(/[?#]/)[0].replace(/\/$/, "/index.html");
  return files.find((file) => registration.scope + file === address);
};

async function keep(file) {
  // The query gets past a host's own cache, which may still hold the last release.
  const response = await fetch(`${file}?${RELEASE}`, { cache: "reload" });
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  // A copy, because a response that came by a redirect cannot answer a navigation.
  const copy = new Response(await response.blob());
  await (await caches.open(CACHE)).put(file, copy);
}

addEventListener("install", (event) => {
  // An open page is one file and needs nothing more, so taking over at once disturbs no game.
  event.waitUntil(Promise.all(FILES.map(keep)).then(() => skipWaiting()));
});

addEventListener("activate", (event) => {
  const stale = (name) => name.startsWith(OURS) && name !== CACHE;
  event.waitUntil(
    caches
      .keys()
      .then((names) => Promise.all(names.filter(stale).map((name) => caches.delete(name))))
      .then(() => clients.claim()),
  );
});

// The message is a file's address. If that fails, as when offline, the next visit asks again.
addEventListener("message", (event) => {
  const file = fileAt(event.data, ON_DEMAND);
  if (file) event.waitUntil(kept(file).then((copy) => copy ?? keep(file)).catch(() => null));
});

addEventListener("fetch", (event) => {
  const file = fileAt(event.request.url, [...FILES, ...ON_DEMAND]);
  if (file) event.respondWith(kept(file).then((copy) => copy ?? fetch(event.request)));
});
