/** @import { Game, MenuEntry } from "../types.js" */
/** @import { Session } from "./session.js" */
import { GAMES, isPrintable } from "../games.js";
import { offerPrint, openRules, openTutorial } from "../guide.js";
import { button } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { icon } from "../kit/icons.js";
import { isPocket } from "../kit/pocket.js";
import { saveFile } from "../kit/save.js";
import { confirmSheet, openSheet } from "../kit/sheet.js";
import { preferences } from "../preferences.js";
import { isRefusal, withRetries } from "../retry.js";
import { seatsAt } from "../saved.js";
import { attempt, goTo } from "../screen.js";
import { askForCompanion, hasRoomForCompanion } from "./companion.js";
import { showReplay } from "./game-over.js";
import { invitation, openTvSheet } from "./invitation.js";
import { holdsAllSeats, openPlayersSheet } from "./players.js";
import { openMoveSheet, openSeatsSheet } from "./seat-link.js";

/** @param {Session} table @param {Game} game */
export function openMenu(table, game) {
  openSheet({
    title: () => t("shell.menu.title"),
    body: (close) => {
      /** @param {string} look @param {(MenuEntry | false | undefined)[]} entries */
      const group = (look, entries) =>
        entries.some(Boolean) &&
        h(
          `div.${look}`,
          null,
          entries.map((entry) => entry && menuButton(entry, close)),
        );
      return [
        group("shell-tiles", basics(table)),
        group("shell-list", [companionEntry(table), playersEntry(table), ...(game.menu?.() ?? [])]),
        preferences(),
        table.mode !== "tv" && group("shell-list", tableEntries(table)),
      ];
    },
  });
}

/** @param {MenuEntry} entry @param {() => void} close */
function menuButton({ label, icon, run }, close) {
  return button([icon, label], (tap) => {
    close();
    run(tap);
  });
}

/** @param {Session} table @returns {MenuEntry[]} */
function basics({ game }) {
  const learn = () => attempt(() => openTutorial(game));
  const read = () => attempt(() => openRules(game));
  return [
    { label: t("shell.guide.title"), icon: icon("pictures"), run: learn },
    { label: t("shell.guide.rules"), icon: icon("book"), run: read },
    { label: t("shell.menu.home"), icon: icon("home"), run: () => goTo("./") },
  ];
}

/** @param {Session} table */
function companionEntry(table) {
  const run = () => askForCompanion(table);
  return hasRoomForCompanion(table) && { label: t("shell.companion.add"), icon: icon("plus"), run };
}

/** @param {Session} table */
function playersEntry(table) {
  const { view } = table.me;
  const hasCompany = isPocket ? table.mode === "shared" : table.mode !== "tv";
  const applies = hasCompany && "closed" in view && view.phase !== "over";
  const run = () => openPlayersSheet(table);
  return applies && { label: t("shell.players.title"), icon: icon("lock"), run };
}

/** @param {Session} table */
function tableEntries(table) {
  const invite = () =>
    openSheet({ title: () => t("shell.menu.link"), body: () => invitation(table) });
  const tv = { label: t("shell.tv.title"), icon: icon("tv"), run: () => openTvSheet(table) };
  const record = {
    label: t("shell.menu.record"),
    icon: icon("download"),
    run: () => download(table),
  };
  const print = () => attempt(() => offerPrint(table.game));
  const changeSeat = () => attempt(() => openSeatsSheet(table));
  const hasOthers = seatsAt(table.code).length > 1;
  const over = table.me.view.phase === "over";
  const forOtherDevices = [
    !holdsAllSeats(table) && { label: t("shell.menu.link"), icon: icon("people"), run: invite },
    GAMES[table.game].tv && tv,
    { label: t("shell.move.title"), icon: icon("phone"), run: () => openMoveSheet(table) },
  ];
  return [
    ...(isPocket ? [] : forOtherDevices),
    hasOthers && { label: t("shell.seats.title"), icon: icon("again"), run: changeSeat },
    over && { label: t("shell.replay.open"), icon: icon("rewind"), run: () => showReplay(table) },
    over && record,
    isPrintable(table.game) && { label: t("shell.print.title"), icon: icon("print"), run: print },
    { label: t("shell.erase.title"), icon: icon("trash"), run: () => erase(table) },
  ];
}

/** @param {Session} table */
function download({ me, code }) {
  attempt(async () => {
    const record = JSON.stringify(await me.call("GET", "/record"));
    saveFile(`sobremesa-${code}.json`, new Blob([record], { type: "application/json" }));
  });
}

/** @param {Session} table */
async function erase({ me, end }) {
  const question = {
    title: t("shell.erase.title"),
    text: t("shell.erase.text"),
    yes: t("shell.erase.yes"),
  };
  if (!(await confirmSheet(question))) return;
  attempt(async () => {
    try {
      await withRetries(() => me.call("DELETE"));
      end("no_table");
    } catch (error) {
      if (isRefusal(error, "no_table")) end("no_table");
      else if (isRefusal(error, "guarded")) explainGuard();
      else throw error;
    }
  });
}

function explainGuard() {
  openSheet({
    title: () => t("shell.erase.refused"),
    body: () => h("p", null, t("shell.refusal.guarded")),
  });
}
