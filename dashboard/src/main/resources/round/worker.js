// Lets the round open without a signal. It keeps the page and its files, and never a stop or a report.

const PAGE = "/round";
const KEPT = "waybill-round";
const FILES = /^\/(round\/files|assets)\//;
const PATIENCE_MS = 4000;

// All or nothing, so that the page that is kept never lacks a file. A log-in page is neither.
async function keep(page) {
  if (!page.ok || page.redirected) return;
  const html = await page.clone().text();
  const paths = [...html.matchAll(/(?:href|src)="([^"]+)"/g)].map(([, path]) => path).filter((path) => FILES.test(path));
  const files = await Promise.all(paths.map((path) => fetch(path, { redirect: "error" })));
  if (!files.every((file) => file.ok)) return;
  const cache = await caches.open(KEPT);
  await Promise.all(paths.map((path, index) => cache.put(path, files[index])));
  await cache.put(PAGE, page);
  for (const old of await cache.keys()) {
    if (![PAGE, ...paths].includes(new URL(old.url).pathname)) await cache.delete(old);
  }
}

// A weak signal is worse than none: the request hangs.
async function freshOrKept(fresh, path) {
  const kept = await caches.match(path, { ignoreVary: true });
  if (!kept) return fresh;
  const late = new Promise((done) => setTimeout(done, PATIENCE_MS, kept));
  return Promise.race([fresh.then((reply) => (reply.status >= 500 ? kept : reply)).catch(() => kept), late]);
}

self.addEventListener("install", (event) => event.waitUntil(fetch(PAGE).then(keep).then(() => self.skipWaiting())));

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const { pathname } = new URL(event.request.url);
  if (event.request.method !== "GET" || !(pathname === PAGE || FILES.test(pathname))) return;
  const fresh = fetch(event.request);
  if (pathname === PAGE) event.waitUntil(fresh.then((page) => keep(page.clone())).catch(() => {}));
  event.respondWith(freshOrKept(fresh, pathname));
});
