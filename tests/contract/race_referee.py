from collections import Counter

from tests.contract.referee import offers, require, same, verbs

GOAL = 70
CARDS = 104


class RaceReferee:
    def __init__(self, board):
        self.signs = {sign["square"]: sign for sign in board}
        self.phase = "lobby"
        self.turn = None
        self.wishes = [None, None]
        self.positions = [0, 0]
        self.stopped = [False, False]
        self.hands = [{}, {}]
        self.pile = []
        self.winners = []
        self.faces = {}
        self.gone = set()
        self.seen = Counter()

    def step(self, seat, action, after):
        if self.phase != "lobby":
            require("turns", offers([action]) <= self.allowed(seat), f"{action} was accepted")
        rule = getattr(self, action["do"])(seat, action, after)
        self.compare(rule, after)

    def start(self, seat, action, after):
        self.phase = "wishes"
        return "R1"

    def propose(self, seat, action, after):
        self.wishes[seat] = {"text": action["text"], "agreed": False}
        return "R2"

    def refuse(self, seat, action, after):
        self.wishes[1 - seat] = None
        self.seen["refused wish"] += 1
        return "R2"

    def agree(self, seat, action, after):
        self.wishes[1 - seat]["agreed"] = True
        if all(wish and wish["agreed"] for wish in self.wishes):
            require("R4", after["turn"] in (0, 1), "nobody leads")
            self.deal(after["turn"], after)
        return "R2"

    def deal(self, leader, after):
        self.phase, self.turn, self.pile = "hand", leader, []
        self.hands = [{card["id"]: card for card in view["hand"]} for view in after.views]
        same("R5", "the hands' size", [len(hand) for hand in self.hands], [4, 4])
        require("R5", not self.hands[0].keys() & self.hands[1].keys(), "a card was dealt twice")
        for card in [*self.hands[0].values(), *self.hands[1].values()]:
            require("R12", card["id"] not in self.gone, "a winning card came back")
            self.recognise(card)
        require("R6", self.playable(leader), "the leader holds only wildcards")

    def recognise(self, card):
        face = (card["category"], card["value"])
        same("R3", "a card's face", face, self.faces.setdefault(card["id"], face))
        require("R3", card["text"] and all(card["text"].values()), "a card has no prompt")
        wild = face == (None, None)
        require("R3", wild or (card["category"] and card["value"] in range(1, 6)), f"{face}")
        copies = Counter(self.faces.values())
        require("R3", copies[face] <= (4 if wild else 5), f"too many of {face}")
        require("R3", len({category for category, _ in copies} - {None}) <= 4, "five categories")

    def playable(self, seat):
        values = {key: card["value"] for key, card in self.hands[seat].items()}
        if not self.pile:
            return [key for key, value in values.items() if value is not None]
        top = self.pile[-1]["value"]
        return [key for key, value in values.items() if value is None or value > top]

    def play(self, seat, action, after):
        card = self.hands[seat].pop(action["card"])
        value = card["value"] or self.pile[-1]["value"] + 1
        self.pile.append({"id": card["id"], "value": value, "seat": seat})
        able = [player for player in (1 - seat, seat) if self.playable(player)]
        if not self.hands[seat] or not able:
            self.phase = "card"
            return "R9"
        self.turn = able[0]
        return "R8" if self.turn == seat else "R7"

    def done(self, seat, action, after):
        if self.stopped[seat]:
            self.stopped[seat] = False
            self.end_hand(seat, after)
            return "R14"
        self.move(seat, self.pile[-1]["value"])
        sign = self.signs.get(self.positions[seat], {"kind": "plain"})
        self.seen[sign["kind"]] += 1
        if sign["kind"] == "arrow":
            self.phase = "arrow"
            return "R13"
        if sign["kind"] == "light":
            self.move(seat, sign["move"])
        self.stopped[seat] = sign["kind"] == "stop"
        self.end_hand(seat, after)
        return {"light": "R13", "stop": "R14"}.get(sign["kind"], "R10")

    def decline(self, seat, action, after):
        rule = "R11" if self.phase == "card" else "R13"
        self.seen[f"declined {self.phase}"] += 1
        self.stopped[seat] = False
        self.end_hand(seat, after)
        return rule

    def answer(self, seat, action, after):
        reply = "yes" if action["yes"] else "no"
        self.seen[reply] += 1
        self.move(seat, self.signs[self.positions[seat]][reply])
        self.end_hand(seat, after)
        return "R13"

    def move(self, seat, squares):
        self.positions[seat] = min(GOAL, max(0, self.positions[seat] + squares))

    def end_hand(self, winner, after):
        self.gone.add(self.pile[-1]["id"])
        if GOAL in self.positions or CARDS - len(self.gone) < 8:
            self.phase, self.turn = "over", None
            self.winners = [seat for seat in (0, 1) if self.positions[seat] == max(self.positions)]
        else:
            same("R16", "the phase", after["phase"], "hand")
            same("R12", "the leader", after["turn"], 1 - winner)
            self.deal(1 - winner, after)

    def allowed(self, seat):
        if self.phase == "wishes":
            theirs = self.wishes[1 - seat]
            writing = verbs() if self.wishes[seat] else verbs("propose")
            return writing | (
                verbs("agree", "refuse") if theirs and not theirs["agreed"] else set()
            )
        if seat != self.turn:
            return set()
        if self.phase == "hand":
            return {("play", card) for card in self.playable(seat)}
        if self.phase == "card":
            return verbs("done", "decline")
        return {("answer", True), ("answer", False), ("decline", None)}

    def compare(self, rule, after):
        for seat, view in enumerate(after.views):
            for field in ("phase", "turn", "wishes", "positions", "stopped"):
                shown = view[field]
                if field == "wishes":
                    shown = [wish and pick(wish, "text", "agreed") for wish in shown]
                same(rule, field, shown, getattr(self, field))
            same("R16", "winners", view["winners"], self.winners)
            same("R13", "there being a question", bool(view["question"]), self.phase == "arrow")
            if self.phase in ("hand", "card"):
                pile = [pick(card, "id", "value", "seat") for card in view["pile"]]
                same("R7", "the pile", pile, self.pile)
                same("R5", "the hand", {card["id"] for card in view["hand"]}, set(self.hands[seat]))
            choice = ("R7" if self.pile else "R6") if self.phase == "hand" else rule
            same(choice, f"seat {seat}'s choice", offers(after.actions[seat]), self.allowed(seat))


def pick(mapping, *fields):
    return {field: mapping[field] for field in fields}
