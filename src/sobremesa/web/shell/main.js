import "./kit/settings.js";
import { loadStyles } from "./kit/dom.js";
import { loadStrings } from "./kit/i18n.js";

const code = location.pathname.match(/\/t\/([^/]+)$/)?.[1].toUpperCase();
const styles = code ? ["table/table", "table/seat", "table/lobby"] : ["home/home"];

Promise.all([
  code ? import("./table/page.js") : import("./home/page.js"),
  loadStyles(styles.map((name) => new URL(`./${name}.css`, import.meta.url))),
  loadStrings("shell"),
]).then(([page]) => page.open(code ?? ""));
