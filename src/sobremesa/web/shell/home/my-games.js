/** @import { SavedTable } from "../saved.js" */
/** @import { Action, View } from "../types.js" */
import { codesInCookies } from "../cookies.js";
import { cover, GAMES, gameName } from "../games.js";
import { Refusal, request } from "../kit/api.js";
import { button, iconButton } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { listOf, t } from "../kit/i18n.js";
import { isPocket } from "../kit/pocket.js";
import { redraw } from "../kit/redraw.js";
import { share } from "../kit/share.js";
import { claimRematch, isWantedAt } from "../rematch.js";
import { isRefusal } from "../retry.js";
import {
  forgetTable,
  forgetToken,
  renewCookie,
  restoreTable,
  savedTable,
  savedTables,
} from "../saved.js";
import { goTo } from "../screen.js";
import { finishReplacing } from "../seating.js";
import { whoseTurn } from "../turn.js";

const SHOWN_AT_FIRST = 3;
// Each erased table counts as two wrong codes against the limit that a whole household shares.
const MOST_FORGOTTEN = 3;

/**
 * @typedef {object} TableSummary
 * @property {string} game
 * @property {string} link
 * @property {number} seat
 * @property {View} view
 * @property {Action[]} actions
 * @property {number[]} members
 * @property {string | null} next
 * @property {boolean} [isWanted] Its rematch is waiting for this device.
 */

/** @type {Map<string, TableSummary>} */
const summaries = new Map();
let showsAll = false;
let forgotten = 0;

const recent = () => savedTables().slice(0, showsAll ? undefined : SHOWN_AT_FIRST);

/** After several erased tables, one that has not been asked about is likely another. */
const shown = () =>
  recent().filter(({ code }) => forgotten < MOST_FORGOTTEN || summaries.has(code));

export async function refreshMyGames() {
  const asked = new Set();
  while (forgotten < MOST_FORGOTTEN) {
    const next = recent().find(({ code, tokens }) => !asked.has(code + tokens));
    if (!next) break;
    asked.add(next.code + next.tokens);
    await fetchSummary(next.code).catch(ignoreRefusal);
    redraw();
  }
  // The oldest first, since the list in the cookies is in order of renewal.
  for (const { code } of shown().reverse()) renewCookie(code);
}

/**
 * Brings back the tables that the browser has erased from the page's storage, or that a home-screen
 * app has inherited. Such an app first opens at the table from which it was installed.
 * @param {boolean} isInstalled
 */
export async function restoreMyGames(isInstalled) {
  try {
    const isNew = savedTables().length === 0;
    const missing = (await codesInCookies()).filter((code) => !savedTable(code));
    for (const code of missing) await restoreTable(code);
    if (missing.length) await refreshMyGames();
    const latest = isInstalled && isNew && summaries.get(missing[0]);
    if (latest && GAMES[latest.game]?.slow && latest.view.phase !== "over") goTo(`t/${missing[0]}`);
  } catch (error) {
    ignoreRefusal(error);
  }
}

/** The list is drawn from what is known, and asked for again at the next look. @param {unknown} error */
function ignoreRefusal(error) {
  if (!(error instanceof Refusal)) throw error;
}

/** @param {string} code */
async function fetchSummary(code) {
  await finishReplacing(code);
  const table = savedTable(code);
  if (!table) return;
  try {
    /** @type {TableSummary} */
    const summary = await request("GET", `tables/${code}`, { token: table.tokens[0] });
    const { members, seat, next } = summary;
    if (!members.includes(seat)) return forgetToken(code, table.tokens[0]);
    summaries.set(code, summary);
    if (next && !savedTable(next)) summary.isWanted = await isWantedAt(next, code);
  } catch (error) {
    // A seat that is still being taken is finished on the table's own page.
    if (isRefusal(error, "wrong_token") && !table.joining) forgetToken(code, table.tokens[0]);
    if (!isRefusal(error, "no_table")) throw error;
    await claimRematch(code);
    forgetTable(code);
    forgotten += 1;
  }
}

export function myGames() {
  const tables = shown();
  const showAll = () => {
    showsAll = true;
    forgotten = 0;
    refreshMyGames();
    redraw();
  };
  return (
    savedTables().length > 0 &&
    h(
      "section.shell-mine.panel",
      null,
      h("h2", null, t("shell.mine.title")),
      h("ul", null, tables.map(entry)),
      tables.length < savedTables().length &&
        button(t("shell.mine.all"), showAll, { class: "quiet" }),
    )
  );
}

/** @param {SavedTable} table */
function entry({ code, tokens }) {
  const summary = summaries.get(code);
  const link = { href: `t/${summary?.isWanted ? summary.next : code}` };
  if (!summary || !GAMES[summary.game])
    return h("li", { key: code }, h("a", link, t("shell.mine.table", { code })));
  const { game, view, members } = summary;
  const status = statusOf(summary, tokens.length > 1 && Boolean(GAMES[game].onePhone));
  const nudge = () => share(t("shell.share.nudge", { game: gameName(game) }), summary.link);
  return h(
    "li",
    { key: code },
    h(
      "a",
      link,
      cover(game),
      h(
        "span",
        null,
        h("b", null, listOf(members.map((seat) => view.seats[seat].name))),
        h("span.unseen", null, gameName(game)),
        h("small", { class: status.mine && "shell-my-turn" }, status.words),
      ),
    ),
    status.theirs && !isPocket && iconButton("bell", t("shell.mine.nudge"), nudge),
  );
}

/**
 * @param {TableSummary} summary @param {boolean} holdsBothSeats
 * @returns {{ words: string, mine?: boolean, theirs?: boolean }}
 */
function statusOf({ game, view, actions, isWanted }, holdsBothSeats) {
  if (isWanted) return { words: t("shell.again.awaited"), mine: true };
  if (view.phase === "over") return { words: t("shell.mine.over") };
  if (view.adjourned) return { words: t("shell.mine.adjourned"), mine: true };
  if (holdsBothSeats) return { words: t("shell.home.onePhone") };
  if (view.phase === "lobby") return { words: t("shell.mine.lobby"), theirs: true };
  return whoseTurn(game, { view, actions });
}
