// Finds this device's seat at a table: by its link, its storage, its cookie, or the table before.
/** @import { TableInfo } from "./page.js" */
import { Refusal, request } from "../kit/api.js";
import { claimRematch } from "../rematch.js";
import { isRefusal, untilAnswered } from "../retry.js";
import {
  addSeat,
  changeTable,
  forgetSeat,
  isSameSeat,
  restoreTable,
  savedTable,
  seatsAt,
  tokensIn,
} from "../saved.js";
import { show } from "../screen.js";
import { finishAdding, finishJoining, finishReplacing } from "../seating.js";
import { frame } from "./frame.js";
import { notice } from "./notices.js";
import { chooseSeat } from "./seat-choice.js";

/** @typedef {{ info: TableInfo | Refusal, tokens: string[] }} Arrival No tokens for a newcomer. */
/** @typedef {{ info: TableInfo, tokens: string[] }} HeldSeat */

/** @param {string} code @returns {Promise<Arrival>} */
export async function arrive(code) {
  const linked = tokensIn(location.hash);
  const saved = savedTable(code);
  // Asked while the cookie is read, so that a newcomer waits for one round trip.
  const asNewcomer = saved || linked ? null : lookUp(code);
  await patiently(() => recover(code));
  await patiently(() => finishJoining(code));
  await patiently(() => finishAdding(code));
  const own = savedTable(code);
  if (linked) takeFromAddress(code, linked);

  const seats = await lookUpSeats(code);
  const held = /** @type {HeldSeat[]} */ (seats.filter(({ info }) => !(info instanceof Refusal)));
  const asked = seats.find(({ tokens }) => isSameSeat(tokens, linked ?? own?.tokens ?? []));
  if (asked && !isRefusal(asked.info, "wrong_token")) {
    const isAnother = linked && own && !isSameSeat(linked, own.tokens) && held.length > 1;
    return isAnother ? chooseSeat(held) : asked;
  }
  if (asked && (linked || (saved && !saved.rematchOf))) return asked;
  if (held.length) return held[0];

  const info = await (asNewcomer ?? lookUp(code));
  const tokens = info instanceof Refusal ? null : await placeFromBefore(info);
  if (tokens) return { info, tokens };
  return saved && asked ? asked : { info, tokens: [] };
}

/**
 * Asks until the server answers for good.
 * @param {string} code @param {string} [token]
 * @returns {Promise<TableInfo | Refusal>}
 */
export async function lookUp(code, token) {
  try {
    return await patiently(() => request("GET", `tables/${code}`, { token }));
  } catch (error) {
    if (isRefusal(error, "no_table", "wrong_token")) return error;
    if (error instanceof Refusal) return new Refusal({ code: "unloaded" });
    throw error;
  }
}

/** Forgets those that no longer open anything. @param {string} code @returns {Promise<Arrival[]>} */
export function lookUpSeats(code) {
  return Promise.all(
    seatsAt(code).map(async (tokens) => {
      const info = await lookUpWithAny(code, tokens);
      if (isRefusal(info, "wrong_token")) forgetSeat(code, tokens);
      return { info, tokens };
    }),
  );
}

/** @param {string} code @param {string[]} tokens @returns {Promise<TableInfo | Refusal>} */
async function lookUpWithAny(code, [token, ...rest]) {
  const info = await lookUp(code, token);
  return rest.length && isRefusal(info, "wrong_token") ? lookUpWithAny(code, rest) : info;
}

/** @template T @param {() => Promise<T>} send */
function patiently(send) {
  return untilAnswered(send, () => show(() => frame(notice("unreachable"))));
}

/** @param {string} code */
async function recover(code) {
  await restoreTable(code);
  await finishReplacing(code);
}

/**
 * A seat's link must not stay in the address bar, from where it would be shared as the table's.
 * @param {string} code @param {string[]} tokens
 */
function takeFromAddress(code, tokens) {
  addSeat(code, tokens);
  if (seatsAt(code).length === 1) changeTable(code, { knowsLink: true });
  history.replaceState(null, "", location.pathname);
}

/** @param {TableInfo} info */
async function placeFromBefore({ code, previous }) {
  if (!previous) return null;
  await patiently(() => recover(previous));
  const place = await patiently(() => claimRematch(previous, code));
  return place?.code === code ? place.tokens : null;
}
