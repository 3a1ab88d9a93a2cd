/** @import { Child } from "../shell/kit/dom.js" */
import { h } from "../shell/kit/dom.js";
import { redraw } from "../shell/kit/redraw.js";

/** Rows are drawn in blocks, with two to spare on each side, so that a fling meets no gap. */
const BLOCK = 6;
const SPARE = 2 * BLOCK;
const LOWEST_ROW_PX = 80;

/** A list of rows of one height, of which only those near the screen are in the page. */
export function longList() {
  /** @type {HTMLElement | undefined} */
  let list;
  let total = 0;
  let top = 0;

  /** @param {HTMLElement} element */
  function ref(element) {
    list = element;
  }

  return {
    onScroll() {
      if (!list || !total) return;
      const box = list.getBoundingClientRect();
      const row = BLOCK * Math.floor((-box.top / box.height) * (total / BLOCK));
      if (row === top) return;
      top = row;
      redraw();
    },
    showLast: () => requestAnimationFrame(() => list?.scrollIntoView({ block: "end" })),
    /** @template Item @param {Item[]} items @param {(item: Item) => Child} row */
    draw(items, row) {
      total = items.length;
      const count = Math.ceil(innerHeight / LOWEST_ROW_PX) + BLOCK + 2 * SPARE;
      const first = Math.max(0, Math.min(top - SPARE, total - count));
      const rows = items.slice(first, first + count).map((item, offset) => {
        const place = first + offset;
        const among = { "aria-posinset": place + 1, "aria-setsize": total };
        return h("li", { key: place, style: { "--row": place }, ...among }, row(item));
      });
      return h("ul.studio-list", { ref, style: { "--rows": total } }, rows);
    },
  };
}
