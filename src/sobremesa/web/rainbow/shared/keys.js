// Each seat's keys: one for its pad, and the one above it for the button beside the pad.
/** @import { Me, RainbowTable } from "../types.js" */
/** @import { Control } from "./presses.js" */
import { h } from "../../shell/kit/dom.js";
import { land, lift } from "./presses.js";
import { isInARow } from "./sides.js";

/** These lie in the same places on QWERTY, QWERTZ and AZERTY. @type {Record<number, string[]>} */
const KEYS = { 2: ["SE", "LO"], 3: ["SE", "GT", "LO"], 4: ["SE", "FT", "JU", "LO"] };

/** What each key last stood for. @type {Map<string, Control>} */
const controls = new Map();
/** @type {HTMLElement | undefined} */
let screen;

/** @param {HTMLElement} root */
export function listenForKeys(root) {
  screen = root;
}

/** @param {RainbowTable} table @param {Me} me */
export const keysOf = ({ connections }, me) => KEYS[connections.length][connections.indexOf(me)];

/** The props of a button that a key presses too. @param {string} key @param {Control} control */
export function shortcut(key, control) {
  controls.set(key, control);
  return { "aria-keyshortcuts": key };
}

/** @param {string} key */
export const keycap = (key) => isInARow() && h("kbd.rb-key", { "aria-hidden": true }, key);

addEventListener("keydown", (press) => {
  const key = press.key?.toUpperCase();
  const control = controls.get(key);
  if (!control || press.repeat || press.ctrlKey || press.metaKey || press.altKey) return;
  const isOnScreen = screen?.querySelector(`[aria-keyshortcuts="${key}"]`);
  if (isOnScreen && !document.querySelector("dialog[open]")) land(key, control, press);
});

addEventListener("keyup", (release) => lift(release.key?.toUpperCase(), release));
