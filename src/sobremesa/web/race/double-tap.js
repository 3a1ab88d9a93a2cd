import { afterVanishing } from "../shell/kit/redraw.js";

const DOUBLE_TAP_MS = 350;

/**
 * A tap often brings a new button under the finger: "Done" where a card was. So for a moment that
 * spot, and only that spot, takes no second tap.
 * @param {HTMLElement} root
 */
export function absorbDoubleTaps(root) {
  root.addEventListener("click", ({ target, detail, clientX, clientY }) => {
    if (!detail || !(target instanceof Element && target.closest("button"))) return;
    const shield = Object.assign(document.createElement("div"), { className: "tap-shield" });
    shield.style.setProperty("translate", `${clientX}px ${clientY}px`);
    afterVanishing(() => {
      document.body.append(shield);
      setTimeout(() => shield.remove(), DOUBLE_TAP_MS);
    });
  });
}
