// The hosted site only: keep a copy for offline use, and say when a new release has arrived.

const siteTop = new URL(".", document.querySelector("[rel=manifest]").href);

// Version 1.1 gave each language's folder a worker of its own. Once the site's worker is up to
// date, and so holds this language too, that one and its cache can go.
async function removeFormerWorker(site) {
  const former = await navigator.serviceWorker.getRegistration();
  if (former.scope === site.scope || site.installing || site.waiting || !site.active) return;
  await former.unregister();
  const names = (await caches.keys()).filter((name) => name.startsWith(`capybara-capers:${former.scope} `));
  await Promise.all(names.map((name) => caches.delete(name)));
}

// The worker keeps every language's page, but the single file only of those that are opened.
const keepSingleFile = () => navigator.serviceWorker.controller?.postMessage(byId("one-file").href);

whenLoaded(async () => {
  try {
    const worker = navigator.serviceWorker;
    let isInstalled = Boolean(worker.controller);
    keepSingleFile();
    worker.addEventListener("controllerchange", () => {
      if (isInstalled) byId("new-release").hidden = false;
      isInstalled = true;
      keepSingleFile();
    });
    const site = await worker.register(siteTop + "service-worker.js", { updateViaCache: "none" });
    // An installed app can stay open for weeks without ever loading a page.
    const lookForRelease = () => document.hidden || site.update().then(removeFormerWorker).catch(() => null);
    document.addEventListener("visibilitychange", lookForRelease);
    lookForRelease();
  } catch {
    // Private windows and frames may refuse; the page works without it.
  }
});
byId("new-release").onclick = () => location.reload();

// A download link goes past the service worker, and so fails offline. A fetch does not.
byId("one-file").onclick = async (event) => {
  const file = event.currentTarget.getAttribute("href");
  event.preventDefault();
  saveFile(file, await (await fetch(file)).blob());
};
