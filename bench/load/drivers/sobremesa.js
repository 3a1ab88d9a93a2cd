// Sobremesa's public protocol: docs/protocol.md.

import { randomUUID } from "node:crypto";
import { connect, post } from "../network.js";

const VIEW = /^\{"type":"view","seq":(\d+),/;

function viewIn(data) {
  const { view, actions } = JSON.parse(data);
  return { ...view, actions };
}

export async function createTable(game, firstPort) {
  const { code } = await post(firstPort, "/api/tables", { game: game.NAME, options: {} });

  return async function sit(seat, port, { onView, onRefusal }) {
    const { token } = await post(port, `/api/tables/${code}/seats`, { name: `Player ${seat}` });
    const socket = connect(port, `/api/tables/${code}/ws`);
    const say = (message) => socket.send(JSON.stringify(message));
    socket.on("open", () => say({ type: "hello", token }));
    socket.on("message", (data) => {
      const seq = VIEW.exec(data.toString("latin1", 0, 40))?.[1];
      if (seq) return onView(Number(seq), () => viewIn(data));
      const message = JSON.parse(data);
      if (message.type === "ping") {
        say({ type: "pong", n: message.n, at: performance.now() });
      } else if (message.type === "refused") {
        onRefusal();
      }
    });
    const send = (action) => say({ type: "act", id: randomUUID(), action, at: performance.now() });
    return { socket, send };
  };
}
