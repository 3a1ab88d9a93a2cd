// The tables at which this device has a seat, newest first.
import { keepInCookie, seatsInCookie } from "./cookies.js";
import { isPocket } from "./kit/pocket.js";
import { recall, remember } from "./kit/storage.js";
import { goTo } from "./screen.js";

// A server erases old tables, and a pocket keeps them all.
const MOST_KEPT = isPocket ? Infinity : 100;

/**
 * @typedef {object} Person
 * @property {string} name
 * @property {string | null} avatar
 * @property {Person[]} [fallbacks] Who to be instead, if somebody has taken that avatar.
 * @property {boolean} [replace_bot]
 */

/**
 * @typedef {object} SavedTable
 * @property {string} code
 * @property {string[]} tokens Of the seat in use, or of all that share this device.
 * @property {string[][]} [others] More seats at this table, whose links were opened here.
 * @property {Person[]} [joining] Who asked for a seat with each token, until the server answers.
 * @property {Person & { token: string }} [adding] One more for this device, until the server answers.
 * @property {Record<string, string>} [replacing] Each token's successor, until the server answers.
 * @property {boolean} [startsItself] Nobody needs to tap "start" there.
 * @property {string} [rematchOf] The code of the table that its players came from.
 * @property {string} [noPlaceAt] The code of a rematch that no longer waits for this device.
 * @property {number} [playingSince] When this device first saw the game under way.
 * @property {boolean} [knowsLink] The seat's link has been opened here, or offered.
 * @property {boolean} [pushes] Whether this seat has asked to be told of its turns here.
 */

export const savedTables = () => recall("tables", /** @type {SavedTable[]} */ ([]));

/** @param {string} code */
export const savedTable = (code) => savedTables().find((table) => table.code === code);

/** The tokens of each seat held there, the one in use first. @param {string} code */
export function seatsAt(code) {
  const table = savedTable(code);
  return table ? [table.tokens, ...(table.others ?? [])] : [];
}

/** @param {string[]} one @param {string[]} another */
export const isSameSeat = (one, another) => one.join() === another.join();

/**
 * Makes this the seat in use, and keeps any other.
 * @param {string} code @param {string[]} tokens @param {Partial<SavedTable>} [more]
 * @returns {boolean} Whether it will outlast the page.
 */
export function saveSeat(code, tokens, more) {
  const others = seatsAt(code).filter((seat) => !isSameSeat(seat, tokens));
  const table = { ...savedTable(code), ...more, code, tokens, others };
  return store(code, [table, ...without(code)].slice(0, MOST_KEPT));
}

/** Keeps a seat without changing the one in use. @param {string} code @param {string[]} tokens */
export function addSeat(code, tokens) {
  const seats = seatsAt(code);
  if (seats.length === 0) saveSeat(code, tokens);
  else if (!seats.some((seat) => isSameSeat(seat, tokens))) setSeats(code, [...seats, tokens]);
}

/** @param {string} code @param {string[][]} seats @param {Partial<SavedTable>} [more] */
export function setSeats(code, [tokens, ...others], more) {
  if (tokens) changeTable(code, { ...more, tokens, others });
  else forgetTable(code);
}

/** @param {string} code @param {Partial<SavedTable>} changes */
export function changeTable(code, changes) {
  if (!savedTable(code)) return;
  const changed = (/** @type {SavedTable} */ it) => (it.code === code ? { ...it, ...changes } : it);
  store(code, savedTables().map(changed));
}

/** @param {string} code @param {string[]} tokens */
export function forgetSeat(code, tokens) {
  if (isBeingReplaced(code, tokens)) return;
  const left = seatsAt(code).filter((seat) => !isSameSeat(seat, tokens));
  setSeats(code, left);
}

/** The seats that shared the device with it stay. @param {string} code @param {string} token */
export function forgetToken(code, token) {
  if (isBeingReplaced(code, [token])) return;
  const left = seatsAt(code).map((seat) => seat.filter((other) => other !== token));
  const distinct = new Map(left.map((seat) => [seat.join(), seat]));
  distinct.delete("");
  setSeats(code, [...distinct.values()]);
}

/** By another tab, which has the answer still to come. @param {string} code @param {string[]} tokens */
function isBeingReplaced(code, tokens) {
  return tokens.some((token) => savedTable(code)?.replacing?.[token]);
}

/** @param {string} code */
export function forgetTable(code) {
  if (savedTable(code)) store(code, without(code));
}

/** Brings back a table that only its cookie remembers. @param {string} code */
export async function restoreTable(code) {
  if (savedTable(code)) return;
  const [tokens, ...others] = await seatsInCookie(code);
  if (tokens && !savedTable(code)) remember("tables", [...savedTables(), { code, tokens, others }]);
}

/** @param {string} code */
export function renewCookie(code) {
  const seats = seatsAt(code);
  const replacing = savedTable(code)?.replacing ?? {};
  // Until a replacement is answered, either token may be the one that works.
  const successors = seats
    .filter((seat) => seat.some((token) => replacing[token]))
    .map((seat) => seat.map((token) => replacing[token] ?? token));
  keepInCookie(code, [...successors, ...seats]);
}

/** Leaves for a table whose seats are already taken. @param {string} code @param {string[]} tokens */
export function goToSeats(code, tokens) {
  return goTo(saveSeat(code, tokens) ? `t/${code}` : `t/${code}#seat=${tokens.join(",")}`);
}

/** The tokens in a seat's link. @param {string} link */
export const tokensIn = (link) => link.match(/#seat=([\w.~,=+/-]+)/)?.[1].split(",");

/** @param {string} code The one that changed. @param {SavedTable[]} tables */
function store(code, tables) {
  const lasts = remember("tables", tables);
  renewCookie(code);
  return lasts;
}

/** @param {string} code */
function without(code) {
  return savedTables().filter((table) => table.code !== code);
}
