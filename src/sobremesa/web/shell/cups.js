// The house's clay cup: the logo, and the pictures for when something goes wrong.
import { art } from "./kit/dom.js";

const coffee = art`<g><ellipse cy="-44" rx="28" ry="6" fill="#f0dcb8"/>
  <ellipse cy="-43.5" rx="23" ry="4" fill="#5b3018"/></g>`;

const cup = (paint = "#d9583a", filled = true) => art`<g>
  <path d="M22-36c22-8 24 24-4 24" fill="none" stroke="${paint}" stroke-width="7"/>
  <path d="M-28-44h56c2 24-4 40-16 44h-24c-12-4-18-20-16-44z" fill="${paint}"/>
  <path d="M17-44h11c2 24-4 40-16 44H0c13-6 19-22 17-44z" fill="#35211a" opacity=".16"/>
  <path d="M-28-44h56v9a5.6 5.6 0 01-11.2 2 5.6 5.6 0 01-11.2 1 5.6 5.6 0 01-11.2 0 5.6 5.6 0 01-11.2-1A5.6 5.6 0 01-28-35z" fill="#fffaef"/>
  ${filled && coffee}
  <path d="M0-20v0m-4 4v0m8 0v0m-4 4v0" stroke="#fffaef" stroke-width="4.5" stroke-linecap="round"/>
  <path d="M0-16v0m-14-2v0m28 0v0" stroke="#f4b63f" stroke-width="4" stroke-linecap="round"/>
</g>`;

const saucer = art`<g><path d="M-42-3h84c-4 7-14 10-24 10h-36c-10 0-20-3-24-10z" fill="#278a80"/>
  <path d="M-41-3h82" stroke="#4fb3a6" stroke-width="3" stroke-linecap="round"/></g>`;

/** @param {string} d */
const line = (d) => art`<path class="shell-steam" d="${d}"/>`;

/** @param {number} x @param {number} y @param {unknown} things @param {string} [more] */
const at = (x, y, things, more = "") =>
  art`<g transform="translate(${x} ${y}) ${more}">${things}</g>`;

const card = art`<rect x="-21" y="-62" width="42" height="62" rx="5" fill="#fffaef" stroke="#c9a876" stroke-width="1.5"/>`;
const heart = art`<path d="M0-30c-20-12-10-28 0-17 10-11 20 5 0 17z" fill="#e5688a"/>`;
const arc = ["#d9583a", "#f4b63f", "#278a80"].map((paint, band) => {
  const radius = 14 - band * 4.2;
  return art`<path d="M${-radius}-35a1 1 0 01${2 * radius} 0" fill="none" stroke="${paint}" stroke-width="4"/>`;
});
const sparkle = art`<path d="M0-9q1 8 9 9-8 1-9 9-1-8-9-9 8-1 9-9z" fill="#f4b63f"/>`;
const served = [saucer, at(0, -3, cup())];

const SCENES = {
  logo: [
    at(66, 98, [card, heart], "rotate(-24) translate(0 -12)"),
    at(94, 98, [card, arc], "rotate(24) translate(0 -12)"),
    at(80, 113, served),
    line("M80 50c-10-10 10-16 0-28"),
  ],
  lost: [at(80, 113, served), line("M68 20c2-17 28-14 25 2-2 9-13 8-13 20M80 53v0")],
  cleared: [
    at(80, 65, cup("#3566b5", false), "scale(1 -1)"),
    at(80, 113, saucer),
    at(36, 56, sparkle),
    at(124, 44, sparkle, "scale(1.4)"),
    at(58, 34, sparkle, "scale(.7)"),
  ],
  full: [
    at(80, 113, served),
    at(77, 82, cup("#3566b5"), "rotate(-8) scale(-.88 .88)"),
    at(76, 54, cup("#e9a228"), "rotate(9) scale(.76)"),
  ],
  cut: [
    at(36, 120, cup(), "scale(-.72 .72)"),
    at(124, 120, cup("#3566b5"), "scale(.72)"),
    line("M36 78c-4-40 28-10 34-38M124 78c4-40-28-10-34-38M80 26v-9M68 26l-5-6M92 26l5-6"),
  ],
};

/** @typedef {keyof typeof SCENES} Scene */

/** @param {Scene} scene */
export function cups(scene) {
  return art`<svg class="shell-cups" viewBox="0 0 160 120" aria-hidden="true">${SCENES[scene]}</svg>`;
}
