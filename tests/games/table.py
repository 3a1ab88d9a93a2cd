"""A game in memory, driven in the words of the rules: `table.do(0, "play", card=12)`."""

from msgspec import to_builtins
from msgspec.structs import replace

from sobremesa.engine.match import Match

TYPED = ("text", "seconds", "options", "picture")


def seed(number):
    return number.to_bytes(16, "big")


def verb_of(action):
    return type(action).__struct_config__.tag


class Table(Match):
    @property
    def seen(self):
        """Seat 0's view, for what everybody sees alike."""
        return self.view(0)

    @property
    def seats(self):
        return range(len(self.game.players(self.state)))

    def verbs(self, seat):
        return {verb_of(action) for action in self.actions(seat)}

    def listed(self, by, verb, **fields):
        return [
            action
            for action in self.actions(by)
            if verb_of(action) == verb and fields.items() <= to_builtins(action).items()
        ]

    def do(self, by, verb, **fields):
        typed = {name: fields.pop(name) for name in TYPED if name in fields}
        listed = self.listed(by, verb, **fields)
        assert listed, f"seat {by} cannot {verb} {fields}, only {self.actions(by)}"
        self.act(by, replace(listed[0], **typed))

    def everyone(self, verb):
        for seat in [seat for seat in self.seats if verb in self.verbs(seat)]:
            self.do(seat, verb)

    def rig(self, **fields):
        self.state = replace(self.state, **fields)
