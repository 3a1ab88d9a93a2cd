// The private choices that this device remembers: its owner's, and those of others who have held it.
/** @import { Choices, Scene } from "./types.js" */
import { recall, remember } from "../shell/kit/storage.js";
import { decks } from "../studio/kept.js";
import { adoptOldCards } from "./earlier-cards.js";

const OWNER_KEY = "race.choices";

/** @typedef {Partial<Choices> & { name?: string }} Saved The owner's has the name last played under. */

/** @type {Choices} */
const DEFAULTS = {
  off: [],
  apart: false,
  spicy: false,
  afresh: false,
  deck: null,
  use: "mixed",
  surprise: false,
};

adoptOldCards(OWNER_KEY);

/** @param {string} key @returns {Saved} */
const read = (key) => recall(key, {});
const lastNameTyped = () => recall("me", { name: "" }).name.toLowerCase();

/** @param {Scene} scene */
function nameKey({ shared, view, seat, partner }) {
  const [name, theirs] = [seat, partner].map((each) => view.seats[each].name.toLowerCase());
  const namesakes = shared && name === theirs;
  return { name, namesakes, key: `${OWNER_KEY}.${name}${namesakes ? `.${seat}` : ""}` };
}

/** On one phone the owner is known by name. On two, a new name typed here is the owner's too. @param {Scene} scene */
function isOwner(scene) {
  const { name, namesakes, key } = nameKey(scene);
  const [owner, typed] = [recall(OWNER_KEY, /** @type {Saved | null} */ (null)), lastNameTyped()];
  if (name === (owner?.name ?? typed)) return !namesakes;
  return !scene.shared && !recall(key, null) && (!owner || !typed || name === typed);
}

/** @param {Scene} scene */
const keyOf = (scene) => (isOwner(scene) ? OWNER_KEY : nameKey(scene).key);

/** @param {Scene} scene @returns {Choices} */
export function savedChoices(scene) {
  const { off, apart, spicy, afresh, deck, use, surprise } = { ...DEFAULTS, ...read(keyOf(scene)) };
  const kept = decks.find(deck)?.id ?? null;
  return { off, apart: apart && !scene.shared, spicy, afresh, deck: kept, use, surprise };
}

/** @param {Scene} scene @param {Partial<Choices>} change */
export function saveChoices(scene, change) {
  const key = keyOf(scene);
  // `afresh` is for one table only: remembered, it would empty the history at every game.
  const { afresh: _, ...lasting } = change;
  const owner = key === OWNER_KEY && { name: nameKey(scene).name };
  remember(key, { ...read(key), ...owner, ...lasting });
}

/** The deck that was last opened in the studio is the one that a table offers. @param {string} deck */
export function offerAtNextRace(deck) {
  const { use, ...saved } = read(OWNER_KEY);
  remember(OWNER_KEY, { ...saved, deck, use: use === "alone" ? use : DEFAULTS.use });
}

/** Adds choices made elsewhere to those saved here, losing no veto. @param {Scene} scene @param {Partial<Choices>} other */
export function addToSaved(scene, { off = [], deck, use = DEFAULTS.use, surprise, ...rest }) {
  const saved = savedChoices(scene);
  saveChoices(scene, { ...rest, off: [...new Set([...saved.off, ...off])] });
  if (deck && !saved.deck) saveChoices(scene, { deck, use });
  if (surprise) saveChoices(scene, { surprise });
}

/** Makes one of what the owner chose on two phones and, under their name, on one. @param {Scene} scene */
export function gatherOwnersChoices(scene) {
  if (!isOwner(scene)) return;
  const { name, key } = nameKey(scene);
  const { apart: _, spicy, ...rest } = read(key);
  remember(OWNER_KEY, { spicy, ...read(OWNER_KEY), name });
  remember(key, null);
  addToSaved(scene, rest);
}
