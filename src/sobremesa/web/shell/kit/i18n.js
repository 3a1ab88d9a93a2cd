import { redraw } from "./redraw.js";
import { recall, remember } from "./storage.js";

const page = document.documentElement;

/** The first is the default. */
export const languages = String(page.dataset.languages).split(",");

let current =
  [recall("language", ""), ...navigator.languages]
    .flatMap((tag) => [tag, tag.split("-")[0]])
    .find((tag) => languages.includes(tag)) ?? languages[0];
let wanted = current;
page.lang = current;

/** @type {Set<string>} */
const files = new Set();
/** Keyed like `<language>.shell.menu.title`. @type {Map<string, string>} */
const strings = new Map();
/** @type {Set<string>} */
const loaded = new Set();
/** @type {(() => void)[]} */
const listeners = [];

export const language = () => current;

/** Makes the keys of `languages/<language>/<file>.json` known to `t`. @param {string} file */
export async function loadStrings(file) {
  files.add(file);
  await Promise.all([...new Set([current, wanted])].map((tag) => load(tag, file)));
}

/** @param {string} tag */
export async function setLanguage(tag) {
  wanted = tag;
  await Promise.all([...files].map((file) => load(tag, file)));
  if (wanted !== tag) return;
  current = tag;
  page.lang = tag;
  remember("language", tag);
  for (const listener of listeners) listener();
  redraw();
}

/** @param {() => void} listener */
export const onLanguageChange = (listener) => listeners.push(listener);

/** @param {string} tag @param {string} file */
async function load(tag, file) {
  const prefix = `${tag}.${file}`;
  if (loaded.has(prefix)) return;
  const response = await fetch(new URL(`../../languages/${tag}/${file}.json`, import.meta.url));
  flatten(tag, await response.json());
  loaded.add(prefix);
}

/** @param {string} key @param {string | object} value */
function flatten(key, value) {
  if (typeof value === "string") strings.set(key, withNoBreaks(value));
  else for (const [name, inner] of Object.entries(value)) flatten(`${key}.${name}`, inner);
}

/** @param {string} key */
export const hasString = (key) => strings.has(`${current}.${key}`);

/**
 * The words for a key, with each `{name}` filled in. `count` picks among `one`, `other`, etc.
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function t(key, values = {}) {
  const path = `${current}.${key}`;
  const text =
    strings.get(path) ??
    strings.get(`${path}.${new Intl.PluralRules(current).select(Number(values.count))}`) ??
    strings.get(`${path}.other`);
  if (text === undefined) console.error(`Missing string: ${path}`);
  return (text ?? key).replace(/\{(\w+)\}/g, (_, name) => isolate(String(values[name])));
}

/** Keeps a right-to-left name from reordering the sentence round it. @param {string} text */
function isolate(text) {
  return /[\u0590-\u08ff\u202a-\u202e]/.test(text) ? `\u2068${text}\u2069` : text;
}

/** A text from the server, which has one language or several. @param {Record<string, string>} text */
export function words(text) {
  const tag = [current, "und", ...languages].find((each) => each in text);
  return tag === "und" ? text.und : withNoBreaks(tag ? text[tag] : (Object.values(text)[0] ?? ""));
}

/** French has a space before some marks, and a line must not break there. @param {string} text */
function withNoBreaks(text) {
  return text.replace(/ ([?!:;»])/g, "\u00a0$1").replaceAll("« ", "«\u00a0");
}

/** "3 de mayo de 2027". @param {number} date In ms since 1970. */
export function longDate(date) {
  return new Intl.DateTimeFormat(current, { dateStyle: "long" }).format(date);
}

/** "Ana, Leo y Sol". @param {string[]} items */
export function listOf(items) {
  return new Intl.ListFormat(current).format(items.map(isolate));
}
