// The decks and boards that this device keeps. Every change is written at once.
/** @import { Board, Deck, Draft, Kept } from "./types.js" */
import { redraw } from "../shell/kit/redraw.js";
import { recall, remember } from "../shell/kit/storage.js";

/** The ids of those that the device had no room for. They last as long as the page. @type {Set<string>} */
export const unsaved = new Set();

/**
 * The key holds a list of ids. Each item has a key of its own, so that a change writes only that one.
 * @template {Kept} Item
 * @param {string} key
 */
function collection(key) {
  /** @type {Item[] | null} */
  let items = null;
  // Another tab has written, or may have while this one was frozen.
  for (const event of ["storage", "pageshow"]) {
    addEventListener(event, () => {
      items = null;
      redraw();
    });
  }

  function all() {
    /** @param {string} id */
    const read = (id) => recall(`${key}.${id}`, /** @type {Item[] | Item} */ ([]));
    items ??= recall(key, []).flatMap(read);
    return items;
  }

  /** @param {Item[]} next @param {string} id @param {Item | null} item */
  function write(next, id, item) {
    items = next;
    const ids = next.map((each) => each.id);
    const saved = [remember(`${key}.${id}`, item), remember(key, ids)].every(Boolean);
    if (saved) unsaved.delete(id);
    else unsaved.add(id);
    redraw();
  }

  /** @param {string | null | undefined} id */
  const find = (id) => all().find((item) => item.id === id);

  /** Replaces the one with its id, or else adds it. @param {Item} item */
  function put(item, place = all().length) {
    const next = all().map((other) => (other.id === item.id ? item : other));
    if (!find(item.id)) next.splice(place, 0, item);
    write(next, item.id, item);
    return item;
  }

  return {
    all,
    find,
    put,
    /** @param {Omit<Item, "id" | "revision">} fields */
    add: (fields, id = Math.random().toString(36).slice(2)) =>
      put(/** @type {Item} */ ({ ...fields, id, revision: 0 })),
    /** @param {Item} item @param {Partial<Item>} change */
    change: (item, change) => put({ ...item, ...change, revision: item.revision + 1 }),
    /** Returns what puts it back. @param {Item} item */
    remove(item) {
      const place = all().findIndex(({ id }) => id === item.id);
      const others = all().filter(({ id }) => id !== item.id);
      write(others, item.id, null);
      return () => put(item, place);
    },
  };
}

const DECKS_KEY = "race.decks";
const BOARDS_KEY = "race.boards";

/** @type {ReturnType<typeof collection<Deck>>} */
export const decks = collection(DECKS_KEY);
/** @type {ReturnType<typeof collection<Board>>} */
export const boards = collection(BOARDS_KEY);

/** @param {Draft} draft */
export function fromDraft({ prompts, values }) {
  const cards = values ? prompts.map((it, place) => ({ ...it, value: values[place] })) : prompts;
  return { cards, boxed: Boolean(values) };
}

/** @type {WeakMap<object, Draft>} */
const drafts = new WeakMap();

/** @param {Pick<Deck, "cards" | "boxed">} deck @returns {Draft} */
export function toDraft(deck) {
  const draft = drafts.get(deck) ?? {
    prompts: deck.cards.map(({ value: _, ...prompt }) => prompt),
    values: deck.boxed ? deck.cards.map(({ value = 0 }) => value) : null,
  };
  drafts.set(deck, draft);
  return draft;
}
