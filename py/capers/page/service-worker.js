// Serves the site from a cache. The builder puts RELEASE and FILES in front of this file.

// Other apps, and other copies of this one, share the origin's caches.
const OURS = `capybara-capers:${registration.scope} `;
const CACHE = OURS + RELEASE;

addEventListener("install", (event) => {
  // The query gets past a host's own cache, which may still hold the last release.
  const keep = async (cache, file) => {
    const response = await fetch(`${file}?${RELEASE}`, { cache: "reload" });
    if (!response.ok) throw new Error(`${file}: ${response.status}`);
    // A copy, because a response that came by a redirect cannot answer a navigation.
    await cache.put(file, new Response(await response.blob()));
  };
  event.waitUntil(
    caches
      .open(CACHE)
      .then((cache) => Promise.all(FILES.map((file) => keep(cache, file))))
      // An open page is one file and needs nothing more, so taking over disturbs no game.
      .then(() => skipWaiting()),
  );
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

addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  const file = address.slice(registration.scope.length) || "index.html";
  if (address.startsWith(registration.scope) && FILES.includes(file)) {
    event.respondWith(
      caches.match(file, { cacheName: CACHE }).then((kept) => kept ?? fetch(event.request)),
    );
  }
});
