// As a client that asks for nothing: whole views, with cards in two languages.

import { tablesGreetedWith } from "./protocol.js";

export const createTable = tablesGreetedWith({});
