// What this pocket is, and how it is doing.
/** @import { Problem } from "./database.js" */
import { redraw } from "../shell/kit/redraw.js";
import { Database } from "./database.js";

const meta = document.querySelector("meta[name=sobremesa-pocket]");

/**
 * What `sobremesa site` wrote into the page. `size` is that of the whole download, in bytes.
 * @type {{ runtime: string, server: string | null, size: number }}
 */
export const site = JSON.parse(meta?.getAttribute("content") ?? "{}");

/** @param {string} path */
export const inSite = (path) => new URL(path, document.baseURI).href;

/** Of its database, its cache and its channel. Pockets at two paths of one host share nothing. */
export const NAME = `sobremesa@${new URL(document.baseURI).pathname}`;

export const database = new Database(NAME, crypto.getRandomValues(new Uint32Array(4)).join("-"));

export const state = {
  /** In bytes. `held` waits for a tap, and `cut` for a network. */
  download:
    /** @type {{ stage: "held" | "running" | "cut", done: number, size: number } | null} */ (null),
  /** Python answers. */
  isRunning: false,
  /** Null until it is known. */
  offline: /** @type {"ready" | "impossible" | null} */ (null),
  hasUpdate: false,
  /** Only a reload gets past the `problem`. */
  isStopped: false,
  problem: /** @type {Problem | "failed" | null} */ (null),
};

/** @param {Partial<typeof state>} changes */
export function change(changes) {
  Object.assign(state, changes);
  redraw();
}
