// One card, written on the card itself. Each key that is pressed is saved in the deck.
/** @import { Typing, UndoStack } from "./parts.js" */
/** @import { Deck, DeckCard } from "./types.js" */
import { openCard, proseSize } from "../race/cards.js";
import { announce } from "../shell/kit/announce.js";
import { button, field, toggle } from "../shell/kit/controls.js";
import { h } from "../shell/kit/dom.js";
import { t } from "../shell/kit/i18n.js";
import { icon } from "../shell/kit/icons.js";
import { redraw } from "../shell/kit/redraw.js";
import { openSheet } from "../shell/kit/sheet.js";
import { toast } from "../shell/kit/toast.js";
import { hasRoom } from "./adding.js";
import { nameOfSuit, SUITS, suitOf, suitPicture } from "./faces.js";
import { decks } from "./kept.js";
import LIMITS from "./limits.json" with { type: "json" };
import { chip, group, lengthNotice, visible } from "./parts.js";

const KINDS = ["question", "challenge", "instruction"];
const MOST_OWN_CATEGORIES = 8;
const USUAL_VALUES = 9;
/** Own cards go first on the highest value. */
const LIKELIEST_VALUE = 5;

/**
 * @param {Deck} opened
 * @param {number} place In the deck. One past its end is a new card.
 * @param {{ colours: Record<string, string>, undo: UndoStack, onClose: () => void }} screen
 */
export function openCardEditor(opened, place, { colours, undo, onClose }) {
  const deck = () => decks.find(opened.id) ?? opened;
  const isNew = place === opened.cards.length;
  if (isNew && !hasRoom(opened.cards)) {
    toast(t("studio.add.tooMany", { count: LIMITS.cards }));
    return onClose();
  }
  /** @type {DeckCard} */
  let card = isNew ? likeTheLast(opened) : opened.cards[place];
  /** As the deck has it. A new card is not there until it has words. @type {DeckCard | undefined} */
  let saved = opened.cards[place];
  let ownCategories = categoriesIn(opened);
  const firstText = card.text;
  let namesCategory = false;
  let showsAllValues = (card.value ?? 0) > USUAL_VALUES;
  /** @type {HTMLElement | undefined} */
  let textarea;

  /** Another tab, or a file being read, may have moved the card. One past the end if it is not there. */
  function placeNow() {
    const { cards } = deck();
    if (!saved) return cards.length;
    const json = JSON.stringify(saved);
    if (JSON.stringify(cards[place]) === json) return place;
    const found = cards.findIndex((other) => JSON.stringify(other) === json);
    return found < 0 ? cards.length : found;
  }

  /** @param {Partial<DeckCard>} change */
  function edit(change) {
    card = { ...card, ...change };
    place = placeNow();
    const cards = [...deck().cards];
    // A card that is emptied keeps its words until it has others: only "Delete" removes it.
    const text = visible(card.text) || (isNew ? "" : firstText);
    const category = visible(card.category ?? "") || null;
    saved = text ? { ...card, text, category } : undefined;
    cards.splice(place, 1, ...(saved ? [saved] : []));
    decks.change(deck(), { cards });
  }

  function next() {
    if (saved && hasRoom(deck().cards)) {
      [place, saved] = [deck().cards.length, undefined];
      announce(t("race.own.count", { count: place }));
      [card, ownCategories, namesCategory] = [likeTheLast(deck()), categoriesIn(deck()), false];
    } else if (saved) toast(t("studio.add.tooMany", { count: LIMITS.cards }));
    redraw();
    textarea?.focus();
  }

  function remove() {
    const gone = saved ?? card;
    place = placeNow();
    decks.change(deck(), { cards: deck().cards.filter((_, at) => at !== place) });
    close();
    undo.offer(t("studio.removed", { name: gone.text }), () => {
      const now = deck().cards;
      decks.change(deck(), { cards: [...now.slice(0, place), gone, ...now.slice(place)] });
    });
  }

  function paper() {
    const words = h("textarea.prose.studio-words", {
      class: proseSize(card.text),
      "aria-label": t("studio.card.text"),
      placeholder: t("studio.card.example"),
      dir: "auto",
      rows: 4,
      maxlength: LIMITS.text,
      value: card.text,
      oninput: (/** @type {Typing} */ { target }) => edit({ text: target.value }),
      ref(/** @type {HTMLElement} */ element) {
        textarea = element;
      },
    });
    return openCard(asDealt(card, deck().boxed, colours), words);
  }

  function values() {
    const top = showsAllValues ? LIMITS.value : USUAL_VALUES;
    const numbers = Array.from({ length: top }, (_, below) => below + 1);
    function showAll() {
      showsAllValues = true;
      redraw();
    }
    return group(
      t("studio.card.value"),
      "studio-values",
      numbers.map((value) => chip(value, card.value === value, () => edit({ value }))),
      !showsAllValues && chip(`${top + 1}+`, false, showAll, { "aria-pressed": null }),
      chip(nameOfSuit("wild"), card.value === null, () => edit({ value: null })),
    );
  }

  function categories() {
    const ours = [...SUITS, ...(deck().boxed ? [] : ["wild"])].map(nameOfSuit);
    /** @param {string} category */
    function option(category) {
      const suit = suitOf({ text: "", category }, deck().boxed, colours);
      const isChosen = !namesCategory && card.category === category;
      function choose() {
        namesCategory = false;
        edit({ category: isChosen ? null : category });
      }
      const label = [suitPicture(suit), h("bdi", null, category)];
      return chip(label, isChosen, choose, { "data-suit": suit });
    }
    function nameOne() {
      namesCategory = true;
      redraw();
    }
    return [
      group(
        t("studio.card.category"),
        "studio-chips",
        [...new Set([...ownCategories, ...ours])].map(option),
        chip([icon("pencil"), t("studio.card.another")], namesCategory, nameOne),
      ),
      namesCategory &&
        field({
          label: t("studio.card.categoryName"),
          value: card.category ?? "",
          maxlength: LIMITS.name,
          oninput: (/** @type {Typing} */ { target }) => edit({ category: target.value }),
          ref: (/** @type {HTMLInputElement} */ input) => input.select(),
        }),
    ];
  }

  /** @param {string} kind */
  const kindOption = (kind) =>
    chip(t(`race.kind.${kind}`), card.kind === kind, () =>
      edit({ kind: card.kind === kind ? null : kind }),
    );

  const isRepeated = () =>
    !deck().boxed && deck().cards.filter(({ text }) => text === card.text.trim()).length > 1;

  const close = openSheet({
    class: "studio-sheet",
    title: () =>
      deck().boxed
        ? t("studio.card.numberOf", { number: place + 1, total: LIMITS.boxed })
        : t("studio.card.number", { number: place + 1 }),
    onClose,
    body: (close) => [
      paper(),
      lengthNotice(card.text),
      isRepeated() && h("p.notice", { role: "status" }, t("studio.card.repeated")),
      deck().boxed && values(),
      categories(),
      group(t("studio.card.kind"), "studio-chips", KINDS.map(kindOption)),
      toggle({
        label: t("studio.card.apart"),
        hint: t("studio.card.apartHint"),
        checked: card.apart !== false,
        onchange: (apart) => edit({ apart }),
      }),
      h(
        "div.pair.studio-actions",
        null,
        isNew
          ? button([icon("plus"), t("studio.card.next")], next)
          : button([icon("trash"), t("studio.delete")], remove),
        button(t("race.ready"), close, { class: "primary" }),
      ),
    ],
  });
  if (isNew) textarea?.focus();
}

/** Cards are mostly entered in runs of one category and value. @param {Deck} deck @returns {DeckCard} */
function likeTheLast({ cards, boxed }) {
  const { category = null, kind = null, value = 1 } = cards.at(-1) ?? {};
  return { text: "", category, kind, ...(boxed && { value }) };
}

/** The latest to be used. @param {Deck} deck */
function categoriesIn({ cards }) {
  const ours = [...SUITS, "wild"].map(nameOfSuit);
  const used = new Set(cards.flatMap(({ category }) => category ?? []));
  return [...used].filter((name) => !ours.includes(name)).slice(-MOST_OWN_CATEGORIES);
}

/** @param {DeckCard} card @param {boolean} boxed @param {Record<string, string>} colours */
function asDealt(card, boxed, colours) {
  const suit = suitOf(card, boxed, colours);
  const isWild = suit === "wild";
  return {
    id: 0,
    prompt: "",
    text: { und: "" },
    value: isWild ? null : boxed ? card.value || null : LIKELIEST_VALUE,
    category: isWild ? null : suit,
    kind: card.kind ?? null,
    label: card.category || (isWild ? null : t("studio.card.anyCategory")),
  };
}
