// The cards and the board as pages for the browser's own printing, where no server draws a PDF.
/** @import { Board, Deck, DeckCard } from "./types.js" */
import { signPicture } from "../race/pictures.js";
import { h, render } from "../shell/kit/dom.js";
import { t } from "../shell/kit/i18n.js";
import { nameOfSuit, suitOf, suitPicture } from "./faces.js";
import { boardName } from "./parts.js";
import { road } from "./road.js";

const CARDS_A_PAGE = 9;
const MOST_LINES = 6;

const pages = document.createElement("div");
pages.className = "studio-pages";

/** @param {Deck | undefined} deck @param {Board | undefined} board @param {Record<string, string>} colours */
export function printHere(deck, board, colours) {
  render(pages, board && boardPages(board), deck && cardPages(deck, colours));
  document.body.append(pages);
  // A phone draws its preview after `print` has returned, so the pages stay until the next tap.
  addEventListener("pointerdown", () => pages.remove(), { once: true });
  requestAnimationFrame(() => print());
}

/** @param {Board} board */
function boardPages(board) {
  const questions = board.signs.map(
    (sign) =>
      sign.kind === "arrow" &&
      h(
        "li",
        null,
        h("b", null, sign.square),
        signPicture(sign),
        h("p", { dir: "auto" }, sign.question ?? t("studio.print.anyQuestion")),
      ),
  );
  return [
    h("section", null, h("h1", { dir: "auto" }, boardName(board)), road(board.signs)),
    questions.some(Boolean) && h("section", null, h("ul.studio-questions", null, questions)),
  ];
}

/** @param {Deck} deck @param {Record<string, string>} colours */
function cardPages({ cards, boxed }, colours) {
  /** @param {DeckCard} card */
  function face(card) {
    const { text, category, kind, value } = card;
    const suit = suitOf(card, boxed, colours);
    const lines = text.split("\n");
    // A line break wastes up to a line, which is about this many letters.
    const length = text.length + 30 * Math.min(lines.length - 1, MOST_LINES);
    const name = category ?? (suit === "wild" && nameOfSuit(suit));
    return h(
      "div.studio-cutout",
      { "data-suit": suit },
      h(
        "header",
        null,
        suit !== "wild" && h("b", null, (boxed && value) || ""),
        h(
          "span",
          { dir: "auto" },
          [name, kind && t(`race.kind.${kind}`)].filter(Boolean).join(" · "),
        ),
        suitPicture(suit),
      ),
      h(
        "p",
        { dir: "auto", style: { "font-size": `${Math.min(15, 190 / Math.sqrt(length))}pt` } },
        lines.join(lines.length > MOST_LINES ? " " : "\n"),
      ),
    );
  }
  return Array.from({ length: Math.ceil(cards.length / CARDS_A_PAGE) }, (_, page) => {
    const some = cards.slice(page * CARDS_A_PAGE, (page + 1) * CARDS_A_PAGE);
    return h("section.studio-cutouts", null, some.map(face));
  });
}
