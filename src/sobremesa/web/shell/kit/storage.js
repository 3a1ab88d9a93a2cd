// The device's memory. Where the browser forbids it or it is full, values last as long as the page.

const PREFIX = "sobremesa.";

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
