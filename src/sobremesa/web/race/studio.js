/** @import { Launcher } from "../shell/types.js" */
import { openStudio } from "../studio/home.js";
import { loadStudio } from "../studio/load.js";

/** @param {Launcher} launcher */
export async function openSetup(launcher) {
  await loadStudio();
  openStudio(launcher);
}
