// The Colyseus room's state. A hand goes only to the client whose view holds that player.

import { schema, t } from "@colyseus/schema";

export const Laid = schema({ seat: t.uint8(), card: t.uint8() }, "Laid");

export const Player = schema({ hand: t.array("uint8").view(), handSize: t.uint8() }, "Player");

export const State = schema(
  {
    moves: t.number(),
    phase: t.string(),
    level: t.uint8(),
    suns: t.uint8(),
    rains: t.uint8(),
    deal: t.number(),
    ready: t.array("uint8"),
    pile: t.array(Laid),
    players: t.array(Player),
  },
  "State",
);
