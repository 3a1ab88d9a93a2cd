import { loadStyles } from "../shell/kit/dom.js";
import { loadStrings } from "../shell/kit/i18n.js";

/** The studio's words and styles, which no other screen needs. */
export function loadStudio() {
  const styles = [
    new URL("../race/styles/studio.css", import.meta.url),
    new URL("./styles/all.css", import.meta.url),
  ];
  return Promise.all([loadStrings("studio"), loadStyles(styles)]);
}
