"""Tables that play themselves to the end, through any number of lost connections."""

import secrets

from tests.support.wire import by_next_card, caught_up

VERBS = ("start", "propose", "agree", "ready", "play", "done", "answer")


class Team:
    def __init__(self, phones):
        self.phones = phones
        self.acknowledged = {}
        """By `seq`: the seat and its action."""
        self._last = None

    @property
    def is_over(self):
        return all(phone.view and phone.view["phase"] == "over" for phone in self.phones)

    async def finish(self):
        while not self.is_over:
            await self.step()

    async def step(self):
        try:
            await caught_up(self.phones)
            if not self.is_over:
                await self._make(*self._next_action())
        except ConnectionError:
            await self.reconnect()

    async def reconnect(self):
        while lost := [phone for phone in self.phones if not phone.view or phone.closed]:
            await lost[0].reconnect()

    async def assert_record_is_what_was_acknowledged(self):
        log = (await self.phones[0].call("GET", "/record")).data["log"]
        acted = {
            seq: (entry["seat"], entry["action"])
            for seq, entry in enumerate(log, start=1)
            if entry["entry"] == "acted"
        }
        assert acted == self.acknowledged, [
            (seq, acted.get(seq), self.acknowledged.get(seq))
            for seq in acted | self.acknowledged
            if acted.get(seq) != self.acknowledged.get(seq)
        ]

    def _next_action(self):
        if any(phone.closed for phone in self.phones):
            raise ConnectionError
        in_play = self.phones[0].view["phase"] == "play"
        for phone in by_next_card(self.phones) if in_play else self.phones:
            for verb in VERBS:
                if action := phone.listed(verb):
                    return phone, action | ({"text": "A picnic"} if verb == "propose" else {})
        raise AssertionError(f"Nobody can act: {self.phones[0].view}")

    async def _make(self, phone, action):
        action_id = secrets.token_hex(8)
        answer = await self._answer_to(phone, action, action_id)
        if answer["type"] == "ack":
            assert answer["seq"] not in self.acknowledged, "Two actions share a place in the log."
            self.acknowledged[answer["seq"]] = (phone.seat, action)
            self._last = (phone, action, answer)
            await phone.until(lambda: phone.seq >= answer["seq"])
        else:
            # A restart pauses a rainbow, so a play that was not saved before it comes too late.
            assert answer["code"] in ("not_now", "unavailable"), answer

    async def _answer_to(self, phone, action, action_id):
        """As a page does: the same id again, until there is an answer."""
        while True:
            try:
                return await phone.act(action, action_id)
            except ConnectionError:
                await self._come_back()

    async def _come_back(self):
        while True:
            try:
                await self.reconnect()
                if self._last:
                    phone, action, ack = self._last
                    assert phone.seq >= ack["seq"], "An acknowledged action was lost."
                    again = await phone.act(action, ack["id"])
                    assert again == ack, f"First {ack}, and then {again}."
                return
            except ConnectionError:
                continue


async def seated_again(api, code, tokens):
    phones = [await api.phone(code, token).reconnect() for token in tokens]
    await caught_up(phones)
    return phones
