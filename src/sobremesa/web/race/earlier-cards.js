// Before the studio, each player's saved choices held one list of cards. Each becomes a deck.
/** @import { Draft } from "../studio/types.js" */
import { allRemembered, recall, remember } from "../shell/kit/storage.js";
import { decks, fromDraft, unsaved } from "../studio/kept.js";
import LIMITS from "../studio/limits.json" with { type: "json" };

/** @param {string} ownerKey The others' keys add a dot and a name to it. */
export function adoptOldCards(ownerKey) {
  /** @type {[string, any][]} */
  const lists = Object.entries(allRemembered())
    .filter(([key, saved]) => `${key}.`.startsWith(`${ownerKey}.`) && Object(saved).cards)
    .sort(([a], [b]) => (a < b ? -1 : 1));
  const owner = recall(ownerKey, { name: null }).name ?? recall("me", { name: "" }).name;
  const isOwners = (/** @type {string} */ key) =>
    key === ownerKey || key === `${ownerKey}.${owner.toLowerCase()}`;
  // The owner's lists for one phone and for two were played as one.
  const joined = lists.filter(([key, { cards }]) => isOwners(key) && !cards.values);
  const apart = lists.filter((list) => !joined.includes(list)).map((list) => [list]);
  for (const group of joined.length ? [joined, ...apart] : apart) {
    const [[first, { cards }]] = group;
    const every = group.flatMap(([, saved]) => saved.cards.prompts);
    const prompts = cards.values ? every : [...new Map(every.map((it) => [it.text, it])).values()];
    const guest = isOwners(first) ? "" : first.slice(ownerKey.length + 1);
    const name = guest.replace(/^./u, (letter) => letter.toUpperCase()).slice(0, LIMITS.name);
    const ids = asDecks(first, name, { prompts, values: cards.values });
    const isSafe = !ids.some((id) => unsaved.has(id));
    for (const [key, { cards, ...rest }] of group) {
      remember(key, { ...rest, deck: ids[0], ...(!isSafe && { cards }) });
    }
  }
}

/** A list could grow past what a table takes, and is then split. @param {string} key @param {string} name @param {Draft} draft */
function asDecks(key, name, draft) {
  const { cards, boxed } = fromDraft(draft);
  return Array.from({ length: Math.ceil(cards.length / LIMITS.cards) }, (_, part) => {
    const some = cards.slice(part * LIMITS.cards, (part + 1) * LIMITS.cards);
    const id = `${key}.${part}`;
    if (!decks.find(id)) decks.add({ name, cards: some, boxed }, id);
    return id;
  });
}
