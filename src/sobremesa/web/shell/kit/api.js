import { hasString, t, words } from "./i18n.js";
import { isPocket, pocket } from "./pocket.js";

const PATIENCE_MS = 20_000;

/** The server's refusal, or `offline` when it could not be reached. */
export class Refusal extends Error {
  /** @param {{ code: string, message?: string, words?: Record<string, string> }} body */
  constructor(body) {
    super(body.message ?? body.code);
    this.code = body.code;
    this.words = body.words;
  }
}

/**
 * Calls the HTTP API, and gives its JSON or throws a `Refusal`.
 * @param {string} method
 * @param {string} path Below `api/`.
 * @param {{ body?: object, token?: string }} [parts] A Blob goes as it is, all else as JSON.
 * @returns {Promise<any>}
 */
export function request(method, path, { body, token } = {}) {
  const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
  const isJson = body && !(body instanceof Blob);
  if (isJson) headers.set("Content-Type", "application/json");
  const parts = { method, headers, body: isJson ? JSON.stringify(body) : body };
  return call(path, parts, (response) => (response.status === 204 ? null : response.json()));
}

/**
 * Gets a file from the HTTP API, or throws a `Refusal`. One that is made from a body has no `url`.
 * @param {string} path @param {object} [body] @returns {Promise<{ content: Blob, url?: string }>}
 */
export const requestFile = (path, body) =>
  call(path, body ? { method: "POST", body: JSON.stringify(body) } : {}, async (response) => ({
    content: await response.blob(),
    url: body ? undefined : response.url,
  }));

/** @param {string} path @param {RequestInit} parts @param {(response: Response) => any} read */
async function call(path, parts, read) {
  let response;
  let answer;
  try {
    const signal = AbortSignal.timeout?.(PATIENCE_MS);
    response = await (isPocket
      ? pocket.answer(path, parts)
      : fetch(`api/${path}`, { ...parts, cache: "no-store", signal }));
    answer = await (response.ok ? read(response) : response.json());
  } catch {
    throw new Refusal({ code: response?.status === 413 ? "too_large" : "offline" });
  }
  if (!response.ok) throw new Refusal(answer);
  return answer;
}

/**
 * A refusal in the player's language. Any other error is a bug, and is thrown on.
 * @param {unknown} error
 */
export function explain(error) {
  if (!(error instanceof Refusal)) throw error;
  if (error.words) return words(error.words);
  const key = `shell.refusal.${error.code}`;
  return t(hasString(key) ? key : "shell.refusal.unknown");
}
