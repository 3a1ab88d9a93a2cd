/** @import { Child } from "../kit/dom.js" */
import { iconButton } from "../kit/controls.js";
import { t } from "../kit/i18n.js";
import { openSheet } from "../kit/sheet.js";
import { preferences } from "../preferences.js";

const openSettings = () => openSheet({ title: () => t("shell.menu.title"), body: preferences });

/**
 * A screen with the menu button in its corner.
 * @param {Child} screen @param {() => unknown} [openMenu]
 */
export function frame(screen, openMenu = openSettings) {
  return [screen, iconButton("menu", t("shell.menu.title"), openMenu, { class: "shell-corner" })];
}
