// Many cards at once, typed, pasted or in a file. Adding never replaces what a deck has.
/** @import { Typing } from "./parts.js" */
/** @import { Board, Deck, DeckCard, FileContents } from "./types.js" */
import { explain, request } from "../shell/kit/api.js";
import { button, field, fileButton, form } from "../shell/kit/controls.js";
import { h } from "../shell/kit/dom.js";
import { t, words } from "../shell/kit/i18n.js";
import { icon } from "../shell/kit/icons.js";
import { redraw } from "../shell/kit/redraw.js";
import { recall, remember } from "../shell/kit/storage.js";
import { boards, decks, fromDraft } from "./kept.js";
import LIMITS from "./limits.json" with { type: "json" };
import { freeName, visible } from "./parts.js";

/** What has been typed and not yet added. */
const TYPED_KEY = "race.typedCards";
const MOST_WARNINGS = 50;

/**
 * @typedef {object} Added
 * @property {Deck | null} deck The one that got the cards.
 * @property {Board | null} board
 * @property {number} count
 * @property {number} repeated The cards that the deck already had.
 * @property {FileContents["warnings"]} warnings
 */

/** @param {DeckCard[]} cards */
const fits = (cards) =>
  cards.length <= LIMITS.cards && new Blob([JSON.stringify(cards)]).size <= LIMITS.bytes;

/** For one more. @param {DeckCard[]} cards */
export const hasRoom = (cards) => fits([...cards, { text: "", category: null }]);

/** @param {Pick<Deck, "cards" | "boxed">} contents */
export function newDeck(contents, name = "") {
  return decks.add({ ...contents, name: freeName(name, decks.all(), t("studio.deck.unnamed")) });
}

/** @param {Board["signs"]} signs */
export function newBoard(signs, name = "") {
  return boards.add({ signs, name: freeName(name, boards.all(), t("studio.board.unnamed")) });
}

/** Null if the deck would be too big. @param {FileContents} found @param {string} name @param {Deck} [into] @returns {Added | null} */
function keep({ deck: draft, board: road, warnings }, name, into) {
  const found = fromDraft(draft ?? { prompts: [], values: null });
  // Values would mean nothing among other cards, so they make a deck of their own.
  const target = found.boxed && !into?.boxed && into?.cards.length ? undefined : into;
  const boxed = found.boxed || Boolean(target?.boxed);
  const known = new Set(boxed ? [] : target?.cards.map(({ text }) => text));
  const fresh = found.cards.filter(({ text }) => !known.has(text));
  const cards = [...(target?.cards ?? []), ...fresh];
  if (!fits(cards)) return null;
  const contents = { cards, boxed };
  const deck =
    draft && (target ? decks.change(target, contents) : newDeck(contents, draft.name || name));
  const board = road && newBoard(road.signs, road.name || name);
  return {
    deck,
    board,
    count: fresh.length,
    repeated: found.cards.length - fresh.length,
    warnings,
  };
}

/**
 * Reads files and typed lines into a deck, and draws the form for them.
 * @param {string | null} into The deck's id, or null for a new one.
 * @param {(added: Added) => void} onAdded
 */
export function cardAdder(into, onAdded) {
  const typedKey = `${TYPED_KEY}.${into ?? "new"}`;
  const typed = () => recall(typedKey, "");
  let problem = "";
  /** @type {Promise<boolean> | null} */
  let reading = null;

  /** @param {Blob} content @param {string} file @param {string} name */
  async function read(content, file, name) {
    try {
      const path = `studio/race/file?name=${encodeURIComponent(file)}`;
      const added = keep(await request("POST", path, { body: content }), name, decks.find(into));
      problem = added ? "" : t("studio.add.tooMany", { count: LIMITS.cards });
      if (added) onAdded(added);
    } catch (error) {
      problem = explain(error);
    }
    reading = null;
    redraw();
    return !problem;
  }

  /** @param {File} file */
  function addFile(file) {
    reading ??= read(file, file.name, visible(file.name.replace(/\.\w+$/, "")));
    redraw();
    return reading;
  }

  /** Resolves to whether nothing typed is left over. */
  async function addTyped() {
    await reading;
    const text = typed();
    if (!text.trim()) return true;
    reading ??= read(new Blob([text]), "cards.txt", "").then((added) => {
      if (added) remember(typedKey, typed().replace(text, "") || null);
      redraw();
      return added;
    });
    redraw();
    return reading;
  }

  const alert = () => problem && h("p.notice", { role: "alert" }, problem);

  return {
    addTyped,
    alert,
    hasTyped: () => !reading && Boolean(typed().trim()),
    isIdle: () => !reading && !typed().trim(),
    /** A picker that names kinds of file greys out others that can be read. @param {string} label */
    fileButton: (label) =>
      fileButton([icon("upload"), reading ? t("studio.add.reading") : label], "", addFile),
    form() {
      function oninput(/** @type {Typing} */ { target }) {
        remember(typedKey, target.value || null);
        redraw();
      }
      const [label, placeholder] = [t("race.own.label"), t("race.own.example")];
      return form(
        addTyped,
        { class: "stack" },
        field({ label, placeholder, rows: 5, required: true, value: typed(), oninput }),
        alert(),
        button(t("race.own.add"), null, {
          type: "submit",
          class: "primary",
          "aria-busy": Boolean(reading),
        }),
        this.fileButton(t("race.own.file")),
        h("p.hint", null, t("studio.add.kinds")),
      );
    },
  };
}

/** What was added, and what was left out. @param {Added | null} [added] */
export function addedNotice(added) {
  if (!added) return null;
  const { deck, board, count, repeated, warnings } = added;
  return h(
    "div.notice.studio-added",
    { role: "status" },
    deck && h("b", null, t("studio.add.added", { count })),
    board && h("p", null, t("studio.add.board", { name: board.name })),
    repeated > 0 && h("p", null, t("studio.add.repeated", { count: repeated })),
    warnings.length > 0 &&
      h(
        "details",
        { open: warnings.length < 4 },
        h("summary", null, t("studio.add.warnings", { count: warnings.length })),
        warnings.slice(0, MOST_WARNINGS).map(({ message }) => h("p", null, words(message))),
      ),
  );
}
