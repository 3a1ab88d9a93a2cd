// The studio's first screen: the decks and boards that this device keeps.
/** @import { Sign } from "../race/types.js" */
/** @import { Child } from "../shell/kit/dom.js" */
/** @import { Launcher } from "../shell/types.js" */
/** @import { Added } from "./adding.js" */
/** @import { Board, Deck, Selection } from "./types.js" */
import { drawing, picture } from "../race/pictures.js";
import { layRoute, ROAD_WIDTH } from "../race/route.js";
import { offerAtNextRace } from "../race/saved-choices.js";
import { button } from "../shell/kit/controls.js";
import { h } from "../shell/kit/dom.js";
import { language, t } from "../shell/kit/i18n.js";
import { icon } from "../shell/kit/icons.js";
import { openSheet } from "../shell/kit/sheet.js";
import { cardAdder, newBoard, newDeck } from "./adding.js";
import { openBoard } from "./board-screen.js";
import { openDeck } from "./deck-screen.js";
import { adoptOldBoard } from "./earlier-board.js";
import { enterHistory } from "./history-entry.js";
import { boards, decks, fromDraft } from "./kept.js";
import LIMITS from "./limits.json" with { type: "json" };
import { boardName, deckName, openScreen, undoStack, way } from "./parts.js";
import { boardSize, deckSize } from "./pickers.js";
import { ask } from "./reports.js";
import { openPlay, openPrint, openShare } from "./uses.js";

const SMALL_ROUTE = layRoute(LIMITS.goal, 300, 360);
const SMALL_ROAD = SMALL_ROUTE.stretch(0, LIMITS.goal);
/** @type {Sign[]} */
const SOME_SIGNS = [
  { square: 13, kind: "light", move: 3 },
  { square: 30, kind: "stop" },
  { square: 50, kind: "arrow", yes: 3, no: -2 },
];

/** @param {Launcher} launcher */
export function openStudio(launcher) {
  adoptOldBoard();
  const undo = undoStack();
  /** The last to be opened are the first to be offered. @type {Selection} */
  const selection = {
    deck: decks.all().at(-1)?.id ?? null,
    board: boards.all().at(-1)?.id ?? null,
  };

  /** @param {Deck} deck @param {{ added?: Added, begin?: "card" | "lines" }} [how] */
  function showDeck(deck, how) {
    selection.deck = deck.id;
    const offer = () => decks.find(deck.id)?.cards.length && offerAtNextRace(deck.id);
    openDeck(deck, { ...how, onDelete: undo.offer, onClose: offer });
    offer();
  }

  /** @param {Board} board */
  function showBoard(board) {
    selection.board = board.id;
    openBoard(board, undo.offer);
  }

  const opener = cardAdder(null, (added) => {
    if (added.board) selection.board = added.board.id;
    if (added.deck) showDeck(added.deck, { added });
    else if (added.board) showBoard(added.board);
  });

  /** @param {string} title @param {[art: Child, name: string, begin: () => unknown][]} ways */
  function askHowToBegin(title, ways) {
    openSheet({
      title: () => title,
      body: (close) =>
        ways.map(([art, name, begin]) => {
          const texts = [t(`studio.begin.${name}.title`), t(`studio.begin.${name}.hint`)];
          return way(art, texts[0], texts[1], () => {
            close();
            launcher.attempt(async () => begin());
          });
        }),
    });
  }

  const builtIn = () => ask("built-in", { lang: language() });
  const blank = (boxed = false) => newDeck({ cards: [], boxed });
  const beginDeck = () =>
    askHowToBegin(t("studio.deck.new"), [
      [icon("pencil"), "cards", () => showDeck(blank(), { begin: "card" })],
      [icon("upload"), "lines", () => showDeck(blank(), { begin: "lines" })],
      [
        picture("back"),
        "ourCards",
        async () => showDeck(newDeck(fromDraft((await builtIn()).deck))),
      ],
      [picture("value-5"), "box", () => showDeck(blank(true), { begin: "card" })],
    ]);
  const beginBoard = () =>
    askHowToBegin(t("studio.board.new"), [
      [picture("flag"), "road", () => showBoard(newBoard([]))],
      [picture("sign-stop"), "ourBoard", async () => showBoard(newBoard((await builtIn()).board))],
    ]);

  /** @param {Deck} deck */
  const deckThing = (deck) =>
    thing(deck.id, stack(), deckName(deck), deckSize(deck), () => showDeck(deck));
  /** @param {Board} board */
  const boardThing = (board) =>
    thing(board.id, smallBoard(board), boardName(board), boardSize(board), () => showBoard(board));

  function draw() {
    const [hasDecks, hasBoards] = [decks.all().length > 0, boards.all().length > 0];
    const isEmpty = !hasDecks && !hasBoards;
    const opening = [opener.alert(), opener.fileButton(t("studio.open"))];
    const table = [
      h("p.studio-intro.panel", null, t("studio.intro")),
      shelf(
        t("studio.decks"),
        decks.all().map(deckThing),
        space(!hasDecks && stack(), t("studio.deck.new"), beginDeck),
      ),
      shelf(
        t("studio.boards"),
        boards.all().map(boardThing),
        space(!hasBoards && smallBoard({ signs: SOME_SIGNS }), t("studio.board.new"), beginBoard),
      ),
      h("div.panel.stack", null, !isEmpty && opening, h("p.hint", null, t("studio.kept"))),
    ];
    const uses = h(
      "div.studio-uses",
      null,
      button([icon("share"), t("studio.share.title")], () => openShare(selection)),
      button([icon("print"), t("studio.print.title")], () => openPrint(launcher, selection)),
      button([icon("play"), t("shell.home.play")], () => openPlay(launcher, selection), {
        class: "primary",
      }),
    );
    // Somebody who was sent a file comes to an empty studio, and needs only to open it.
    return { table, bar: [undo.line(), isEmpty ? opening : uses] };
  }

  openScreen({ title: () => t("race-box.setup"), draw, onClose: enterHistory() });
}

/** @param {string} title @param {...Child} things */
const shelf = (title, ...things) =>
  h("section.studio-shelf", { key: title }, h("h3", null, title), h("div", null, things));

/** @param {string} key @param {Child} art @param {string} name @param {string} size @param {() => void} onclick */
function thing(key, art, name, size, onclick) {
  return h(
    "button.studio-thing",
    { key, type: "button", onclick },
    art,
    h("span.studio-tag", null, h("b", { dir: "auto" }, name), " ", h("small", null, size)),
  );
}

/** @param {Child} art @param {string} label @param {() => void} onclick */
const space = (art, label, onclick) =>
  h("button.studio-space", { type: "button", onclick }, art, h("span", null, icon("plus"), label));

const stack = () => h("span.studio-stack", null, picture("back"), picture("back"), picture("back"));

/** @param {{ signs: Sign[] }} board */
function smallBoard({ signs }) {
  const { width, height, at } = SMALL_ROUTE;
  const flag = at(LIMITS.goal);
  return h(
    "svg.studio-small-board",
    { viewBox: `-14 -14 ${width + 28} ${height + 28}`, "aria-hidden": true },
    h("path", { d: SMALL_ROAD, "stroke-width": ROAD_WIDTH }),
    h("path", { d: SMALL_ROAD, "stroke-width": ROAD_WIDTH - 8 }),
    signs.map((sign) => {
      const { x, y } = at(sign.square);
      const symbol = sign.kind === "light" ? (sign.move > 0 ? "go" : "wait") : sign.kind;
      return drawing(`sign-${symbol}`, { x: x - 30, y: y - 30, width: 60, height: 60 });
    }),
    drawing("flag", { x: flag.x - 20, y: flag.y - 40, width: 44, height: 56 }),
  );
}
