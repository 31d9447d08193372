// Caches one complete version of the site, so that the game starts quickly and works offline.
// `cargo xtask web` fills in the version and the list of files.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PREFIX = `tiltwing ${worker.registration.scope} `;
const CACHE = `${PREFIX}{{version}}`;
const FILES = "./ {{files}}".split(" ");

worker.addEventListener("install", (event) => {
  // The browser's HTTP cache may hold files of an older version, so every file is revalidated with
  // the server.
  const requests = FILES.map((file) => new Request(file, { cache: "no-cache" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
});

worker.addEventListener("message", () => worker.skipWaiting());

worker.addEventListener("activate", (event) => {
  const isOld = (/** @type {string} */ name) => name.startsWith(PREFIX) && name !== CACHE;
  event.waitUntil(
    caches
      .keys()
      .then((names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name)))),
  );
});

worker.addEventListener("fetch", (event) => {
  const kept = caches.match(event.request, { cacheName: CACHE, ignoreSearch: true });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});
