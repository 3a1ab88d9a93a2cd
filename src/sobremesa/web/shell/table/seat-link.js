// A seat's own link: moving to another device, replacing it, keeping it, and changing seats.
/** @import { HeldSeat } from "./arrival.js" */
/** @import { Session } from "./session.js" */
import { GAMES } from "../games.js";
import { hasSeenTutorial } from "../guide.js";
import { Refusal } from "../kit/api.js";
import { button } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { listOf, t } from "../kit/i18n.js";
import { icon } from "../kit/icons.js";
import { isPocket } from "../kit/pocket.js";
import { redraw } from "../kit/redraw.js";
import { openSheet } from "../kit/sheet.js";
import { toast } from "../kit/toast.js";
import { changeTable, isSameSeat, savedTable, saveSeat } from "../saved.js";
import { attempt } from "../screen.js";
import { replaceTokens } from "../seating.js";
import { lookUpSeats } from "./arrival.js";
import { linkButtons } from "./invitation.js";
import { onThisDevice } from "./players.js";
import { seatChoices } from "./seat-choice.js";

const SLOW_GAME_MS = 3 * 60 * 60 * 1000;

/** @param {Session} table */
export const seatLink = ({ link, tokens }) => `${link}#seat=${tokens().join(",")}`;

/** @param {Session} table */
export function openMoveSheet(table) {
  let isReplacing = false;
  const replace = async () => {
    isReplacing = true;
    redraw();
    await replaceLink(table);
    isReplacing = false;
    redraw();
  };
  openSheet({
    title: () => t("shell.move.title"),
    body: () => [
      h("p", null, t("shell.move.how")),
      table.mode === "shared" && h("p", null, t("shell.move.together", { names: names(table) })),
      // Meanwhile neither link is sure to work.
      h("p.shell-address", null, isReplacing ? t("shell.move.replacing") : seatLink(table)),
      !isReplacing && linkButtons(t("shell.move.message"), seatLink(table)),
      h("p.hint", null, t("shell.move.leaked")),
      button([icon("again"), t("shell.move.replace")], () => attempt(replace)),
    ],
  });
}

/** @param {Session} table */
const names = (table) => listOf(onThisDevice(table).map(({ name }) => name));

/** The old tokens' sockets are closed for good, so these step aside first. @param {Session} table */
async function replaceLink({ code, connections, tokens }) {
  const before = tokens();
  for (const connection of connections) connection.close();
  const after = await replaceTokens(code, before);
  for (const [place, connection] of connections.entries()) connection.reopenWith(after[place]);
  if (!isSameSeat(before, after)) toast(t("shell.move.replaced"));
}

/**
 * Offers the link once, to somebody who comes back to a game that has lasted for hours.
 * @param {Session} table
 */
export function offerLinkIfSlow(table) {
  const { code, game, me } = table;
  const saved = savedTable(code);
  const isUnderWay = me.view.phase !== "lobby" && me.view.phase !== "over";
  if (isPocket || !GAMES[game].slow || !isUnderWay || !saved || saved.knowsLink) return;
  if (!saved.playingSince) return changeTable(code, { playingSince: Date.now() });
  const isBusy = document.querySelector("dialog[open]") || !hasSeenTutorial(game);
  if (isBusy || Date.now() - saved.playingSince < SLOW_GAME_MS) return;
  changeTable(code, { knowsLink: true });
  openSheet({
    title: () => t("shell.keep.title"),
    body: (close) => [
      h("p", null, t("shell.keep.text")),
      linkButtons(t("shell.move.message"), seatLink(table)),
      h("p.hint", null, t("shell.keep.later")),
      button(t("shell.keep.done"), close, { class: "primary" }),
    ],
  });
}

/** @param {Session} table */
export async function openSeatsSheet({ code, tokens }) {
  saveSeat(code, tokens());
  const seats = await lookUpSeats(code);
  const held = /** @type {HeldSeat[]} */ (seats.filter(({ info }) => !(info instanceof Refusal)));
  const choose = (/** @type {HeldSeat} */ seat) => {
    saveSeat(code, seat.tokens);
    location.reload();
  };
  const choices = await seatChoices(held);
  openSheet({ title: () => t("shell.seats.title"), body: () => choices(choose) });
}
