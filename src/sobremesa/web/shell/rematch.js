// Finding this device's place at the table that a finished one has gone on to.
import { request } from "./kit/api.js";
import { isRefusal } from "./retry.js";
import { changeTable, savedTable, saveSeat } from "./saved.js";

/** @typedef {{ code: string, tokens: string[] }} Place */

/**
 * Opens the rematch if nobody has, and saves the place there.
 * @param {string} code Of the finished table. @param {string[]} held @param {object} [options]
 * @param {boolean} [hold] The rematch waits in its lobby, to be changed.
 * @returns {Promise<Place>}
 */
export async function askForRematch(code, held, options, hold) {
  const places = [];
  for (const token of held) {
    const body = { options, hold };
    try {
      places.push(await request("POST", `tables/${code}/rematch`, { token, body }));
    } catch (error) {
      // One of a device's seats may have lost its place, and the others have not.
      const isLastHope = places.length === 0 && token === held.at(-1);
      if (isLastHope || !isRefusal(error, "not_now", "wrong_token")) throw error;
    }
  }
  const place = { code: places[0].code, tokens: places.map(({ token }) => token) };
  saveSeat(place.code, place.tokens, { startsItself: true, rematchOf: code });
  return place;
}

/**
 * The place that the seat saved at a finished or erased table has at its rematch, if any.
 * @param {string} code @param {string} [next] The rematch's code, where it is known.
 */
export async function claimRematch(code, next) {
  const table = savedTable(code);
  try {
    return table ? await askForRematch(code, table.tokens) : null;
  } catch (error) {
    if (!isRefusal(error, "no_table", "wrong_token", "not_now")) throw error;
    changeTable(code, { noPlaceAt: next });
    return null;
  }
}

/** Whether a rematch still keeps places. @param {string} next @param {string} code The one before. */
export async function isWantedAt(next, code) {
  if (savedTable(code)?.noPlaceAt === next) return false;
  try {
    if ((await request("GET", `tables/${next}`)).previous === code) return true;
  } catch (error) {
    if (!isRefusal(error, "no_table")) throw error;
  }
  // Asking again for an erased table would count as a wrong code each time.
  changeTable(code, { noPlaceAt: next });
  return false;
}
