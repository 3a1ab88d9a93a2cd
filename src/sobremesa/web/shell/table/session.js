// A device's session at a table: its connections, and the lobby or game that they show.
/** @import { Game, GameModule, Table, View } from "../types.js" */
/** @import { TableInfo } from "./page.js" */
import { GAMES, gameName, loadGame, loadSharedGame } from "../games.js";
import { hasSeenTutorial, loadFirstLesson, openFirstLesson } from "../guide.js";
import { h } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { pause } from "../kit/pause.js";
import { isPocket } from "../kit/pocket.js";
import { redraw } from "../kit/redraw.js";
import { setLinkToHere } from "../kit/save.js";
import { share } from "../kit/share.js";
import { forgetToken, savedTable } from "../saved.js";
import { attempt, show } from "../screen.js";
import { whenLoaded } from "../upgrade.js";
import { SeatConnection } from "./connection.js";
import { frame } from "./frame.js";
import { againButton, followTeam, playAgain, watchRematch } from "./game-over.js";
import { qr } from "./invitation.js";
import { greetNewcomers, lobby, startsItself, startWhenAllAreHere } from "./lobby.js";
import { openMenu } from "./menu.js";
import { endWith, notice, waiting } from "./notices.js";
import { askToRemove } from "./players.js";
import { offerLinkIfSlow, seatLink } from "./seat-link.js";
import { keepAwake } from "./wake-lock.js";

const TUTORIAL_WAIT_MS = 300;

/**
 * @typedef {Omit<Table, "me" | "connections"> &
 *   { game: string, me: SeatConnection, connections: SeatConnection[],
 *     tokens: () => string[], end: (reason: string) => void,
 *     addSeat: (token: string) => void,
 *     isRemoved: (seat: number | null, view?: View) => boolean }} Session
 */

/** @param {TableInfo} info @param {string[]} tokens None for a TV. */
export function startSession({ code, game: name, link }, tokens) {
  const root = Object.assign(document.createElement("main"), { className: "game", tabIndex: -1 });
  const { onePhone, seatsPerDevice } = GAMES[name];
  let connections = (tokens.length ? tokens : [undefined]).map(connect);
  let [me] = connections;
  /** @type {Session} */
  const table = {
    code,
    link,
    rematchOf: savedTable(code)?.rematchOf,
    game: name,
    mode: modeOf(connections),
    me,
    connections,
    tokens: () => connections.flatMap(({ token }) => token ?? []),
    end: ended,
    addSeat: (token) => changeSeats([...connections, connect(token)]),
    isRemoved: (seat, view = me.view) => seat !== null && Boolean(module?.isRemoved?.(view, seat)),
    askToRemove: (seat) => askToRemove(table, seat),
    qr: () => qr(code),
    nudge: () => share(t("shell.share.nudge", { game: gameName(name) }), link),
    playAgain: (options, how) => playAgain(table, options, how),
    againButton: () => againButton(table),
  };
  /** @type {GameModule | undefined} */
  let module;
  /** @type {Game | undefined} */
  let game;
  /** The seats for which `module` was loaded. @type {SeatConnection[] | undefined} */
  let loadedFor;
  /** Until a game is mounted for a new set of seats, the last one stays on the screen. */
  let isMounted = false;
  let mayNeedTutorial = table.mode !== "tv";
  let awaitsTutorial = false;
  let hasEnded = false;

  /** @param {string | undefined} token @returns {SeatConnection} */
  function connect(token) {
    const connection = new SeatConnection(code, token, {
      viewed,
      ended: (reason) => seatEnded(connection, reason),
    });
    return connection;
  }

  /** @param {SeatConnection[]} seats */
  function changeSeats(seats) {
    connections = seats;
    [me] = seats;
    Object.assign(table, { me, connections, mode: modeOf(seats) });
    isMounted = false;
    load();
  }

  /** The device's other seats may go on. @param {SeatConnection} connection @param {string} reason */
  function seatEnded(connection, reason) {
    const others = connections.filter((other) => other !== connection);
    const isOwnEnd = seatsPerDevice && ["removed", "wrong_token"].includes(reason);
    if (!isOwnEnd || others.length === 0) return ended(reason);
    connection.close();
    forgetToken(code, String(connection.token));
    changeSeats(others);
  }

  /** @param {string} reason */
  function ended(reason) {
    if (hasEnded) return;
    hasEnded = true;
    const mayHaveRematch = me.rematch || !me.online;
    for (const connection of connections) connection.close();
    keepAwake(false);
    endWith(reason, code, table.tokens(), mayHaveRematch);
  }

  /** @param {SeatConnection} connection @param {View | null} previous */
  function viewed(connection, previous) {
    if (table.isRemoved(connection.seat, connection.view)) return seatEnded(connection, "removed");
    if (isMounted) game?.onView?.(connection, previous);
    else mountWhenReady();
    if (connection !== me) return;
    keepAwake(me.view.phase !== "over" && !me.view.adjourned);
    watchRematch(table);
    if (table.mode === "tv") followTeam(table);
    if (table.mode === "tv" || me.view.phase !== "lobby") return;
    if (previous && !skipsLobby()) greetNewcomers(table, previous);
    if (skipsLobby() || startsItself(table)) startWhenAllAreHere(table);
  }

  const skipsLobby = () => onePhone && table.mode === "shared";

  async function load() {
    const seats = connections;
    const isShared = seatsPerDevice && table.mode === "shared";
    const loading = whenLoaded(isShared ? loadSharedGame(name) : loadGame(name));
    const loaded = await loading.catch(() => ended("unloaded"));
    if (!loaded || seats !== connections) return;
    [module, loadedFor] = [loaded, seats];
    // Only the module can tell who was removed, so a view that came before it is read again.
    const removed = seats.find(({ seat, view }) => view && table.isRemoved(seat, view));
    if (removed) seatEnded(removed, "removed");
    else if (me.online) viewed(me, null);
    else mountWhenReady();
  }

  function mountWhenReady() {
    if (!module || loadedFor !== connections || connections.some(({ view }) => !view)) return;
    // A copy, so that the game's seats never change under it.
    game = module.mount(root, { ...table });
    isMounted = true;
    for (const connection of connections) game.onView?.(connection, null);
    redraw();
  }

  /** @param {Game} game */
  function playing(game) {
    if (mayNeedTutorial && me.view.phase !== "over" && !hasSeenTutorial(name)) showTutorialFirst();
    if (mayNeedTutorial) queueMicrotask(() => offerLinkIfSlow(table));
    mayNeedTutorial = false;
    // Once the root is on the page, so that the game can measure and focus.
    if (!awaitsTutorial) queueMicrotask(() => game.update());
    return root;
  }

  /** Opening a sheet restyles all that lies under it, so the game is drawn just after. */
  async function showTutorialFirst() {
    awaitsTutorial = true;
    await Promise.race([attempt(() => openFirstLesson(name)), pause(TUTORIAL_WAIT_MS)]);
    await pause(0);
    awaitsTutorial = false;
    redraw();
  }

  function screen() {
    const blocked = connections.some((connection) => connection.blocked);
    if (blocked && !game) return frame(notice("blocked"));
    const inLobby = me.view?.phase === "lobby" && table.mode !== "tv";
    if (!game || !me.view || (inLobby && skipsLobby())) return waiting();
    const mounted = game;
    // A socket that merely closed is often back before it is worth a word.
    const cutOff = connections.some((connection) => connection.cutOff);
    const offline = cutOff || connections.some(({ online }) => !online);
    const trouble = blocked ? t("shell.notice.blocked.title") : t("shell.notice.reconnecting");
    return [
      frame(inLobby ? lobby(table, game) : playing(game), () => openMenu(table, mounted)),
      h(
        "div.shell-status",
        { role: "status" },
        offline && h("p", { class: !cutOff && "shell-late" }, trouble),
      ),
    ];
  }

  document.addEventListener("visibilitychange", () => {
    if (document.hidden || hasEnded || !game || table.mode === "tv") return;
    watchRematch(table);
    offerLinkIfSlow(table);
    redraw();
  });
  if (!isPocket) setLinkToHere(() => seatLink(table));
  show(screen);
  // Its failure is told when it is opened.
  if (mayNeedTutorial && !hasSeenTutorial(name)) loadFirstLesson(name).catch(() => {});
  load();
  return table;
}

/** @param {SeatConnection[]} connections @returns {Session["mode"]} */
function modeOf(connections) {
  if (connections.length > 1) return "shared";
  return connections[0].token ? "seat" : "tv";
}
