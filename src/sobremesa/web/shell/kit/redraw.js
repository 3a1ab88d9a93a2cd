/** @type {Set<() => void>} */
const painters = new Set();
let due = false;

/** Draws the screen and the open sheets again, once, before the browser's next frame. */
export function redraw() {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    for (const paint of painters) paint();
  });
}

/**
 * Calls `paint` at every redraw, until the returned function is called.
 * @param {() => void} paint
 */
export function onRedraw(paint) {
  painters.add(paint);
  return () => void painters.delete(paint);
}
