/** @import { Child, Props } from "../shell/kit/dom.js" */
/** @import { Card, Face } from "./types.js" */
import { h } from "../shell/kit/dom.js";
import { t, words } from "../shell/kit/i18n.js";
import { picture } from "./pictures.js";

const PICTURED_VALUES = 5;
const SMALLEST_TYPE_PERCENT = 64;

/** @param {Face} card */
export const suit = (card) => card.category ?? "wild";

/** @param {Face & { label?: string | null }} card */
export const suitName = (card) => card.label ?? t(`race.category.${suit(card)}`);

/** "4, Chispa". @param {Face} card */
export function cardName(card) {
  return card.value === null ? suitName(card) : `${card.value}, ${suitName(card)}`;
}

/** @param {Face} card */
function valuePicture({ category, value }) {
  if (category === null || value === null) return "wild";
  return value > PICTURED_VALUES ? "value-other" : `value-${value}`;
}

/** @param {Face} card */
function corners(card) {
  return [
    h("span.card-value", null, card.value ?? picture("any")),
    picture(valuePicture(card), { class: "card-picture" }),
  ];
}

/** A card as it lies on the pile. @param {Face & Partial<Card>} card @param {Props} [props] */
export function smallCard(card, props) {
  return h(
    "span.card",
    { "data-suit": suit(card), "aria-hidden": true, ...props },
    h(
      "span.card-face",
      null,
      corners(card),
      // The spaces keep the card's words apart for whoever picks it by voice.
      " ",
      h("span.card-band", null, picture(card.category ?? "any"), h("span", null, suitName(card))),
      " ",
      card.text && h("span.card-words", { dir: "auto" }, words(card.text)),
    ),
  );
}

/**
 * Phones' serifs differ by a fifth in width, so the type is measured, and reduced until it fits.
 * Words that never do are marked `data-cut`.
 */
const fitter = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    const box = /** @type {HTMLElement} */ (target);
    if (!box.isConnected) fitter.unobserve(box);
    box.removeAttribute("data-cut");
    let fits = false;
    for (let percent = 100; percent >= SMALLEST_TYPE_PERCENT && !fits; percent -= 6) {
      box.style.setProperty("--fit", `${percent / 100}`);
      fits = box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth;
    }
    box.toggleAttribute("data-cut", !fits);
  }
});

/** @param {Element} box */
const keepFitting = (box) => fitter.observe(box);

/** A card in one's hand, laid on its side so that its prompt can be read. @param {Card} card @param {Props} props */
export function heldCard(card, props) {
  const text = words(card.text);
  return h(
    "span.held-card",
    { "data-suit": suit(card), "aria-hidden": true, ...props },
    h("span.held-card-edge", null, corners(card), picture(card.category ?? "any")),
    " ",
    h("span.held-card-words", { key: text, dir: "auto", ref: keepFitting }, text),
  );
}

/** A card held up to be read. @param {Card} card @param {...Child} foot */
export function openCard(card, ...foot) {
  return h(
    "article.open-card",
    { "data-suit": suit(card), key: card.id },
    h(
      "div.open-card-head",
      null,
      corners(card),
      h(
        "p.open-card-suit",
        null,
        picture(card.category ?? "any"),
        h("b", { dir: "auto" }, suitName(card)),
        card.kind && h("span", null, t(`race.kind.${card.kind}`)),
      ),
    ),
    picture(`scene-${suit(card)}`, { class: "open-card-scene" }),
    prose(words(card.text)),
    foot,
  );
}

/** A prompt or a wish: set smaller when long, and scrolled if even that is not enough. @param {string} text */
export function prose(text) {
  return h("div.prose", { class: proseSize(text), tabindex: 0 }, h("p", { dir: "auto" }, text));
}

/** @param {string} text */
export const proseSize = ({ length }) => (length > 260 ? "long" : length > 105 && "medium");
