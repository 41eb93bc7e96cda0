// This service worker keeps a whole version of the page, so that it opens with no network.
//
// A new version is fetched in the background, and is used from the next time that the page opens. A running game has
// loaded all that it needs, so it is never disturbed.

declare const self: ServiceWorkerGlobalScope;
/** The bundler supplies the page's files, and a hash of them all. */
declare const FILES: string[];
declare const VERSION: string;

// Several copies of the game may be published on one host.
const prefix = `minowell ${self.registration.scope} `;

async function keepVersion(): Promise<void> {
  const cache = await caches.open(prefix + VERSION);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  await self.skipWaiting();
}

/** The version before this one stays, for a page that is in the middle of loading it. */
async function dropOldVersions(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== prefix + VERSION);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
}

async function answer(request: Request): Promise<Response> {
  const cache = await caches.open(prefix + VERSION);
  const address = request.url.replace(/\/index\.html(?=$|[?#])/, "/");
  return (await cache.match(address, { ignoreSearch: true })) ?? (await caches.match(request)) ?? fetch(request);
}

self.addEventListener("install", (event) => {
  event.waitUntil(keepVersion());
});
self.addEventListener("activate", (event) => {
  event.waitUntil(dropOldVersions());
});
self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});

export {};
