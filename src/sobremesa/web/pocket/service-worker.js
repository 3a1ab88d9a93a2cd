// Serves the release that `releases.js` has stored. It is the same in every release, and is not
// bundled: it lies at the top of the site, which gives it the whole site as its scope.

const worker = /** @type {any} */ (globalThis);
const HOME = new URL(worker.registration.scope);
const CACHE = { cacheName: `sobremesa@${HOME.pathname}` };

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (/** @type {any} */ event) =>
  event.waitUntil(worker.clients.claim()),
);

worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { origin, pathname } = new URL(event.request.url);
  const isOwn = origin === HOME.origin && pathname.startsWith(HOME.pathname);
  const kept = isOwn && find(pathname.slice(HOME.pathname.length));
  if (kept) event.respondWith(kept.catch(() => null).then((it) => it ?? fetch(event.request)));
});

/** Null for what is never kept. @param {string} path @returns {Promise<Response | undefined> | null} */
function find(path) {
  const code = path.match(/^t\/(\w+)$/)?.[1];
  if (code) return Promise.resolve(Response.redirect(`${HOME}?t=${code}`));
  if (path === "" || path === "index.html") return fromRelease("page", "text/html");
  if (path === "manifest.webmanifest") return fromRelease("manifest", "application/manifest+json");
  return /^(assets|runtime)\//.test(path) ? copyOf(path) : null;
}

/**
 * Given the kept response itself, Chromium writes compiled code into it, and loses the whole file
 * if it is closed meanwhile.
 * @param {string} path
 */
async function copyOf(path) {
  const kept = await caches.match(HOME + path, CACHE);
  return kept && new Response(kept.body, kept);
}

/** @param {string} field @param {string} type */
async function fromRelease(field, type) {
  const release = await (await caches.match(`${HOME}current.json`, CACHE))?.json();
  const headers = { "Content-Type": `${type}; charset=utf-8` };
  return release && new Response(release[field], { headers });
}
