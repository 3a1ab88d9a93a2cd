// Whose turn it is to look at their hand, and whether the curtain is open.
/** @import { Me, RainbowTable, View } from "../types.js" */
import { redraw } from "../../shell/kit/redraw.js";
import { recall, remember } from "../../shell/kit/storage.js";

/** One who has asked for another look. @type {Me | null} */
let again = null;
/** The one for whom the curtain is open. @type {Me | null} */
let openFor = null;

/** The seats that have seen this deal, kept so that a reload asks nobody twice. @param {RainbowTable} table */
function seen({ code, me }) {
  const deal = `${code}/${me.view.deal}`;
  const kept = recall("rainbow.looks", { deal, seats: /** @type {Me["seat"][]} */ ([]) });
  return { deal, seats: kept.deal === deal ? kept.seats : [] };
}

/** @param {RainbowTable} table @param {View | null} before */
export function noteLooks({ me: { view } }, before) {
  if (view.deal !== before?.deal || view.phase !== "ready" || view.adjourned) {
    again = openFor = null;
  }
  // Nobody remembers a hand until another day.
  if (view.adjourned) remember("rainbow.looks", null);
}

/** @param {RainbowTable} table */
export function looker(table) {
  const { phase, ready, hand_sizes } = table.me.view;
  if (phase !== "ready") return null;
  const done = [...seen(table).seats, ...ready];
  const isDue = (/** @type {Me} */ { seat }) => hand_sizes[Number(seat)] && !done.includes(seat);
  return again ?? table.connections.find(isDue);
}

/** @param {Me} me */
export const isOpenFor = (me) => openFor === me;

/** @param {Me} me */
export function lookAgain(me) {
  again = me;
  redraw();
}

/** @param {Me | null} me */
export function openCurtainFor(me) {
  openFor = me;
  redraw();
}

/** @param {RainbowTable} table @param {Me} me */
export function finishLook(table, me) {
  const { deal, seats } = seen(table);
  remember("rainbow.looks", { deal, seats: [...new Set([...seats, me.seat])] });
  again = null;
  openCurtainFor(null);
}

// Somebody else may be the one to wake the device.
document.addEventListener("visibilitychange", () => openCurtainFor(null));
