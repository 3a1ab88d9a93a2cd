from collections import Counter

from tests.contract.referee import offers, require, same, verbs

TIME = {"do": "time"}  # The step at which a storm runs out. No client sends it.


class RainbowReferee:
    def __init__(self, players, *, cloud=False, storm=None, gentle=False, levels=7):
        self.seats = range(players)
        self.cloud, self.storm, self.gentle, self.levels = cloud, storm, gentle, levels
        self.phase = "lobby"
        self.treasure = None
        self.caller = None
        self.agreed = set()
        self.level, self.suns, self.rains = 1, 0, 0
        self.hands = [[] for _ in self.seats]
        self.pile = []
        self.face_up = set()
        self.last = None
        self.storm_ms = None
        self.seen = Counter()

    def step(self, seat, action, after):
        if self.phase != "lobby" and action != TIME:
            require("turns", offers([action]) <= self.allowed(seat), f"{action} was accepted")
        rule = getattr(self, action["do"])(seat, action, after)
        self.compare(rule, after)

    def start(self, seat, action, after):
        self.phase = "treasure"
        return "A1"

    def propose(self, seat, action, after):
        self.treasure, self.agreed = action["text"], {seat}
        return "A1"

    def refuse(self, seat, action, after):
        self.seen[f"refused {self.phase}"] += 1
        if self.phase == "treasure":
            self.treasure, self.agreed = None, set()
            return "A1"
        self.phase = "play"
        return "A8"

    def agree(self, seat, action, after):
        self.agreed.add(seat)
        everyone = self.agreed == set(self.seats)
        if self.phase == "treasure":
            if everyone:
                self.deal(after)
            return "A1"
        return self.pour(after) if everyone else "A8"

    def deal(self, after):
        self.phase, self.agreed, self.pile, self.face_up = "ready", set(), [], set()
        self.hands = [sorted(view["hand"]) for view in after.views]
        self.storm_ms = self.storm and self.storm * 1000
        cards = {card for hand in self.hands for card in hand}
        same("A3", "the hands' size", {len(hand) for hand in self.hands}, {self.level})
        same("A2", "the count of distinct cards", len(cards), self.level * len(self.seats))
        require("A2", cards <= set(range(1, 50)), "a card is no colour")

    def ready(self, seat, action, after):
        self.agreed.add(seat)
        if self.agreed == set(self.seats):
            self.phase = "play"
        return "A3"

    def lay(self, seat, card):
        self.hands[seat].remove(card)
        self.pile.append((seat, card))

    def play(self, seat, action, after):
        self.lay(seat, action["card"])
        if not self.cloud and any(hand and hand[0] < action["card"] for hand in self.hands):
            return self.end("broken", after)
        return self.end_if_all_down(after) or "A4"

    def rain(self, seat, action, after):
        self.phase, self.caller, self.agreed = "vote", seat, {seat}
        return "A8"

    def pour(self, after):
        shown = self.hands[self.caller][0]
        held = sorted((card, seat) for seat in self.seats for card in self.hands[seat])
        for card, seat in held:
            if card <= shown:
                self.lay(seat, card)
        self.face_up.add(shown)
        self.phase, self.rains = "play", self.rains - 1
        self.seen["rain"] += 1
        return self.end_if_all_down(after) or "A9"

    def time(self, seat, action, after):
        require("A11", self.storm and self.phase in ("play", "vote"), "no clock was running")
        return self.end("time", after)

    def end_if_all_down(self, after):
        if any(self.hands):
            return None
        cards = [card for _, card in self.pile]
        return self.end("cleared" if cards == sorted(cards) else "broken", after)

    def end(self, result, after):
        self.last = (result, self.pile, self.hands)
        self.seen[result] += 1
        same("A5", "the result", after["last"] and after["last"]["result"], result)
        rule = self.reward() if result == "cleared" else self.pay()
        if self.phase != "over":
            same(rule, "the level", after["level"], self.level)
            self.deal(after)
        return rule

    def reward(self):
        if self.level == self.levels:
            self.phase = "over"
        else:
            self.suns += self.level in (1, 3, 5)
            self.rains += self.level in (2, 4, 6)
            self.level += 1
        return "A6"

    def pay(self):
        self.suns -= 1
        if self.suns > 0 or (self.gentle and self.suns == 0):
            self.seen["retry"] += 1
        else:
            self.seen["start over"] += 1
            self.level, self.suns, self.rains = 1, 0, 0
        return "A13" if self.gentle else "A7"

    def allowed(self, seat):
        waited_for = seat not in self.agreed
        match self.phase:
            case "treasure" if self.treasure is None:
                return verbs("propose")
            case "treasure" | "vote" if waited_for:
                return verbs("agree", "refuse")
            case "vote" if seat == self.caller:
                return verbs("refuse")
            case "ready" if waited_for:
                return verbs("ready")
            case "play":
                plays = {("play", card) for card in self.hands[seat]}
                return plays | (verbs("rain") if plays and self.rains else set())
        return set()

    def tolerated(self, seat):
        """The rules do not say whether those who have agreed may take it back."""
        open_question = self.phase == "vote" or (self.phase == "treasure" and self.treasure)
        return verbs("refuse") if open_question and seat in self.agreed else set()

    def compare(self, rule, after):
        for seat, view in enumerate(after.views):
            self.compare_table(rule, view)
            if self.phase != "over":
                same("A3", f"seat {seat}'s hand", view["hand"], self.hands[seat])
            due = self.allowed(seat)
            listed = offers(after.actions[seat]) - (self.tolerated(seat) - due)
            same(rule, f"seat {seat}'s choice", listed, due)
        if after.watcher:
            self.compare_table(rule, after.watcher)
            require("A3", not after.watcher["hand"], "the watcher sees a hand")

    def compare_table(self, rule, view):
        same(rule, "the phase", view["phase"], self.phase)
        same("A1", "the treasure", view["treasure"] and view["treasure"]["text"], self.treasure)
        vote = view["vote"] and (view["vote"]["caller"], set(view["vote"]["agreed"]))
        same("A8", "the vote", vote, (self.caller, self.agreed) if self.phase == "vote" else None)
        same("A6", "having won", bool(view["won"]), self.phase == "over")
        last = view["last"]
        last = last and (last["result"], pairs(last["pile"]), last["hands"])
        same("A5", "the last attempt", last, self.last)
        if self.phase == "treasure":
            agreed = set(view["treasure"]["agreed"]) if self.treasure else set()
            same("A1", "who has agreed", agreed, self.agreed)
            return
        progress = (view["level"], view["suns"], view["rains"])
        same(rule, "level, suns and rains", progress, (self.level, self.suns, self.rains))
        if self.phase != "over":
            pile = [(s, c if not self.cloud or c in self.face_up else None) for s, c in self.pile]
            same("A10" if self.cloud else rule, "the pile", pairs(view["pile"]), pile)
            same(rule, "the hands' sizes", view["hand_sizes"], [len(hand) for hand in self.hands])
            self.compare_clock(view["storm_ms"])

    def compare_clock(self, left):
        if self.storm and self.phase != "ready":
            require("A11", 0 <= left <= self.storm_ms, f"the clock went up to {left}")
            self.storm_ms = left
        else:
            same("A11", "the clock", left, self.storm_ms)


def pairs(pile):
    return [(laid["seat"], laid["card"]) for laid in pile]
