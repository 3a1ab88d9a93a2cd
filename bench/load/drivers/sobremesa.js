// As the page connects: in one language, and taking patches.

import { tablesGreetedWith } from "./protocol.js";

export const createTable = tablesGreetedWith({ lang: "es", patches: true });
