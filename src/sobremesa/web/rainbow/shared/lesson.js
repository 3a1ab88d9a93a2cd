// How an edge works, in pictures, until the team has laid a card at this table.
/** @import { RainbowTable } from "../types.js" */
import { avatar } from "../../shell/kit/avatar.js";
import { h } from "../../shell/kit/dom.js";
import { t } from "../../shell/kit/i18n.js";
import { recall, remember } from "../../shell/kit/storage.js";
import { picture } from "../pictures.js";
import { eye } from "./eye.js";

/** @param {RainbowTable} table */
export function notePlay({ code, me: { view } }) {
  if (view.pile.length || view.last) remember("rainbow.pads", code);
}

/** @param {RainbowTable} table */
export const needsLesson = ({ code }) => recall("rainbow.pads", "") !== code;

/** @param {RainbowTable} table */
export function edgeLesson(table) {
  const { view, seat } = table.me;
  if (view.phase !== "ready" || view.paused || !needsLesson(table)) return [];
  /** @param {import("../../shell/kit/dom.js").Child} thing @param {string} text */
  const line = (thing, text) =>
    h("li", null, h("span.rb-pointed", null, thing, picture("pointer")), h("p", null, text));
  return [
    h(
      "ul.rb-modes.rb-edge-lesson",
      null,
      line(avatar(view.seats[Number(seat)]), t("rainbow.edge.lesson.pad")),
      line(eye(), t("rainbow.edge.lesson.corner")),
    ),
  ];
}
