// A player's private choices at one table. The seat's own count, whichever device made them; what
// this device remembers is sent only to a seat that has none.
/** @import { Deck, Draft } from "../studio/types.js" */
/** @import { Choices, Scene } from "./types.js" */
import { explain } from "../shell/kit/api.js";
import { redraw } from "../shell/kit/redraw.js";
import { toast } from "../shell/kit/toast.js";
import { decks, fromDraft, toDraft } from "../studio/kept.js";
import { playable } from "../studio/reports.js";
import { addAtTable, history, joinedHistory, rememberAtTable, tableMemory } from "./saved.js";
import { addToSaved, gatherOwnersChoices, saveChoices, savedChoices } from "./saved-choices.js";

/**
 * @typedef {Pick<Choices, "off" | "apart" | "spicy" | "afresh"> & { history: string[],
 *   deck: Draft & { alone: boolean, surprise: boolean } | null }} Note
 */

/** For each seat, a stored note that its socket has yet to tell of. @type {Map<number, Note>} */
const unechoed = new Map();
/** Seats that this page has begun to follow. @type {Set<number>} */
const followed = new Set();
/** For each seat, the last view at which a change that failed was sent again. @type {Map<number, unknown>} */
const retried = new Map();
/** One note at a time, so that an older one never replaces a newer. */
let sending = Promise.resolve(true);

/** @param {Scene} scene @returns {Note | null} */
const seatsNote = ({ me, seat }) => unechoed.get(seat) ?? me.notes.choices ?? null;

/** @param {Scene} scene */
const unsent = ({ table, seat }) => tableMemory(table.code).unsent[seat];

/** Which deck the seat's cards are a copy of. @param {Scene} scene */
const copied = ({ table, seat }) => tableMemory(table.code).decks?.[seat];

/** @param {Scene} scene @param {Deck} deck */
function setCopied({ table, seat }, { id, revision }) {
  const before = tableMemory(table.code).decks;
  rememberAtTable(table.code, { decks: { ...before, [seat]: { id, revision } } });
}

/**
 * `source` is the deck that `cards` come from, unless they are the seat's own.
 * @param {Scene} scene @returns {Choices & { cards: Draft | null, source?: Deck }}
 */
export function choicesOf(scene) {
  const [saved, note, changes] = [savedChoices(scene), seatsNote(scene), unsent(scene)];
  const again = !note && deckOfLastGame(scene, saved.deck);
  const use = saved.deck && !again ? "unused" : saved.use;
  const chosen = {
    ...saved,
    deck: again || saved.deck,
    use,
    ...(note && fromNote(note)),
    ...changes,
  };
  if (note?.deck && changes?.deck === undefined) {
    return { ...chosen, deck: copied(scene)?.id ?? null, cards: note.deck };
  }
  const source = decks.find(chosen.deck);
  return { ...chosen, source, cards: source?.cards.length ? toDraft(source) : null };
}

/** `choicesOf(scene).apart`, without reading the decks at each drawing. @param {Scene} scene */
export const saysApart = (scene) =>
  unsent(scene)?.apart ?? seatsNote(scene)?.apart ?? savedChoices(scene).apart;

/** @param {Scene} scene @param {Partial<Choices>} change */
export function choose(scene, change) {
  const { use } = choicesOf(scene);
  // To pick a deck is to want it played.
  if (change.deck) change = { use: use === "unused" ? usualUse(scene) : use, ...change };
  saveChoices(scene, change);
  if (change.use) addAtTable(scene.table.code, "offered", [scene.seat]);
  setUnsent(scene, { ...unsent(scene), ...change });
  // The next hand may be dealt before the sheet is closed.
  if (isDealt(scene)) sendChoices(scene);
  redraw();
}

/** @param {Scene} scene */
function usualUse(scene) {
  return savedChoices(scene).use === "alone" ? "alone" : "mixed";
}

/** A deck that has been edited since it was sent is due again. @param {Scene} scene */
function noticeEdits(scene) {
  const sent = copied(scene);
  if (!sent || !seatsNote(scene)?.deck || decks.find(sent.id)?.revision === sent.revision) return;
  setUnsent(scene, { deck: sent.id, ...unsent(scene) });
}

/** A seat's cards may have come from another device. They become a deck here too. @param {Scene} scene */
export function followSeatsDeck(scene) {
  noticeEdits(scene);
  const seats = seatsNote(scene)?.deck;
  if (!seats || unsent(scene)?.deck !== undefined) return;
  /** @param {{ text: string }[]} cards */
  const texts = (cards) => JSON.stringify(cards.map(({ text }) => text));
  const [sent, wanted] = [copied(scene), texts(seats.prompts)];
  const known = decks.find(sent?.id);
  if (sent && (known?.revision !== sent.revision || texts(known.cards) === wanted)) return;
  const same = decks.all().find(({ cards }) => texts(cards) === wanted);
  setCopied(scene, same ?? decks.add({ name: "", ...fromDraft(seats) }));
}

/** The partner's yes may bring the deal at any moment after this seat's. @param {Scene} scene */
export function cardsAreOpen({ me, partner }) {
  return me.view.phase === "wishes" && !me.view.wishes[partner]?.agreed;
}

/** From then on, only distance, topics and the spicier level can change. @param {Scene} scene */
export const isDealt = ({ me }) => me.view.hand_number > 0;

/** Saved cards that wait for a yes: they may have been written for somebody else. @param {Scene} scene */
export function cardsOnOffer(scene) {
  const { cards, use } = choicesOf(scene);
  const answered = tableMemory(scene.table.code).offered.includes(scene.seat);
  return !answered && use === "unused" && savedChoices(scene).use !== "unused" ? cards : null;
}

/** @param {Scene} scene @param {boolean} yes */
export function answerOffer(scene, yes) {
  addAtTable(scene.table.code, "offered", [scene.seat]);
  if (yes) {
    choose(scene, { use: usualUse(scene) });
    sendChoices(scene);
  }
  redraw();
}

/**
 * A name proves nothing, so only a rematch is known to be with the same partner.
 * @param {Scene} scene @param {string | null} saved For a table from before the studio.
 */
function deckOfLastGame({ table, seat }, saved) {
  const last = table.rematchOf ? tableMemory(table.rematchOf) : null;
  return last?.brought.includes(seat) && decks.find(last.decks?.[seat]?.id ?? saved)?.id;
}

/** Keeps the device and the seat in step. Called at every drawing. @param {Scene} scene */
export function followChoices(scene) {
  const { me, seat } = scene;
  const echoed = outline(scene, unechoed.get(seat)) === outline(scene, me.notes.choices);
  if (echoed) unechoed.delete(seat);
  if (!me.online || me.view.phase === "over") return;
  if (isDealt(scene) && retried.get(seat) !== me.view) sendChoices(scene);
  retried.set(seat, me.view);
  if (followed.has(seat)) return;
  followed.add(seat);
  gatherOwnersChoices(scene);
  followSeatsDeck(scene);
  const note = seatsNote(scene);
  if (note) adopt(scene, note);
  takeOpening(scene);
  // Sent ahead of the agreement, so that the partner can read one's cards in time.
  if (unsent(scene) || (!note && !isBlank(toNote(scene)))) sendChoices(scene);
}

/** What was chosen in the studio, with the table. @param {Scene} scene */
function takeOpening(scene) {
  const { code } = scene.table;
  const { opening } = tableMemory(code);
  if (!opening) return;
  rememberAtTable(code, { opening: undefined });
  if (opening.deck) choose(scene, opening);
  else addAtTable(code, "offered", [scene.seat]);
}

/** Choices made on another device are remembered here too, for the next game. @param {Scene} scene @param {Note} note */
function adopt(scene, note) {
  if (!tableMemory(scene.table.code).adopted.includes(scene.seat)) {
    const { apart, ...rest } = { ...fromNote(note), deck: copied(scene)?.id };
    addToSaved(scene, scene.shared ? rest : { ...rest, apart });
  }
  rememberNote(scene, note);
}

/** @param {Scene} scene @param {Note} note */
function rememberNote(scene, note) {
  const { table, seat } = scene;
  addAtTable(table.code, "adopted", [seat]);
  // The deal takes the cards out of the note.
  if (isDealt(scene)) return;
  const others = tableMemory(table.code).brought.filter((other) => other !== seat);
  rememberAtTable(table.code, { brought: note.deck ? [...others, seat] : others });
}

/** Sends what the seat lacks. Resolves to whether it now has it all. @param {Scene} scene */
export function sendChoices(scene) {
  sending = sending.then(() => scene.me.view.phase !== "over" && send(scene));
  return sending;
}

/** @param {Scene} scene */
async function send(scene) {
  noticeEdits(scene);
  const changes = JSON.stringify(unsent(scene));
  if (!changes && (seatsNote(scene) || isDealt(scene))) return true;
  const [note, { source }] = [toNote(scene), choicesOf(scene)];
  try {
    if (source && note.deck) Object.assign(note.deck, await playable(note.deck));
  } catch (error) {
    toast(explain(error));
    return false;
  }
  if (!(await scene.me.note({ note: "choices", ...note }))) return false;
  if (source && note.deck) setCopied(scene, source);
  unechoed.set(scene.seat, note);
  rememberNote(scene, note);
  if (changes === JSON.stringify(unsent(scene))) setUnsent(scene, undefined);
  redraw();
  return true;
}

/** @param {Scene} scene @param {Partial<Choices> | undefined} changes */
function setUnsent({ table, seat }, changes) {
  rememberAtTable(table.code, { unsent: { ...tableMemory(table.code).unsent, [seat]: changes } });
}

/** @param {Scene} scene @returns {Note} */
function toNote(scene) {
  const { off, apart, spicy, afresh, cards, use, surprise } = choicesOf(scene);
  const before = seatsNote(scene)?.history ?? [];
  if (isDealt(scene)) return { off, apart, spicy, afresh, history: before, deck: null };
  const deck =
    cards && use !== "unused"
      ? { prompts: cards.prompts, values: cards.values, alone: use === "alone", surprise }
      : null;
  const played = joinedHistory(before, history());
  return { off, apart, spicy, afresh, history: played, deck };
}

/** @param {Note} note @returns {Partial<Choices>} */
function fromNote({ off, apart, spicy, afresh, deck }) {
  if (!deck) return { off, apart, spicy, afresh };
  const use = deck.alone ? "alone" : "mixed";
  return { off, apart, spicy, afresh, use, surprise: deck.surprise };
}

/** @param {Note} note */
const isBlank = ({ off, apart, spicy, deck, history }) =>
  !(off.length || apart || spicy || deck || history.length);

/** Enough to tell one note from the next. @param {Scene} scene @param {Note | null} [note] */
function outline(scene, note) {
  if (!note) return "";
  const { off, apart, spicy, afresh, deck } = note;
  const cards = deck && [
    deck.prompts.map(({ text }) => text),
    deck.values,
    deck.alone,
    deck.surprise,
  ];
  return JSON.stringify([[...off].sort(), apart, spicy, isDealt(scene) || [afresh, cards]]);
}
