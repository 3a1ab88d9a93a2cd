// The table as the whole device sees it. Its `me` has no hand, so nothing that is drawn or said
// from it can give one away.
/** @import { Action } from "../../shell/types.js" */
/** @import { Me, RainbowTable, View } from "../types.js" */

/** Each seat does these for itself, on its own edge. */
const PERSONAL_VERBS = ["ready", "play", "rain", "agree", "refuse"];

/** @param {View} view @returns {View} */
export const withoutHand = (view) => ({ ...view, hand: [] });

/** @param {RainbowTable} table @returns {RainbowTable} */
export function commonTable(table) {
  const { me: first, connections } = table;
  const playing = () =>
    connections.filter(({ seat }) => first.view.standings[Number(seat)] === "in");
  const speaker = () => playing()[0] ?? first;

  /** One tap asks to end the game, and a second agrees for the rest. @param {Action} action */
  function actors(action) {
    const isStopping = (/** @type {Me} */ { seat }) => first.view.stopping.includes(Number(seat));
    const rest = playing().filter((seat) => !isStopping(seat));
    return action.do === "stop" && isStopping(speaker()) && rest.length ? rest : [speaker()];
  }

  /** @type {Partial<Me>} */
  const changes = {
    get seat() {
      return speaker().seat;
    },
    get view() {
      return withoutHand(first.view);
    },
    actions: [],
    find: (verb, fields) =>
      PERSONAL_VERBS.includes(verb) ? undefined : speaker().find(verb, fields),
    pending: (verb, fields) => speaker().pending(verb, fields),
    act: (action, tap, how) => actors(action).map((seat) => seat.act(action, tap, how))[0],
    setLive(live) {
      for (const seat of connections) seat.setLive(live);
    },
  };
  return { ...table, me: Object.setPrototypeOf(changes, first) };
}
