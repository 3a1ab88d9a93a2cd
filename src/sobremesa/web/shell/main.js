import "./kit/settings.js";
import { loadStrings } from "./kit/i18n.js";

const code = location.pathname.match(/\/t\/([^/]+)$/)?.[1].toUpperCase();

Promise.all([
  code ? import("./table/page.js") : import("./home/page.js"),
  loadStrings("shell"),
]).then(([page]) => page.open(code ?? ""));
