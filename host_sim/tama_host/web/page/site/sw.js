// The site's service worker. It keeps one whole build, so that the page opens with no network.
// The pet is in the browser's storage, which this never touches.

const BUILD = "{build}"; // site.py fills these in, so each new build has a new worker
const FILES = "{files}".split(" ");

const worker = /** @type {any} */ (self);
const { scope } = worker.registration;
const CACHE = `tama ${scope} ${BUILD}`; // other sites may share the origin

async function fill() {
  const cache = await caches.open(CACHE);
  for (const file of FILES) {
    const response = await fetch(`${file}?${BUILD}`); // no cache on the way has this address
    if (!response.ok) throw new Error(`${file} is missing`);
    // A host may redirect index.html, and a browser refuses a redirected response for a page.
    await cache.put(file, new Response(await response.blob(), response));
  }
  await worker.skipWaiting();
}

async function takeOver() {
  for (const name of await caches.keys()) {
    if (name.startsWith(`tama ${scope} `) && name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(fill());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(takeOver());
worker.onfetch = (/** @type {any} */ event) => {
  const [address] = event.request.url.split(/[?#]/);
  const file = address === scope ? "index.html" : FILES.find((each) => address === scope + each);
  if (!file) return;
  const kept = caches.match(file, { cacheName: CACHE, ignoreVary: true });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
};
