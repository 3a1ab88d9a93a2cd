// The lobby's ways to add a bot: the usual one in one tap, or one chosen by its picture.
/** @import { SeatConnection } from "./connection.js" */
/** @import { Session } from "./session.js" */
import { GAMES } from "../games.js";
import { avatar } from "../kit/avatar.js";
import { button } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { icon } from "../kit/icons.js";
import { openSheet } from "../kit/sheet.js";
import { drawToken, withRetries } from "../retry.js";
import { attempt } from "../screen.js";

/**
 * Each kind's request is kept until it is answered, so a tap after a lost answer adds no second bot.
 * @type {Map<string | undefined, string>}
 */
const requests = new Map();

/** @param {SeatConnection} me @param {string} [kind] */
function addBot(me, kind) {
  const id = requests.get(kind) ?? drawToken();
  requests.set(kind, id);
  return attempt(async () => {
    await withRetries(() => me.call("POST", "/bots", { id, kind }));
    requests.delete(kind);
  });
}

/** @param {string} kind */
const portrait = (kind) => avatar({ name: "", bot: true, kind });

/** @param {SeatConnection} me @param {string[]} kinds */
function openChooser(me, kinds) {
  /** @param {string} kind @param {() => void} close */
  const choice = (kind, close) => {
    const name = h("b", null, t(`shell.bots.name.${kind}`));
    const words = h("span", null, name, " ", h("small", null, t(`shell.bots.hint.${kind}`)));
    const choose = () => {
      close();
      addBot(me, kind);
    };
    return button([portrait(kind), words], choose, { class: "shell-bot-kind" });
  };
  openSheet({
    title: () => t("shell.bots.choose"),
    body: (close) => [
      kinds.map((kind) => choice(kind, close)),
      h("p.hint", null, t("shell.bots.all")),
    ],
  });
}

/** The items that end the lobby's list of places while one is free. @param {Session} table */
export function freePlaces({ me, game }) {
  const kinds = GAMES[game].botKinds;
  const usual = button([icon("bot"), t("shell.lobby.addBot")], () => addBot(me));
  const chooser =
    kinds &&
    button([h("span.shell-bot-faces", null, kinds.map(portrait)), t("shell.bots.choose")], () =>
      openChooser(me, kinds),
    );
  return [usual, chooser].map((control) => control && h("li.shell-free", null, control));
}
