// Sobremesa's public protocol: docs/protocol.md.

import { applyPatch } from "../../../src/sobremesa/web/shell/table/patches.js";
import { connect, post } from "../network.js";

const VIEW_OR_PATCH = /^\{"type":"(view|patch)","seq":(\d+),/;

/** As long as the page's. */
const newId = () => [0, 0].map(() => Math.floor(Math.random() * 2 ** 32).toString(36)).join("-");

/** One socket's latest view, which is parsed only when it is asked for. */
class LatestView {
  #unread = [];
  #message;

  add(type, data) {
    if (type === "view") this.#unread = [];
    this.#unread.push(data);
  }

  read = () => {
    for (const message of this.#unread.splice(0).map((data) => JSON.parse(data))) {
      if (message.type === "view") this.#message = message;
      else applyPatch(this.#message, message);
    }
    return { ...this.#message.view, actions: this.#message.actions };
  };
}

/** `greeting` is added to each `hello`. */
export const tablesGreetedWith = (greeting) => async (game, firstPort) => {
  const { code } = await post(firstPort, "/api/tables", { game: game.NAME, options: {} });

  return async function sit(seat, port, { onView, onRefusal }) {
    const { token } = await post(port, `/api/tables/${code}/seats`, { name: `Player ${seat}` });
    const socket = connect(port, `/api/tables/${code}/ws`);
    const say = (message) => socket.send(JSON.stringify(message));
    const latest = new LatestView();
    socket.on("open", () => say({ type: "hello", token, ...greeting }));
    socket.on("message", (data) => {
      const [, type, seq] = VIEW_OR_PATCH.exec(data.toString("latin1", 0, 40)) ?? [];
      if (type) {
        latest.add(type, data);
        return onView(Number(seq), latest.read);
      }
      const message = JSON.parse(data);
      if (message.type === "ping") {
        say({ type: "pong", n: message.n, at: performance.now() });
      } else if (message.type === "refused") {
        onRefusal();
      }
    });
    const send = (action) => say({ type: "act", id: newId(), action, at: performance.now() });
    return { socket, send };
  };
};
