// One phone passed across: who holds it, and the curtain that hides what is theirs until they do.
/** @import { Table } from "../shell/types.js" */
/** @import { RaceView, Scene } from "./types.js" */
import { button } from "../shell/kit/controls.js";
import { h } from "../shell/kit/dom.js";
import { t } from "../shell/kit/i18n.js";
import { redraw } from "../shell/kit/redraw.js";
import { recall, remember } from "../shell/kit/storage.js";
import { nameOf } from "./names.js";
import { picture } from "./pictures.js";

/** Gives the function that tells the scene as it stands. @param {Table<RaceView>} table */
export function createScenes(table) {
  const shared = table.mode === "shared";
  let holder = 0;
  /** Whose turn, and which, the curtain was lifted for. */
  let lifted = "";

  function nextHolder() {
    const { view } = table.me;
    if (view.phase !== "wishes") return view.turn ?? holder;
    return hasWishToSettle(holder) || !hasWishToSettle(1 - holder) ? holder : 1 - holder;
  }

  /** @param {number} seat */
  function hasWishToSettle(seat) {
    const connection = table.connections[seat];
    return connection.find("propose") ?? connection.find("agree");
  }

  /** @returns {Scene} */
  return () => {
    if (shared) holder = nextHolder();
    const me = table.connections[holder];
    const { view } = me;
    const seat = me.seat ?? 0;
    const moment = `${seat} ${view.phase} ${view.hand_number}`;
    if (lifted !== moment) lifted = "";
    function unveil() {
      lifted = moment;
      redraw();
    }
    const openHands = shared && view.phase !== "wishes" && recall("race.openHands", false);
    const veiled = shared && !lifted && !openHands;
    return { table, me, view, seat, partner: 1 - seat, shared, veiled, openHands, unveil };
  };
}

/**
 * Notes follow the first view. On one phone each change comes twice, once for each seat.
 * @param {Table<RaceView>} table
 */
export function isInStep({ connections, me }) {
  return connections.every(({ seq, notes }) => notes && seq === me.seq);
}

/** R18. The device remembers it. @param {boolean} open */
export function setOpenHands(open) {
  remember("race.openHands", open);
  redraw();
}

/** @param {Scene} scene @param {string} purpose What lies behind it. */
export function curtain({ view, seat, unveil }, purpose) {
  const name = nameOf(view, seat);
  return h(
    "div.curtain",
    { key: `curtain-${seat}` },
    picture(`car-${view.cars[seat]}`),
    h("p.display", { tabindex: -1, "data-focus": true }, t("race.curtain.pass", { name })),
    button(purpose, unveil),
    view.phase === "hand" &&
      h(
        "button.curtain-offer",
        { type: "button", onclick: () => setOpenHands(true) },
        t("race.curtain.open"),
      ),
  );
}
