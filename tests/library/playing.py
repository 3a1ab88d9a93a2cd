"""Playing through the library's own few calls."""


def do(table, seat, verb, fill=None, **fields):
    wanted = {"do": verb, **fields}.items()
    action = next(action for action in table.actions(seat) if wanted <= action.items())
    table.apply(seat, action | (fill or {}))


def seats(table):
    return range(len(table.view(0)["seats"]))


def begin_race(table):
    do(table, 0, "start")
    for seat, wish in enumerate(["A picnic", "A nap"]):
        do(table, seat, "propose", {"text": wish})
        do(table, 1 - seat, "agree")
    return table


def finish_race(table):
    while table.winners is None:
        seat = table.view(0)["turn"]
        table.apply(seat, table.actions(seat)[0])
    return table


def begin_rainbow(table):
    do(table, 0, "start")
    do(table, 0, "propose", {"text": "Ice cream"})
    for seat in seats(table)[1:]:
        do(table, seat, "agree")
    return table


def get_ready(table):
    for seat in seats(table):
        do(table, seat, "ready")


def held_cards(table):
    return sorted((card, seat) for seat in seats(table) for card in table.view(seat)["hand"])


def lay_in_order(table):
    for card, seat in held_cards(table):
        table.wait(1_250)
        do(table, seat, "play", card=card)
