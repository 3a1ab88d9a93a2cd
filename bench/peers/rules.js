// The heart of Rainbow Society, for the peers: the same deals, levels and suns.
// It has no treasure, rain, storm, pauses or review of the last attempt, so they do less than we do.

export const SEATS = 4;
export const LEVELS = 7;
export const CARDS = Array.from({ length: 49 }, (_, index) => index + 1);
export const NEW_TEAM = { level: 1, suns: 0, rains: 0 };

export function handsFrom(shuffled, level) {
  return Array.from({ length: SEATS }, (_, seat) =>
    shuffled.slice(seat * level, (seat + 1) * level).sort((one, other) => one - other),
  );
}

/** What laying `card` did, given the hands that are left: null while the attempt goes on. */
export function resultOf(card, hands) {
  if (hands.some((hand) => hand[0] < card)) return "broken";
  return hands.every((hand) => hand.length === 0) ? "cleared" : null;
}

/** The team for the next deal, or null if it has won. */
export function teamAfter(result, { level, suns, rains }) {
  if (result === "broken") return suns > 1 ? { level, suns: suns - 1, rains } : NEW_TEAM;
  if (level === LEVELS) return null;
  return level % 2
    ? { level: level + 1, suns: suns + 1, rains }
    : { level: level + 1, suns, rains: rains + 1 };
}
