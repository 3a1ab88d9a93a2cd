/** @import { Game, View } from "../types.js" */
/** @import { Session } from "./session.js" */
import { cover, GAMES, gameName } from "../games.js";
import { openTutorial } from "../guide.js";
import { announce } from "../kit/announce.js";
import { button } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { icon } from "../kit/icons.js";
import { isPocket } from "../kit/pocket.js";
import { sound } from "../kit/sound.js";
import { savedTable } from "../saved.js";
import { attempt } from "../screen.js";
import { freePlaces } from "./bot-chooser.js";
import { companionPlace } from "./companion.js";
import { invitation, openTvSheet } from "./invitation.js";
import { closingSwitch, placeCard, seated } from "./players.js";

/** A newcomer may get the number of a seat that was freed. @param {Session} table @param {View} previous */
export function greetNewcomers(table, previous) {
  for (const { name, number } of seated(table)) {
    if (number < previous.seats.length && !table.isRemoved(number, previous)) continue;
    announce(t("shell.lobby.joined", { name }));
    sound({ hz: 523, wave: "triangle" }, { hz: 784, at: 0.09, wave: "triangle" });
  }
}

/** @param {Session} table */
export const startsItself = ({ code, me }) => savedTable(code)?.startsItself && !me.held;

/** Every phone tries, so all but the first are refused. @param {Session} table */
export function startWhenAllAreHere(table) {
  const { me } = table;
  const start = me.find("start");
  if (start && seated(table).every(({ away, bot }) => bot || !away)) {
    me.act(start, undefined, { quiet: true });
  }
}

/** @param {Session} table @param {Game} game */
export function lobby(table, game) {
  const { me } = table;
  const { seats: most, tv } = GAMES[table.game];
  const players = seated(table);
  const ownPart = game.lobby?.();
  const lead = game.lobbyLead?.();
  const closing = !isPocket && closingSwitch(me);
  const learn = () => attempt(() => openTutorial(table.game));
  return h(
    "main.shell-lobby.shell-room.wood",
    { tabindex: -1 },
    h("header.shell-banner", null, cover(table.game), h("h1", null, gameName(table.game))),
    h(
      "div.shell-tabletop",
      null,
      h(
        "div.shell-column",
        null,
        lead && h("div.panel.shell-lead", null, lead),
        !isPocket && invitation(table),
        h(
          "ul.shell-places",
          { "aria-label": t("shell.lobby.players") },
          players.map((seat) => placeCard(seat, table)),
          companionPlace(table),
          players.length < most && freePlaces(table),
        ),
        closing && h("div.panel.shell-closing", null, closing),
      ),
      h(
        "div.shell-column",
        null,
        ownPart && h("section.panel", null, ownPart),
        h(
          "div.shell-ways",
          null,
          button([icon("pictures"), t("shell.guide.title")], learn),
          tv && !isPocket && button([icon("tv"), t("shell.tv.title")], () => openTvSheet(table)),
        ),
      ),
    ),
    startBar(table),
  );
}

/** @param {Session} table */
function startBar(table) {
  const { me } = table;
  const action = me.find("start");
  const start = async (/** @type {Event} */ tap) => {
    // Two people tapping at once is no news to either.
    if (action) await me.act(action, tap, { quiet: true });
  };
  const ready = startsItself(table) ? t("shell.lobby.startsItself") : t("shell.lobby.ready");
  return h(
    "footer.shell-start",
    null,
    h("p.hint", null, action ? ready : t("shell.lobby.alone")),
    button([icon("play"), t("shell.lobby.start")], start, {
      class: "primary big",
      "aria-disabled": !action,
    }),
  );
}
