// What boardgame.io's lobby and Socket.IO clients send, without their copy of the game.

import { connect, post } from "../network.js";

const [OPEN, PING, PONG, CONNECT, EVENT] = ["0", "2", "3", "40", "42"];
const STATE_ID = /"_stateID":(\d+)/;

function viewIn(packet) {
  const [type, , payload] = JSON.parse(packet.slice(packet.indexOf("[")));
  return (type === "sync" ? payload.state : payload).G;
}

export async function createTable(game, firstPort) {
  const lobby = `/games/${game.NAME}`;
  const namespace = `/${game.NAME},`;
  const { matchID } = await post(firstPort, `${lobby}/create`, { numPlayers: game.SEATS });
  // All join before any connects: with the file store, a connection can overwrite a join.
  const players = [];
  for (let seat = 0; seat < game.SEATS; seat++) {
    const player = { playerID: String(seat), playerName: `Player ${seat}` };
    players.push(await post(firstPort, `${lobby}/${matchID}/join`, player));
  }

  return function sit(seat, port, { onView, onRefusal }) {
    const { playerID, playerCredentials: credentials } = players[seat];
    const socket = connect(port, "/socket.io/?EIO=4&transport=websocket");
    const emit = (...event) => socket.send(EVENT + namespace + JSON.stringify(event));
    let stateID;

    function hear(packet, data) {
      const version = STATE_ID.exec(packet)?.[1];
      if (!version) return;
      if (Number(version) !== stateID) {
        stateID = Number(version);
        onView(stateID, () => viewIn(data.toString()));
      } else if (seat === 0) {
        // An invalid move is answered by sending every seat the same state again.
        onRefusal();
      }
    }

    socket.on("message", (data) => {
      const packet = data.toString();
      if (packet.startsWith(EVENT)) hear(packet, data);
      else if (packet.startsWith(CONNECT)) emit("sync", matchID, playerID, credentials, game.SEATS);
      else if (packet.startsWith(OPEN)) socket.send(CONNECT + namespace);
      else if (packet === PING) socket.send(PONG);
    });

    function send({ do: type, ...fields }) {
      const payload = { type, args: [fields], playerID, credentials };
      emit("update", { type: "MAKE_MOVE", payload }, stateID, matchID, playerID);
    }
    return { socket, send };
  };
}
