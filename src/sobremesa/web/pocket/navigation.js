// A table's address is `?t=CODE`, which any file server answers. From the home page a table opens
// in place, since a new page would have to start Python again.
import { loadStyles } from "../shell/kit/dom.js";
import { loadStrings } from "../shell/kit/i18n.js";
import { ready } from "./host.js";
import { lastTable, leaveTable } from "./last-screen.js";
import { switchRelease } from "./releases.js";
import { NAME } from "./state.js";

/** @param {string} address */
const codeIn = (address) => new URL(address).searchParams.get("t")?.toUpperCase();

/** The table on the screen, if any. @type {string | undefined} */
let shown;

export const isAtTable = () => Boolean(codeIn(location.href));

export async function openFirstScreen() {
  const resumed = isNewVisit() && !isAtTable() && lastTable();
  if (resumed) history.replaceState(null, "", `?t=${resumed}`);
  const code = codeIn(location.href);
  // A page from the browser's memory no longer owns the database.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  addEventListener("popstate", () => codeIn(location.href) !== shown && location.reload());
  document.addEventListener("click", followTableLink);
  await (code ? openTable(code) : openHome());
}

/** @param {string} path As on a server: `./` or `t/CODE`. */
export async function goTo(path) {
  const address = new URL(path.replace(/^t\//, "?t="), document.baseURI).href;
  const code = codeIn(address);
  // One game has been left and the next has not begun.
  const isNewRelease = await switchRelease();
  if (!code || isAtTable() || isNewRelease) {
    location.assign(address);
    return new Promise(() => {});
  }
  history.pushState(null, "", address);
  await openTable(code);
}

async function openHome() {
  leaveTable();
  const [page, , isNewRelease] = await Promise.all([
    import("../shell/home/page.js"),
    loadStrings("shell"),
    switchRelease(),
  ]);
  if (isNewRelease) return location.reload();
  page.open();
  // Until then, the list of games shows what was last known.
  ready.then(page.refresh);
}

/** @param {string} code */
async function openTable(code) {
  shown = code;
  const [page] = await Promise.all([
    import("../shell/table/page.js"),
    loadStrings("shell"),
    loadStyles([new URL("../shell/table/page.css", import.meta.url)]),
  ]);
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  scrollTo(0, 0);
  page.open(code);
}

/** @param {MouseEvent} tap */
function followTableLink(tap) {
  const link = /** @type {Element} */ (tap.target).closest("a[href^='t/']");
  if (!link) return;
  tap.preventDefault();
  goTo(String(link.getAttribute("href")));
}

/** Opening the app goes back to the game, and its "Home" button does not. */
function isNewVisit() {
  try {
    const isNew = !sessionStorage.getItem(NAME);
    sessionStorage.setItem(NAME, "visited");
    return isNew;
  } catch {
    return false;
  }
}
