// Part of the service worker. An update deletes the old version's files, but a tab that is still on
// that version goes on asking for its pages' code and its engine. They are kept here until no such
// tab is left. Their names hold their hashes, so one version's file never answers for another's.
(() => {
  const { scope } = self.registration;
  const HASHED = `${scope}_app/immutable/`;
  const SPARE = `hence-old-tabs-${scope}`;

  async function keepSpares() {
    if (!self.registration.active) return;
    const spares = await caches.open(SPARE);
    for (const name of await caches.keys()) {
      if (name === SPARE || !name.endsWith(scope)) continue;
      const cache = await caches.open(name);
      for (const request of await cache.keys()) {
        if (request.url.startsWith(HASHED)) await spares.put(request, await cache.match(request));
      }
    }
  }

  async function dropSparesIfAlone() {
    const tabs = await self.clients.matchAll({ type: 'window' });
    const { installing, waiting } = self.registration;
    if (tabs.length === 1 && !installing && !waiting) await caches.delete(SPARE);
  }

  self.addEventListener('install', (event) => event.waitUntil(keepSpares()));

  self.addEventListener('message', (event) => {
    if (event.data?.type === 'PAGE_OPENED') event.waitUntil(dropSparesIfAlone());
  });

  self.addEventListener('fetch', (event) => {
    const { request } = event;
    if (!request.url.startsWith(HASHED)) return;
    const kept = caches.match(request, { ignoreVary: true });
    event.respondWith(kept.then((response) => response ?? fetch(request)));
  });
})();
