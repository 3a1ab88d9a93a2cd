/** @import { Added } from "./adding.js" */
/** @import { Typing } from "./parts.js" */
/** @import { Deck, DeckCard } from "./types.js" */
import { button, field, toggle } from "../shell/kit/controls.js";
import { h } from "../shell/kit/dom.js";
import { t } from "../shell/kit/i18n.js";
import { icon } from "../shell/kit/icons.js";
import { redraw } from "../shell/kit/redraw.js";
import { openSheet } from "../shell/kit/sheet.js";
import { addedNotice, cardAdder } from "./adding.js";
import { openCardEditor } from "./card-editor.js";
import { suitOf, suitPicture } from "./faces.js";
import { saveDeck } from "./files.js";
import { decks } from "./kept.js";
import LIMITS from "./limits.json" with { type: "json" };
import { longList } from "./long-list.js";
import { deckName, nameAndOptions, openScreen, unanswered, undoStack } from "./parts.js";
import { deckWatcher } from "./reports.js";

/** A deck that is shorter needs no search. */
const FEWEST_TO_SEARCH = 6;

/** @typedef {ReturnType<ReturnType<typeof deckWatcher>>} Report */

/**
 * @param {Deck} opened
 * @param {object} [how]
 * @param {Added} [how.added] What a file has just put in it.
 * @param {"card" | "lines"} [how.begin] For a new deck: the sheet for one card, or for many.
 * @param {(text: string, restore: () => unknown) => void} [how.onDelete] Without it, it cannot be deleted.
 * @param {() => void} [how.onClose]
 */
export function openDeck(opened, { added, begin, onDelete, onClose } = {}) {
  const { id } = opened;
  const [list, undo, watch] = [longList(), undoStack(), deckWatcher()];
  let search = "";
  /** While a card is being written, Python is not asked at every key. @type {Deck | null} */
  let beforeEditing = null;
  /** @type {(() => void) | undefined} */
  let closeAdder;

  const adder = cardAdder(id, (found) => {
    closeAdder?.();
    if (found.deck && found.deck.id !== id) return openDeck(found.deck, { added: found });
    [added, search] = [found, ""];
  });

  function addLines() {
    closeAdder = openSheet({
      title: () => t("studio.add.title"),
      body: () => adder.form(),
      onClose: adder.addTyped,
    });
  }

  /** @param {Deck} deck @param {number} place */
  function edit(deck, place) {
    [beforeEditing, added] = [deck, undefined];
    function onClose() {
      beforeEditing = null;
      if (place === deck.cards.length) {
        search = "";
        list.showLast();
      }
      redraw();
    }
    openCardEditor(deck, place, { colours: watch(deck).colours, undo, onClose });
  }

  /** @param {Deck} deck @param {Report} report */
  function cards(deck, { colours, played }) {
    const [resting, places] = [new Set(played), matching(deck.cards, search)];
    function oninput(/** @type {Typing} */ { target }) {
      search = target.value;
      redraw();
    }
    return [
      (search || deck.cards.length >= FEWEST_TO_SEARCH) &&
        h(
          "div.studio-search.panel",
          null,
          field({ label: t("studio.deck.search"), type: "search", value: search, oninput }),
          h(
            "p.hint",
            { role: "status" },
            search && t("studio.deck.found", { count: places.length }),
          ),
        ),
      list.draw(places, (place) => {
        const card = deck.cards[place];
        const look = { suit: suitOf(card, deck.boxed, colours), isResting: resting.has(place) };
        return row(card, deck.boxed, look, () => edit(deck, place));
      }),
    ];
  }

  /** @param {() => void} closeDeck */
  function openOptions(closeDeck) {
    /** @param {Deck} deck @param {() => void} close */
    function remove(deck, close) {
      close();
      closeDeck();
      onDelete?.(t("studio.removed", { name: deckName(deck) }), decks.remove(deck));
    }
    openSheet({
      title: () => t("studio.options"),
      body(close) {
        const deck = decks.find(id) ?? opened;
        return [
          toggle({
            label: t("studio.boxed.title"),
            hint: t("studio.boxed.hint", { total: LIMITS.boxed }),
            checked: deck.boxed,
            onchange: (boxed) => decks.change(deck, { boxed }),
          }),
          deck.cards.length > 0 &&
            button([icon("download"), t("studio.deck.save")], () => saveDeck(deck)),
          onDelete && button([icon("trash"), t("studio.deck.delete")], () => remove(deck, close)),
        ];
      },
    });
  }

  openScreen({
    title: () => t("studio.deck.title"),
    onScroll: list.onScroll,
    onClose() {
      const deck = decks.find(id);
      const isUntouched = begin && deck?.name === opened.name && !deck.cards.length;
      if (isUntouched && adder.isIdle()) decks.remove(deck);
      onClose?.();
    },
    draw(close) {
      const deck = decks.find(id);
      if (!deck) return;
      const report = watch(beforeEditing ?? deck);
      const table = [
        h(
          "section.studio-label.panel",
          null,
          nameAndOptions(
            t("studio.deck.name"),
            deck.name,
            (name) => decks.put({ ...deck, name }),
            () => openOptions(close),
          ),
          deck.boxed ? boxedProgress(deck, report) : count(deck),
          report.played.length > 0 &&
            !deck.boxed &&
            h("p.hint", null, t("studio.deck.resting", { count: report.played.length })),
          unanswered(report),
          addedNotice(added),
          adder.hasTyped() && button(t("studio.add.leftOver"), addLines),
        ),
        cards(deck, report),
      ];
      const bar = [
        undo.line(),
        h(
          "div.pair",
          null,
          button(t("studio.add.title"), addLines),
          button([icon("plus"), t("studio.deck.write")], () => edit(deck, deck.cards.length), {
            class: "primary",
          }),
        ),
      ];
      return { table, bar };
    },
  });
  if (begin === "card") edit(opened, opened.cards.length);
  if (begin === "lines") addLines();
}

/** @param {Deck} deck */
function count({ cards: { length } }) {
  const text = length ? t("race.own.count", { count: length }) : t("studio.deck.empty");
  return h("p.studio-count", null, text);
}

/** @param {Deck} deck @param {Report} report */
function boxedProgress({ cards }, { faults, isCurrent }) {
  const { boxed: total, wildcards, categories } = LIMITS;
  const progress = t("studio.boxed.count", { count: cards.length, total });
  const wrong = Object.entries(faults).map(([fault, count]) =>
    h("li", null, t(`studio.boxed.fault.${fault}`, { count, wildcards, categories })),
  );
  return [
    h("p.studio-count", null, progress),
    h("progress", { max: total, value: String(cards.length), "aria-label": progress }),
    h(
      "div.studio-faults",
      { role: "status", "aria-busy": !isCurrent },
      wrong.length > 0 && [h("ul", null, wrong), h("p.hint", null, t("studio.boxed.meanwhile"))],
      isCurrent &&
        !wrong.length &&
        h("p.studio-good", null, icon("check"), t("studio.boxed.whole")),
    ),
  ];
}

/** @param {DeckCard} card @param {boolean} boxed @param {{ suit: string, isResting: boolean }} look @param {() => void} onclick */
function row({ text, category, kind, apart, value }, boxed, { suit, isResting }, onclick) {
  const facts = [
    isResting && !boxed && t("studio.card.resting"),
    category,
    kind && t(`race.kind.${kind}`),
    apart === false && t("studio.card.inPerson"),
  ].filter(Boolean);
  return h(
    "button.studio-card",
    { type: "button", "data-suit": suit, class: isResting && !boxed && "resting", onclick },
    h(
      "span.studio-card-edge",
      null,
      boxed && value !== null && h("b", null, value || "?"),
      suitPicture(suit),
    ),
    " ",
    h(
      "span.studio-card-face",
      null,
      h("span", { dir: "auto" }, text),
      " ",
      facts.length > 0 && h("small", null, facts.join(" · ")),
    ),
  );
}

/** @param {string} text */
const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** @type {WeakMap<DeckCard, string>} */
const searchable = new WeakMap();

/** The places of the cards that have every word, whatever its case and accents. @param {DeckCard[]} cards @param {string} search */
function matching(cards, search) {
  const wanted = folded(search).split(/\s+/).filter(Boolean);
  const places = [...cards.keys()];
  if (!wanted.length) return places;
  return places.filter((place) => {
    const card = cards[place];
    const text = searchable.get(card) ?? folded(`${card.text} ${card.category ?? ""}`);
    searchable.set(card, text);
    return wanted.every((word) => text.includes(word));
  });
}
