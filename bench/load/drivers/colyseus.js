// What Colyseus's SDK sends when it is given the room's schema, without its callbacks.

import { Decoder } from "@colyseus/schema";
import { Protocol } from "@colyseus/shared-types";
import { pack } from "msgpackr";
import { State } from "../../peers/colyseus-state.js";
import { connect, post } from "../network.js";

export async function createTable(game, firstPort) {
  const first = await post(firstPort, `/matchmake/create/${game.NAME}`, { seat: 0 });

  return async function sit(seat, port, { onView, onRefusal }) {
    const { processId, roomId, sessionId } =
      seat === 0 ? first : await post(port, `/matchmake/joinById/${first.roomId}`, { seat });
    const socket = connect(port, `/${processId}/${roomId}?sessionId=${sessionId}&skipHandshake=1`);
    const state = new State();
    const decoder = new Decoder(state);
    const view = liveView(state, seat);

    socket.on("message", (data) => {
      if (data[0] === Protocol.ROOM_STATE_PATCH || data[0] === Protocol.ROOM_STATE) {
        decoder.decode(data, { offset: 1 });
        onView(state.moves, () => view);
      } else if (data[0] === Protocol.JOIN_ROOM) {
        socket.send(Buffer.of(Protocol.JOIN_ROOM));
      } else if (data[0] === Protocol.ROOM_DATA) {
        onRefusal();
      }
    });

    function send({ do: type, ...fields }) {
      socket.send(Buffer.concat([Buffer.of(Protocol.ROOM_DATA), pack(type), pack(fields)]));
    }
    return { socket, send };
  };
}

function liveView(state, seat) {
  return Object.create(null, {
    phase: { get: () => state.phase },
    ready: { get: () => state.ready },
    level: { get: () => state.level },
    deal: { get: () => state.deal },
    hand: { get: () => [...state.players[seat].hand] },
  });
}
