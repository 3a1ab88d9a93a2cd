/** @import { Props } from "../shell/kit/dom.js" */
/** @import { Sign } from "./types.js" */
import { h } from "../shell/kit/dom.js";

export const SPRITE = new URL("./art.svg", import.meta.url).href;

/** One of the sprite's drawings, sized by CSS. @param {string} name @param {Props} [props] */
export function picture(name, props) {
  return h("svg.picture", { "aria-hidden": true, ...props }, drawing(name));
}

/** The same, inside another drawing. @param {string} name @param {Props} [props] */
export function drawing(name, props) {
  return h("use", { href: `${SPRITE}#${name}`, ...props });
}

/** @param {number} move */
export const signed = (move) => `${move < 0 ? "−" : "+"}${Math.abs(move)}`;

/**
 * A sign with its moves, 40 units wide around the origin.
 * @param {Sign} sign
 * @param {number} [heading] -1 turns an arrow to the west.
 */
export function signDrawing(sign, heading = 1) {
  const box = { x: -20, y: -20, width: 40, height: 40 };
  if (sign.kind === "stop") return drawing("sign-stop", box);
  if (sign.kind === "light") {
    return [drawing(sign.move > 0 ? "sign-go" : "sign-wait", box), moves(sign.move, 7.3, 5.3)];
  }
  return [
    drawing("sign-arrow", { ...box, transform: `scale(${heading} 1)` }),
    moves(sign.yes, -4.5 * heading, -1.5),
    moves(sign.no, -4.5 * heading, 12.5),
  ];
}

/** @param {number} move @param {number} x @param {number} y */
function moves(move, x, y) {
  // A set length keeps the figures on the sign, whatever the font and however long the move.
  const fit = { textLength: 19, lengthAdjust: "spacingAndGlyphs" };
  return h("text.sign-moves", { x, y, ...fit }, signed(move));
}

/** @param {Sign} sign @param {number} [heading] */
export function signPicture(sign, heading) {
  const props = { viewBox: "-20 -20 40 40", "aria-hidden": true };
  return h("svg.sign", props, signDrawing(sign, heading));
}

/** Any ALTO, wherever it stands. @type {Sign} */
export const STOP = { square: 0, kind: "stop" };

/** The sprite's own markup, for files that must stand alone. */
export async function spriteMarkup() {
  const response = await fetch(SPRITE);
  return response.text();
}
