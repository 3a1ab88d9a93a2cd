import { announce } from "./announce.js";

const SHORTEST_MS = 3000;
const MS_PER_CHARACTER = 60;

/** Shows a line for a moment, and says it to a screen reader. @param {string} text */
export function toast(text) {
  document.querySelector(".toast")?.remove();
  const note = Object.assign(document.createElement("p"), {
    className: "toast",
    ariaHidden: "true",
  });
  note.append(text);
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(note);
  announce(text);
  setTimeout(() => note.remove(), SHORTEST_MS + text.length * MS_PER_CHARACTER);
}
