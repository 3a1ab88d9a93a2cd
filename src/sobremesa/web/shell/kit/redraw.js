/** @type {Set<() => void>} */
const painters = new Set();
let due = false;

/** Draws the screen and the open sheets again, once, before the browser's next frame. */
export function redraw() {
  if (due) return;
  due = true;
  queueMicrotask(paintAll);
}

/**
 * Takes an element out of sight in the very next frame, and puts redraws off until after it: on a
 * slow phone, a whole screen takes too long to be a tap's first answer.
 * @param {Element} element
 * @param {() => boolean} canDraw For a game that skips some redraws, which would show it again.
 */
export function vanishFirst(element, canDraw = () => true) {
  element.toggleAttribute("data-vanished", true);
  due = true;
  const stop = onRedraw(() => {
    if (!canDraw()) return;
    element.removeAttribute("data-vanished");
    stop();
  });
  requestAnimationFrame(() => setTimeout(paintAll));
}

function paintAll() {
  due = false;
  for (const paint of painters) paint();
}

/**
 * Calls `paint` at every redraw, until the returned function is called.
 * @param {() => void} paint
 */
export function onRedraw(paint) {
  painters.add(paint);
  return () => void painters.delete(paint);
}
