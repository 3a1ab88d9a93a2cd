// The device's memory. Where the browser forbids it or it is full, values last as long as the page.
import { isPocket } from "./pocket.js";

// A pocket may share its origin with a server's page, and with other pockets.
const PREFIX = isPocket ? `sobremesa@${new URL(document.baseURI).pathname}#` : "sobremesa.";

/** @type {Map<string, string | null>} */
const unsaved = new Map();

/** @template T @param {string} key @param {T} fallback @returns {T} */
export function recall(key, fallback) {
  try {
    const json = unsaved.has(key) ? unsaved.get(key) : localStorage.getItem(PREFIX + key);
    return JSON.parse(json ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

function storedNames() {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

/** @returns {Record<string, unknown>} */
export function allRemembered() {
  const names = storedNames().filter((name) => name.startsWith(PREFIX));
  const keys = [...names.map((name) => name.slice(PREFIX.length)), ...unsaved.keys()];
  return Object.fromEntries(keys.map((key) => [key, recall(key, null)]));
}

/**
 * Null forgets the key. Returns whether the value will outlast the page.
 * @param {string} key @param {unknown} value
 */
export function remember(key, value) {
  const json = value == null ? null : JSON.stringify(value);
  try {
    if (json === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, json);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, json);
  }
  return !unsaved.has(key);
}
