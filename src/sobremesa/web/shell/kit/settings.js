import { redraw } from "./redraw.js";
import { recall, remember } from "./storage.js";

/** @typedef {{ dark: boolean, calm: boolean, muted: boolean }} Settings */

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const prefersCalm = matchMedia("(prefers-reduced-motion: reduce)");

/** What the player chose, or else what the device prefers. `calm` is reduced motion. */
export const settings = { dark: false, calm: false, muted: false };

/** @param {Partial<Settings>} choice */
export function choose(choice) {
  remember("settings", { ...recall("settings", {}), ...choice });
  apply();
}

function apply() {
  const preferred = { dark: prefersDark.matches, calm: prefersCalm.matches };
  Object.assign(settings, preferred, recall("settings", {}));
  document.documentElement.dataset.theme = settings.dark ? "dark" : "light";
  document.documentElement.dataset.motion = settings.calm ? "reduced" : "full";
  const paper = getComputedStyle(document.documentElement).getPropertyValue("--paper");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", paper);
  redraw();
}

prefersDark.addEventListener("change", apply);
prefersCalm.addEventListener("change", apply);
apply();
