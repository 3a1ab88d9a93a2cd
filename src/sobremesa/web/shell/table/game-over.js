// What a finished table offers: another game, and a look back at this one.
/** @import { Session } from "./session.js" */
import { Refusal, request } from "../kit/api.js";
import { button, iconButton } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { icon } from "../kit/icons.js";
import { redraw } from "../kit/redraw.js";
import { openSheet } from "../kit/sheet.js";
import { askForRematch, isWantedAt } from "../rematch.js";
import { isRefusal, untilAnswered, withRetries } from "../retry.js";
import { changeTable, goToSeats, savedTable } from "../saved.js";
import { attempt, goTo } from "../screen.js";
import { createTable, openTable, takeSeats } from "../seating.js";
import { loadScript, whenLoaded } from "../upgrade.js";
import { holdsAllSeats, onThisDevice } from "./players.js";

const RECHECK_MS = 20_000;

let isWanted = false;
let recheck = 0;
let followed = "";

/** This table is not told when its rematch ends, so the page asks. @param {Session} table */
export async function watchRematch(table) {
  const { code, me, mode } = table;
  if (!me.next || mode === "tv" || holdsAllSeats(table) || document.hidden) return;
  let asksAgain = true;
  try {
    isWanted = await isWantedAt(me.next, code);
    asksAgain = isWanted;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  clearTimeout(recheck);
  if (asksAgain) recheck = setTimeout(() => watchRematch(table), RECHECK_MS);
  redraw();
}

/** Nobody taps a TV, so it goes where the team has gone. @param {Session} table */
export async function followTeam({ me }) {
  const { next } = me;
  if (!next || next === followed) return;
  followed = next;
  // The rematch may have been erased, and another may yet take its place.
  const there = await untilAnswered(() => request("GET", `tables/${next}`)).catch(() => null);
  if (there) location.replace(new URL(`t/${next}#tv`, document.baseURI));
}

/** @param {Session} table @param {object} [options] @param {{ hold?: boolean }} [how] */
export function playAgain(table, options, { hold } = {}) {
  return attempt(async () => {
    try {
      const place = await withRetries(() =>
        askForRematch(table.code, table.tokens(), options, hold),
      );
      await goToSeats(place.code, place.tokens);
    } catch (error) {
      if (!isRefusal(error, "not_now") || !table.me.next) throw error;
      await goOnWithoutPlace(table, table.me.next, options);
    }
  });
}

/**
 * The rematch is over, or this seat's place there was given up or has a link of its own.
 * @param {Session} table @param {string} next @param {object} [options]
 */
async function goOnWithoutPlace(table, next, options) {
  isWanted = false;
  changeTable(table.code, { noPlaceAt: next });
  redraw();
  const token = savedTable(next)?.tokens[0];
  const there = await request("GET", `tables/${next}`, { token }).catch(() => null);
  const follow = () => goTo(`t/${next}`);
  if (there?.view && there.view.phase !== "over") return follow();
  const begin = () => attempt(() => openFreshTable(table, options));
  openSheet({
    title: () => t("shell.again.play"),
    body: () => [
      h("p", null, t("shell.again.gone")),
      button([icon("plus"), t("shell.again.fresh")], begin, { class: "primary" }),
      (there?.view || there?.open) && button(t("shell.again.follow"), follow),
    ],
  });
}

/** @param {Session} table @param {object} [options] */
async function openFreshTable(table, options = table.me.welcome.options) {
  const { game, mode } = table;
  if (mode !== "shared") return openTable(game, options);
  const code = await createTable(game, options);
  const people = onThisDevice(table).map(({ name, avatar }) => ({ name, avatar }));
  await goToSeats(code, await takeSeats(code, people));
}

/** @param {Session} table */
export function showReplay(table) {
  return attempt(async () => {
    /** @type {typeof import("./replay.js")} */
    const replay = await whenLoaded(loadScript(new URL("./replay.js", import.meta.url)));
    await replay.openReplay(table);
  });
}

/** @param {Session} table */
export function againButton(table) {
  if (table.mode === "tv") return null;
  return h(
    "div.shell-again",
    null,
    h("div", { role: "status" }, isWanted && h("p", null, t("shell.again.awaited"))),
    iconButton("rewind", t("shell.replay.open"), () => showReplay(table), {
      title: t("shell.replay.open"),
    }),
    button([icon("again"), t("shell.again.play")], () => playAgain(table), {
      class: "primary big",
    }),
  );
}
