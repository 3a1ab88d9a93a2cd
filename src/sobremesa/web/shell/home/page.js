/** @import { SetupModule } from "../types.js" */
import { codeForm } from "../code-form.js";
import { cups } from "../cups.js";
import { boxProps, cover, GAMES, gameName, isPrintable, loadPart } from "../games.js";
import { offerPrint, openTutorial } from "../guide.js";
import { button, iconButton } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { icon } from "../kit/icons.js";
import { isPocket, pocket } from "../kit/pocket.js";
import { openSheet } from "../kit/sheet.js";
import { preferences } from "../preferences.js";
import { attempt, show } from "../screen.js";
import { openTable } from "../seating.js";
import { reloadIfStale, whenLoaded } from "../upgrade.js";
import { myGames, refreshMyGames, restoreMyGames } from "./my-games.js";
import { askForTwoNames } from "./new-table.js";
import { shelf } from "./shelf.js";

// A home-screen app has no address bar, and a link tapped in a chat may open in the browser.
const isInstalled = matchMedia("(display-mode: standalone)").matches;

// Over plain HTTP a browser keeps nothing for offline use.
const pocketLink = isSecureContext && document.querySelector("link#pocket")?.getAttribute("href");

export const refresh = () => refreshMyGames().then(() => restoreMyGames(isInstalled));

export function open() {
  refresh();
  show(home);
  const game = history.state?.setup;
  const setup = GAMES[game]?.setup;
  if (setup) attempt(() => openSetup(game, setup));
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    reloadIfStale();
    refreshMyGames();
  });
}

function home() {
  const settings = () => openSheet({ title: () => t("shell.settings.title"), body: preferences });
  return h(
    "main.shell-home.shell-room.wood",
    { tabindex: -1 },
    h(
      "header.shell-wall",
      null,
      h("div", null, h("h1", null, "Sobremesa"), h("p", null, t("shell.home.tagline"))),
      cups("logo"),
      iconButton("menu", t("shell.settings.title"), settings, { class: "shell-corner" }),
    ),
    h(
      "div.shell-tabletop",
      null,
      isPocket && pocket.aboveGames(),
      myGames(),
      shelf(),
      Object.keys(GAMES).map(box),
      isPocket
        ? pocket.belowGames()
        : h(
            "div.shell-slip.panel",
            null,
            codeForm(),
            isInstalled && h("p.hint", null, t("shell.code.app")),
            pocketLink && h("a.button.quiet", { href: pocketLink }, t("shell.home.pocket")),
          ),
    ),
  );
}

/** @param {string} game */
function box(game) {
  const { onePhone, setup } = GAMES[game];
  const onOnePhone = () => askForTwoNames(game);
  const play = isPocket && onePhone ? onOnePhone : () => attempt(() => openTable(game));
  const learn = () => attempt(() => openTutorial(game));
  const print = () => attempt(() => offerPrint(game));
  return h(
    "section.shell-box",
    { ...boxProps(game), "aria-labelledby": game },
    h("div.shell-lid", null, cover(game), h("p.shell-seal", null, t(`${game}-box.players`))),
    h(
      "div.shell-box-title",
      null,
      h("h2", { id: game }, gameName(game)),
      isPrintable(game) &&
        iconButton("print", t("shell.print.title"), print, {
          title: t("shell.print.title"),
          "aria-describedby": game,
        }),
    ),
    h("p.shell-pitch", null, t(`${game}-box.pitch`)),
    h(
      "div.shell-ways",
      null,
      button([icon("play"), t("shell.home.play")], play, {
        class: "primary",
        "aria-describedby": game,
      }),
      onePhone && !isPocket && button(t("shell.home.onePhone"), onOnePhone),
    ),
    h(
      "div.row.shell-spread",
      null,
      button(t("shell.guide.title"), learn, { class: "quiet", "aria-describedby": game }),
      setup &&
        button(t(`${game}-box.setup`), () => attempt(() => openSetup(game, setup)), {
          class: "quiet",
        }),
    ),
  );
}

/** @param {string} game @param {string} part */
async function openSetup(game, part) {
  /** @type {SetupModule} */
  const module = await whenLoaded(loadPart(game, part));
  const opening = module.openSetup({
    attempt,
    openTable: (options, opened) => openTable(game, options, opened),
    openOnePhone: (options, opened) => askForTwoNames(game, options, opened),
    print: (own) => attempt(() => offerPrint(game, own)),
  });
  await whenLoaded(Promise.resolve(opening));
}
