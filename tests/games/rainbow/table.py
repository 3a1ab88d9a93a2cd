from msgspec.structs import replace

from sobremesa.games.rainbow import RAINBOW, Options
from sobremesa.games.rainbow.levels import deal
from sobremesa.games.rainbow.state import Team
from tests.games.table import Table, seed


class RainbowTable(Table):
    def __init__(self, number=0, **options):
        super().__init__(RAINBOW, Options(**options), seed(number))

    @property
    def progress(self):
        return self.seen.level, self.seen.suns, self.seen.rains

    @property
    def hands(self):
        return [list(self.view(seat).hand) for seat in self.seats]

    @property
    def pile(self):
        return [laid.card for laid in self.seen.pile]

    def hold(self, hands):
        self.rig(attempt=replace(self.state.attempt, hands=tuple(map(tuple, hands))))

    def play(self, *cards):
        for card in cards:
            holder = next(seat for seat, hand in enumerate(self.hands) if card in hand)
            self.do(holder, "play", card=card)

    def clear(self):
        self.everyone("ready")
        self.play(*sorted(card for hand in self.hands for card in hand))

    def rain(self, caller):
        self.do(caller, "rain")
        self.everyone("agree")


def lobby(players=2, number=0, **options):
    table = RainbowTable(number, **options)
    for seat in range(players):
        table.join(f"Player {seat}")
    return table


def dealt(players=2, level=1, suns=0, rains=0, number=0, **options):
    """Hands are dealt, and nobody is ready yet."""
    table = lobby(players, number, **options)
    table.do(0, "start")
    table.do(0, "propose", text="Ice cream")
    table.everyone("agree")
    table.state = deal(replace(table.state, team=Team(level, suns, rains)))
    return table


def rainbow_at(hands, **team_and_options):
    table = dealt(len(hands), **team_and_options)
    table.hold(hands)
    table.everyone("ready")
    return table
