/**
 * Gives the studio an entry in the browser's history, so that Back closes one screen and not the
 * site, and the home page opens the studio again after a reload. Returns what to call on closing.
 */
export function enterHistory() {
  const isInside = () => history.state?.setup === "race";
  function onMove() {
    if (isInside()) return;
    const screens = [...document.querySelectorAll("dialog")];
    screens.pop()?.close();
    // Chromium's Back skips over an entry that is pushed without a tap, so the old one is reused.
    if (screens.length) history.forward();
  }
  if (!isInside()) history.pushState({ setup: "race" }, "");
  addEventListener("popstate", onMove);
  return () => {
    removeEventListener("popstate", onMove);
    if (isInside()) history.back();
  };
}
