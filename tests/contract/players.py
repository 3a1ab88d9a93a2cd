"""Players who know only the contract's verbs. A referee sees each of their steps."""

import random


class Game:
    def __init__(self, table, referee, seed=0):
        self.table = table
        self.referee = referee
        self.random = random.Random(seed)
        self.now = table.moment()
        self.steps = []

    async def do(self, seat, verb, *, text=None, **fields):
        action = self.random.choice(self.now.listed(seat, verb, **fields))
        if text:
            action = {**action, "text": text}
        self.record(seat, action, await self.table.act(seat, action))

    def record(self, seat, action, after):
        self.now = after
        self.steps.append((seat, action, after))
        self.referee.step(seat, action, after)

    def who_may(self, verb):
        seats = [seat for seat in range(len(self.now.views)) if self.now.listed(seat, verb)]
        return self.random.sample(seats, len(seats))

    async def anyone(self, verb, **fields):
        await self.do(self.who_may(verb)[0], verb, **fields)

    async def everyone(self, verb):
        for seat in self.who_may(verb):
            await self.do(seat, verb)


class Race(Game):
    async def begin(self):
        await self.anyone("start")
        await self.anyone("propose", text="A pony")
        await self.anyone("refuse")
        while self.now["phase"] == "wishes":
            verb = self.random.choice([v for v in ("propose", "agree") if self.who_may(v)])
            await self.anyone(verb, text="Desayuno en la cama ☕" if verb == "propose" else None)

    async def finish(self, declining):
        """Play to the end, declining that share of the cards and of the arrows."""
        while self.now["phase"] != "over":
            verb = {"hand": "play", "card": "done", "arrow": "answer"}[self.now["phase"]]
            if verb != "play" and self.random.random() < declining:
                verb = "decline"
            await self.do(self.now["turn"], verb)


class Rainbow(Game):
    """The team peeks at every hand, so that it can clear or fail any deal at will."""

    async def begin(self):
        await self.anyone("start")
        await self.anyone("propose", text="Broccoli")
        await self.do(self.who_may("agree")[0], "refuse")
        await self.anyone("propose", text="Helado para todos")
        await self.everyone("agree")

    def held(self):
        views = enumerate(self.now.views)
        return sorted((card, seat) for seat, view in views for card in view["hand"])

    async def lay(self, place):
        card, seat = self.held()[place]
        await self.do(seat, "play", card=card)

    async def lay_the_rest(self):
        while self.now["phase"] == "play":
            await self.lay(0)

    async def clear(self, levels=1):
        for _ in range(levels):
            await self.everyone("ready")
            await self.lay_the_rest()

    async def fail(self):
        await self.everyone("ready")
        for _ in range(self.random.randrange(len(self.held()) - 1)):
            await self.lay(0)
        await self.lay(self.random.randrange(1, len(self.held())))
        await self.lay_the_rest()

    async def clear_with_rain(self):
        await self.everyone("ready")
        await self.lay(0)
        await self.anyone("rain")
        await self.do(self.now["vote"]["caller"], "refuse")
        await self.anyone("rain")
        await self.do(self.who_may("agree")[0], "refuse")
        await self.anyone("rain")
        await self.everyone("agree")
        await self.lay_the_rest()

    def progress(self):
        return self.now["level"], self.now["suns"], self.now["rains"]
