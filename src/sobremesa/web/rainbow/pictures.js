import { h } from "../shell/kit/dom.js";

export const SPRITES = {
  bands: new URL("./art/bands.svg", import.meta.url).href,
  sky: new URL("./art/sky.svg", import.meta.url).href,
  treasures: new URL("./art/treasures.svg", import.meta.url).href,
};

/**
 * A drawing that screen readers skip.
 * @param {string} name A symbol of the sprite.
 * @param {import("../shell/kit/dom.js").Props} [props]
 * @param {keyof typeof SPRITES} [sprite]
 */
export function picture(name, props, sprite = "sky") {
  const all = { "aria-hidden": true, "data-picture": name, ...props };
  return h("svg.rb-picture", all, h("use", { href: `${SPRITES[sprite]}#${name}` }));
}

/** @template T @param {number} count @param {(index: number) => T} draw */
export const repeat = (count, draw) => Array.from({ length: count }, (_, index) => draw(index));
