// Opening a table, taking seats and replacing their tokens. A token is drawn and saved before it
// is sent, so that a request whose answer is lost can be finished later, even by another page.
/** @import { Person } from "./saved.js" */
import { GAMES } from "./games.js";
import { request } from "./kit/api.js";
import { claimRematch, isWantedAt } from "./rematch.js";
import { drawToken, isRefusal, isUnanswered, untilAnswered, withRetries } from "./retry.js";
import {
  changeTable,
  forgetSeat,
  savedTable,
  savedTables,
  saveSeat,
  seatsAt,
  setSeats,
} from "./saved.js";
import { goTo } from "./screen.js";

/** Refusals that mean that there is no seat to be had. */
export const NO_SEAT = ["table_full", "table_closed", "game_over", "no_table"];

/**
 * A lost answer leaves an empty table behind, which the server erases.
 * @param {string} game @param {object} [options] @returns {Promise<string>}
 */
export async function createTable(game, options) {
  const body = { game, options: { ...options, ...GAMES[game].options } };
  return (await withRetries(() => request("POST", "tables", { body }))).code;
}

/** @param {string} game @param {object} [options] @param {(code: string) => void} [opened] */
export async function openTable(game, options, opened) {
  const code = await createTable(game, options);
  opened?.(code);
  await goTo(`t/${code}`);
}

/**
 * A second try, from this tab or another, uses the tokens of the first.
 * @param {string} code @param {Person[]} people @returns {Promise<string[]>}
 */
export async function takeSeats(code, people) {
  const before = savedTable(code);
  const tokens = before?.tokens ?? people.map(drawToken);
  saveSeat(code, tokens, { joining: people });
  try {
    await withRetries(() => sendJoins(code, tokens, people));
  } catch (error) {
    if (isUnanswered(error)) throw error;
    // A name is refused before its token is looked at, so an earlier try may still have a seat.
    const keepsToken = before && !isRefusal(error, ...NO_SEAT, "token_spent");
    if (keepsToken) changeTable(code, { joining: before.joining });
    else forgetSeat(code, tokens);
    throw error;
  }
  return tokens;
}

/**
 * Seats one more person on this device. A second try uses the token of the first.
 * @param {string} code @param {string[]} tokens Those in use. @param {Person} person
 */
export async function takeAnotherSeat(code, tokens, person) {
  const before = savedTable(code)?.adding;
  const adding = { ...person, token: before?.token ?? drawToken() };
  saveSeat(code, tokens, { adding });
  try {
    await withRetries(() => sendAddition(code, adding));
  } catch (error) {
    const mayHaveSeat = !isRefusal(error, ...NO_SEAT, "token_spent");
    if (!isUnanswered(error)) changeTable(code, { adding: mayHaveSeat ? before : undefined });
    throw error;
  }
  return adding.token;
}

/** @param {string} code @param {Person & { token: string }} adding */
async function sendAddition(code, adding) {
  await request("POST", `tables/${code}/seats`, { body: adding });
  const [tokens = [], ...others] = seatsAt(code);
  setSeats(code, [[...new Set([...tokens, adding.token])], ...others], { adding: undefined });
}

/** @param {string} code */
export async function finishAdding(code) {
  const adding = savedTable(code)?.adding;
  try {
    if (adding) await sendAddition(code, adding);
  } catch (error) {
    if (isUnanswered(error)) throw error;
    changeTable(code, { adding: undefined });
  }
}

/** @param {string} code */
export async function finishJoining(code) {
  const table = savedTable(code);
  if (!table?.joining) return;
  try {
    await sendJoins(code, table.tokens, table.joining);
  } catch (error) {
    if (isUnanswered(error)) throw error;
    if (!isRefusal(error, "no_table")) forgetSeat(code, table.tokens);
  }
}

/** @param {string} code @param {string[]} tokens @param {Person[]} people */
async function sendJoins(code, tokens, people) {
  for (const [place, person] of people.entries()) {
    await request("POST", `tables/${code}/seats`, { body: { ...person, token: tokens[place] } });
  }
  changeTable(code, { joining: undefined });
}

/**
 * Never gives up, since the old tokens may already open nothing.
 * @param {string} code @param {string[]} tokens
 * @returns {Promise<string[]>} The same ones, if another device replaced them first.
 */
export async function replaceTokens(code, tokens) {
  const drawn = Object.fromEntries(tokens.map((token) => [token, drawToken()]));
  const replacing = { ...drawn, ...savedTable(code)?.replacing };
  saveSeat(code, tokens, { replacing });
  const replaced = await untilAnswered(() => sendReplacements(code, replacing));
  return tokens.map((token) => replaced[token] ?? token);
}

/** @param {string} code */
export async function finishReplacing(code) {
  const replacing = savedTable(code)?.replacing;
  if (replacing) await sendReplacements(code, replacing);
}

/** @param {string} code @param {Record<string, string>} replacing */
async function sendReplacements(code, replacing) {
  /** @type {Record<string, string>} */
  const replaced = {};
  for (const [token, successor] of Object.entries(replacing)) {
    try {
      await request("POST", `tables/${code}/token`, { token, body: { token: successor } });
      replaced[token] = successor;
    } catch (error) {
      if (isUnanswered(error)) throw error;
    }
  }
  const seats = seatsAt(code).map((seat) => seat.map((token) => replaced[token] ?? token));
  setSeats(code, seats);
  // The place at a rematch has been given a new token too.
  const rematch = savedTables().find(({ rematchOf }) => rematchOf === code);
  if (rematch && (await isWantedAt(rematch.code, code))) await claimRematch(code, rematch.code);
  changeTable(code, { replacing: undefined });
  return replaced;
}
