// One square's sign. Every change is saved in the board at once.
/** @import { Sign } from "../race/types.js" */
/** @import { Child } from "../shell/kit/dom.js" */
/** @import { Typing, UndoStack } from "./parts.js" */
/** @import { Board } from "./types.js" */
import { signPicture } from "../race/pictures.js";
import { button, field, segments } from "../shell/kit/controls.js";
import { h } from "../shell/kit/dom.js";
import { t } from "../shell/kit/i18n.js";
import { redraw } from "../shell/kit/redraw.js";
import { openSheet } from "../shell/kit/sheet.js";
import { boards } from "./kept.js";
import LIMITS from "./limits.json" with { type: "json" };
import { chip, group, lengthNotice, visible } from "./parts.js";

const KINDS = /** @type {const} */ (["none", "arrow", "light", "stop"]);

/**
 * @param {Board} opened @param {number} square
 * @param {{ fault: (board: Board) => Child, undo: UndoStack, onClose: () => void }} screen
 */
export function openSignEditor(opened, square, { fault, undo, onClose }) {
  const board = () => boards.find(opened.id) ?? opened;
  const found = opened.signs.find((sign) => sign.square === square);
  /** Every kind's settings are held, so that trying another sign loses none. */
  let draft = { kind: "none", yes: 3, no: -2, move: 3, question: "", ...found };

  /** @param {string} kind @returns {Sign | null} */
  function signOf(kind) {
    const { yes, no, move } = draft;
    const question = visible(draft.question ?? "");
    if (kind === "arrow") return { square, kind, yes, no, ...(question && { question }) };
    if (kind === "light") return { square, kind, move };
    return kind === "stop" ? { square, kind } : null;
  }

  /** @param {Partial<typeof draft>} change */
  function edit(change) {
    draft = { ...draft, ...change };
    const others = board().signs.filter((sign) => sign.square !== square);
    const signs = [others, signOf(draft.kind) ?? []].flat().sort((a, b) => a.square - b.square);
    boards.change(board(), { signs });
  }

  /** @param {(typeof KINDS)[number]} kind */
  function option(kind) {
    const sign = signOf(kind);
    const label = [sign ? signPicture(sign) : h("i", null, square), t(`studio.sign.kind.${kind}`)];
    return chip(label, draft.kind === kind, () => edit({ kind }));
  }

  const arrow = () => [
    field({
      label: t("studio.sign.question"),
      hint: t("studio.sign.questionHint"),
      placeholder: t("studio.sign.example"),
      rows: 2,
      maxlength: LIMITS.text,
      value: draft.question ?? "",
      oninput: (/** @type {Typing} */ { target }) => edit({ question: target.value }),
    }),
    lengthNotice(draft.question ?? ""),
    stepper(t("studio.sign.yes"), draft.yes, 1, (yes) => edit({ yes })),
    stepper(t("studio.sign.no"), draft.no, -1, (no) => edit({ no })),
  ];

  function light() {
    const way = draft.move < 0 ? -1 : 1;
    return [
      segments({
        label: t("studio.sign.kind.light"),
        value: way,
        options: [
          { value: 1, label: t("studio.sign.green") },
          { value: -1, label: t("studio.sign.red") },
        ],
        onchange: (way) => edit({ move: way * (Math.abs(draft.move) || 1) }),
      }),
      stepper(t("studio.sign.squares"), draft.move, way, (move) => edit({ move })),
    ];
  }

  openSheet({
    class: "studio-sheet",
    title: () => t("studio.sign.square", { square }),
    onClose() {
      const name = visible(draft.question ?? "");
      if (name && draft.kind !== "arrow") {
        undo.offer(t("studio.removed", { name }), () => edit({ kind: "arrow" }));
      }
      onClose();
      redraw();
    },
    body: (close) => [
      // Above the controls, which then stay under the finger as the sheet grows.
      fault(board()),
      group(t("studio.sign.which"), "studio-signs", KINDS.map(option)),
      draft.kind === "arrow" && arrow(),
      draft.kind === "light" && light(),
      draft.kind === "stop" && h("p", null, t("race.sign.stop")),
      h("div.pair.studio-actions", null, button(t("race.ready"), close, { class: "primary" })),
    ],
  });
}

/** @param {string} label @param {number} move @param {number} way 1 forwards, -1 back. @param {(move: number) => void} onchange */
function stepper(label, move, way, onchange) {
  /** @param {string} symbol @param {string} name @param {number} step */
  function stepButton(symbol, name, step) {
    const next = way * Math.min(Math.max(Math.abs(move) + step, 1), LIMITS.goal);
    return button(symbol, () => onchange(next), {
      "aria-label": name,
      "aria-disabled": next === move,
    });
  }
  return h(
    "div.studio-stepper",
    { key: label, role: "group", "aria-label": label, "data-repeats": true },
    h("span", null, label),
    stepButton("−", t("studio.sign.fewer"), -1),
    h("output", null, Math.abs(move)),
    stepButton("+", t("studio.sign.more"), 1),
  );
}
