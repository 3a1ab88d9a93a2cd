// Downloads a release into Cache Storage, from where `service-worker.js` serves it.
//
// A file's path fixes its content, so releases share one cache. A release counts only once its list
// is stored, which happens after its last file: as CURRENT, or as NEXT until it may take over.
import { build } from "../shell/upgrade.js";
import { change, inSite, NAME, site, state } from "./state.js";

const [CURRENT, NEXT] = ["current.json", "next.json"];
const SERVICE_WORKER = "service-worker.js";
const AT_ONCE = 6;
const RETRY_MS = 5000;
const STALL_MS = 30_000;
const BYTES_BETWEEN_REDRAWS = 100_000;

/** @typedef {{ path: string, size: number, sha256: string, type: string }} File */
/** @typedef {{ build: string, policy: string, files: File[] }} Release */

/** Null where the browser keeps nothing for offline use, as over plain HTTP. */
const opened = (async () => (navigator.serviceWorker ? caches.open(NAME) : null))().catch(
  () => null,
);

let onTap = () => {};
let mayDownload = !(/** @type {any} */ (navigator).connection?.saveData);

/** A tap that starts a game asks for the first download, and never for an update. */
export function allowFirstDownload() {
  if (state.download?.stage === "held" && !state.offline) allowDownload();
}

export function allowDownload() {
  mayDownload = true;
  onTap();
}

/** Resolves once Python can be started without waiting for the network. */
export async function install() {
  const cache = await opened;
  const willBeServed = startServiceWorker();
  if (cache && (await isWhole(cache, await stored(CURRENT)))) {
    willBeServed.then((yes) => change({ offline: yes ? "ready" : "impossible" }));
    return;
  }
  let keeper = (await willBeServed) ? cache : null;
  await permission(site.size);
  for (;;) {
    try {
      const release = await latest();
      await download(release, keeper);
      await keeper?.put(CURRENT, Response.json(release));
      if (keeper && release.build !== build) location.reload();
      return change({ offline: keeper ? "ready" : "impossible", download: null });
    } catch (error) {
      if (keeper && error instanceof DOMException && error.name === "QuotaExceededError") {
        // Half a release is of no use, and takes the room that the games need.
        await caches.delete(NAME);
        keeper = null;
      } else await waitToRetry();
    }
  }
}

/** Fetches a new release, if there is one. A failure changes nothing, and the next look resumes. */
export async function lookForUpdate() {
  const cache = await opened;
  if (!cache || state.offline !== "ready" || state.download || state.isStopped) return;
  try {
    const [release, current] = await Promise.all([latest(), stored(CURRENT)]);
    if (release.build === current?.build) await cache.delete(NEXT);
    else {
      await download(release, cache);
      await cache.put(NEXT, Response.json(release));
    }
    change({ hasUpdate: release.build !== current?.build });
    await keepOnly(cache, [release, await stored(CURRENT)]);
  } catch {
    // No network is the usual case here.
  }
  change({ download: null });
}

/** Makes the next page that loads use a release that is waiting. Gives whether there was one. */
export async function switchRelease() {
  const [cache, next] = await Promise.all([opened, stored(NEXT)]);
  if (!cache || !(await isWhole(cache, next))) return false;
  try {
    await cache.put(CURRENT, Response.json(next));
    return await cache.delete(NEXT);
  } catch {
    return false;
  }
}

/** Until ours has claimed the page, a service worker from higher up the host may control it. */
export const isServed = () =>
  navigator.serviceWorker?.controller?.scriptURL === inSite(SERVICE_WORKER);

/** Whether it will answer this page's requests, and the next visit's. */
async function startServiceWorker() {
  const workers = navigator.serviceWorker;
  try {
    if (isServed()) return true;
    const claimed = new Promise((resolve) =>
      workers.addEventListener("controllerchange", () => isServed() && resolve(null)),
    );
    // One that is active already was bypassed by a forced reload, and will not claim this page.
    const { active, installing } = await workers.register(SERVICE_WORKER);
    const failed = new Promise((_, reject) =>
      installing?.addEventListener(
        "statechange",
        () => installing.state === "redundant" && reject(),
      ),
    );
    if (!active) await Promise.race([claimed, failed]);
    return true;
  } catch {
    return false;
  }
}

/** @returns {Promise<Release>} */
async function latest() {
  const signal = AbortSignal.timeout(STALL_MS);
  return (await fetch("release.json", { cache: "no-cache", signal })).json();
}

/** @param {string} slot @returns {Promise<Release | undefined>} */
const stored = async (slot) => (await (await opened)?.match(slot))?.json();

/** @param {Cache | null} cache @param {Release} release */
async function missing(cache, { files }) {
  const held = new Set((await cache?.keys())?.map(({ url }) => url));
  return files.filter(({ path }) => !held.has(inSite(path)));
}

/** @param {Cache} cache @param {Release | undefined} release */
const isWhole = async (cache, release) => !!release && !(await missing(cache, release)).length;

/** @param {Cache} cache @param {(Release | undefined)[]} releases */
async function keepOnly(cache, releases) {
  const paths = releases.flatMap((release) => release?.files.map(({ path }) => path) ?? []);
  const wanted = new Set([CURRENT, NEXT, ...paths].map(inSite));
  for (const key of await cache.keys()) if (!wanted.has(key.url)) await cache.delete(key);
}

/** A browser that saves data downloads nothing before a tap. @param {number} size */
async function permission(size) {
  if (mayDownload) return;
  change({ download: { stage: "held", done: 0, size } });
  await new Promise((resolve) => (onTap = () => resolve(null)));
}

/**
 * With no cache, it only fills the browser's own, so that there is progress to show.
 * @param {Release} release @param {Cache | null} cache
 */
async function download(release, cache) {
  const files = await missing(cache, release);
  const size = files.reduce((sum, file) => sum + file.size, 0);
  if (size) await permission(size);
  let [done, shown] = [0, 0];
  change({ download: { stage: "running", done, size } });

  /** @param {number} bytes */
  function count(bytes) {
    done += bytes;
    if (done - shown < BYTES_BETWEEN_REDRAWS) return;
    shown = done;
    change({ download: { stage: "running", done, size } });
  }

  async function takeFiles() {
    for (let file = files.shift(); file; file = files.shift()) {
      const content = await fetchWhole(file, count, Boolean(cache));
      const headers = { "Content-Type": file.type, "Content-Security-Policy": release.policy };
      await cache?.put(file.path, new Response(content, { headers }));
    }
  }

  const results = await Promise.allSettled(Array.from({ length: AT_ONCE }, takeFiles));
  for (const result of results) if (result.status === "rejected") throw result.reason;
}

/** @param {File} file @param {(bytes: number) => void} count @param {boolean} isToBeKept */
async function fetchWhole({ path, sha256 }, count, isToBeKept) {
  const stall = new AbortController();
  const giveUpLater = () => setTimeout(() => stall.abort(), STALL_MS);
  let timer = giveUpLater();
  // A wrong copy in the browser's own cache would fail every try.
  const cache = isToBeKept ? "no-store" : "default";
  const response = await fetch(path, { cache, signal: stall.signal });
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, out) {
      clearTimeout(timer);
      timer = giveUpLater();
      count(chunk.length);
      out.enqueue(chunk);
    },
  });
  const content = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
  clearTimeout(timer);
  if (isToBeKept && (await digest(content)) !== sha256) throw new Error(`${path} is damaged`);
  return content;
}

/** @param {ArrayBuffer} content */
async function digest(content) {
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function waitToRetry() {
  change({ download: { stage: "cut", done: 0, size: 0 } });
  return new Promise((resolve) => {
    addEventListener("online", resolve, { once: true });
    setTimeout(resolve, RETRY_MS);
  });
}
