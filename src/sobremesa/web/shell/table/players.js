// Who is at the table: removing somebody, and closing the table to more.
/** @import { Seat } from "../types.js" */
/** @import { SeatConnection } from "./connection.js" */
/** @import { Session } from "./session.js" */
import { GAMES } from "../games.js";
import { avatar } from "../kit/avatar.js";
import { button, iconButton, toggle } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { icon } from "../kit/icons.js";
import { isPocket } from "../kit/pocket.js";
import { openSheet } from "../kit/sheet.js";

/** @param {Session} table */
export function seated({ me, isRemoved }) {
  return /** @type {Seat[]} */ (me.view.seats)
    .map((seat, number) => ({ ...seat, number }))
    .filter(({ number }) => !isRemoved(number));
}

/** @param {Session} table @param {number} seat */
const connectionOf = ({ connections }, seat) => connections.find((it) => it.seat === seat);

/** @param {Session} table */
export const holdsAllSeats = ({ connections, game }) => connections.length === GAMES[game].seats;

/** @param {Session} table */
export const onThisDevice = (table) =>
  seated(table).filter(({ number }) => connectionOf(table, number));

/**
 * Which of this device's seats can remove that one. One that leaves by itself was not sent away.
 * @param {Session} table @param {number} seat
 */
function remover(table, seat) {
  const candidates = [connectionOf(table, seat), ...table.connections];
  return candidates.find((it) => it?.find("remove", { seat }));
}

/** @param {Seat & { number: number }} seat @param {Session} table */
export function placeCard(seat, table) {
  const { name, number } = seat;
  const own = connectionOf(table, number) && (table.mode === "shared" ? "device" : "you");
  const standing = own ?? (seat.away ? "away" : seat.bot ? "bot" : "here");
  return h(
    "li.shell-place-card",
    { key: number },
    avatar(seat),
    h("b", { dir: "auto" }, name),
    h("small", { "data-standing": standing }, t(`shell.lobby.standing.${standing}`)),
    seat.kind && h("small", null, t(`shell.bots.name.${seat.kind}`)),
    remover(table, number) &&
      iconButton("close", removalInWords(table, number), () => askToRemove(table, number)),
  );
}

/** @param {Session} table @param {number} seat */
function removalInWords({ me, mode }, seat) {
  const { name } = me.view.seats[seat];
  const isOwn = mode === "seat" && seat === me.seat;
  return isOwn ? t("shell.lobby.leave") : t("shell.lobby.remove", { name });
}

/** @param {Session} table @param {number} seat */
export function askToRemove(table, seat) {
  const { me } = table;
  const { name, bot, away } = me.view.seats[seat];
  const isPerson = !bot || away;
  const inLobby = me.view.phase === "lobby";
  const title = removalInWords(table, seat);
  const remove = () => {
    const by = remover(table, seat);
    const action = by?.find("remove", { seat });
    // The seat may have gone to somebody else while the question was open.
    if (action && me.view.seats[seat].name === name) by?.act(action);
  };
  if (inLobby && !isPerson) return remove();
  openSheet({
    title: () => title,
    body: (close) => {
      const closing = isPerson && !connectionOf(table, seat) && me.find("close");
      const agree = async (/** @type {boolean} */ closesTable) => {
        close();
        if (closesTable && closing) await me.act(closing, undefined, { quiet: true });
        remove();
      };
      return [
        h("p", null, t(inLobby ? "shell.lobby.removeText" : "shell.players.removeText")),
        button(t("shell.yes"), () => agree(false), { class: "primary" }),
        closing && button(t("shell.players.removeAndClose"), () => agree(true)),
        button(t("shell.cancel"), close),
      ];
    },
  });
}

/** For one who cannot change it, only whether the table is closed. @param {SeatConnection} me */
export function closingSwitch(me) {
  const action = me.find("close") ?? me.find("open");
  if (!action) return me.view.closed && h("p", null, t("shell.players.closed"));
  return toggle({
    label: t("shell.players.close"),
    hint: t("shell.players.closeHint"),
    picture: icon("lock"),
    checked: action.do === "open",
    onchange: (_, tap) => me.act(action, tap, { quiet: true }),
  });
}

/** @param {Session} table */
export function openPlayersSheet(table) {
  const { me } = table;
  openSheet({
    title: () => t("shell.players.title"),
    body: () => {
      const pause = me.find("pause");
      const cards = seated(table).map((seat) => placeCard(seat, table));
      return [
        h("ul.shell-places", { "aria-label": t("shell.lobby.players") }, cards),
        h("p.hint", null, t(pause ? "shell.players.pauseFirst" : "shell.players.who")),
        pause && button([icon("pause"), t("shell.players.pause")], (tap) => me.act(pause, tap)),
        !isPocket && closingSwitch(me),
      ];
    },
  });
}
