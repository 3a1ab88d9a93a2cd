// The silent game on boardgame.io. Arguments: a port, and a folder if it is to use its file store.

import { ActivePlayers, INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";
import { FlatFile, Origins, Server } from "boardgame.io/dist/cjs/server.js";
import { CARDS, handsFrom, NEW_TEAM, resultOf, SEATS, teamAfter } from "./rules.js";

function dealt(team, deal, random) {
  const hands = handsFrom(random.Shuffle(CARDS), team.level);
  return { ...team, deal, phase: "ready", ready: [], pile: [], hands };
}

function ready({ G, playerID }) {
  const seat = Number(playerID);
  if (G.phase !== "ready" || G.ready.includes(seat)) return INVALID_MOVE;
  G.ready.push(seat);
  if (G.ready.length === SEATS) G.phase = "play";
}

function play({ G, playerID, random, events }, { card, deal }) {
  const seat = Number(playerID);
  const place = G.hands[seat].indexOf(card);
  if (G.phase !== "play" || deal !== G.deal || place < 0) return INVALID_MOVE;
  G.hands[seat].splice(place, 1);
  G.pile.push({ seat, card });
  const result = resultOf(card, G.hands);
  if (!result) return;
  const team = teamAfter(result, G);
  if (team) Object.assign(G, dealt(team, deal + 1, random));
  else {
    G.phase = "over";
    events.endGame();
  }
}

// Moves that read secrets run on the server only, and anybody may move at any moment.
const secretAndSimultaneous = (move) => ({ move, client: false, ignoreStaleStateID: true });

const rainbow = {
  name: "rainbow",
  setup: ({ random }) => dealt(NEW_TEAM, 1, random),
  moves: { ready: secretAndSimultaneous(ready), play: secretAndSimultaneous(play) },
  turn: { activePlayers: ActivePlayers.ALL },
  // Otherwise it would keep a copy of the state for every move.
  disableUndo: true,
  playerView: ({ G: { hands, ...shared }, playerID }) => ({
    ...shared,
    hand: hands[playerID] ?? [],
    handSizes: hands.map((hand) => hand.length),
  }),
};

const [port, dir] = process.argv.slice(2);
const db = dir ? new FlatFile({ dir }) : undefined;
const server = Server({ games: [rainbow], origins: [Origins.LOCALHOST], db });
// It has no option for the host, but hands `port` to Node's `listen` as it is.
await server.run({ port: { port: Number(port), host: "127.0.0.1" } });
