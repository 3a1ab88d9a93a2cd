const KEPT_LINES = 8;

const region = document.createElement("div");
region.className = "unseen announcer";
region.setAttribute("aria-live", "polite");
document.body.append(region);

/** Says something to a screen reader, after whatever it is saying. @param {string} text */
export function announce(text) {
  region.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (region.children.length > KEPT_LINES) region.children[0].remove();
}

/** All that lies outside an open dialog is inert, so the region follows it. @param {Element} top */
export function announceFrom(top) {
  region.replaceChildren();
  top.append(region);
}
