"""The released server, with one more entry in its registry, plays a game that it has never met."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

import sobremesa
from sobremesa.games.registry import GAMES
from tests.library import sticks
from tests.support.server import Server
from tests.support.wire import Api, caught_up

PROGRAM = (sys.executable, sticks.__file__)


@pytest.fixture(scope="module")
def sticks_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("sticks") / "data", program=PROGRAM) as running:
        yield running


async def test_it_is_played_across_a_crash_and_replayed(sticks_server, tmp_path):
    async with Api(sticks_server.url) as api:
        phones = await api.table("sticks", sticks=5)
        first, second = sorted(phones, key=lambda phone: phone.seat != phone.view["turn"])
        assert (await second.act({"do": "take", "count": 1, "of": 5}))["code"] == "not_now"
        await first.do("take", count=2)

        sticks_server.kill()
        sticks_server.start()
        for phone in phones:
            await phone.connect()
        assert second.view["sticks"] == 3
        await second.do("take", count=1)
        await first.do("take", count=2)
        await caught_up(phones)
        record = tmp_path / "record.json"
        record.write_text(json.dumps((await first.call("GET", "/record")).data))
        last_view = phones[0].view

    def replayed(*flags):
        return subprocess.check_output([*PROGRAM, "replay", record, *flags], encoding="utf-8")

    assert json.loads(replayed("--json"))["view"] == last_view
    story = replayed("--lang", "en")
    assert f'Seat {second.seat}: {{"do":"take","count":1,"of":3}}' in story
    assert story.endswith(f"The game goes to Seat {first.seat}.\n")


async def test_its_bot_takes_a_seat(sticks_server):
    async with Api(sticks_server.url) as api:
        phone = await api.join(await api.create("sticks", sticks=2))
        assert (await phone.call("POST", "/bots", {})).status == 201
        await phone.do("take", count=1)
        await phone.until(lambda: phone.view["sticks"] == 0)


def test_the_library_plays_it_too(monkeypatch):
    monkeypatch.setitem(GAMES, "sticks", sticks.Sticks())
    table = sobremesa.new_game("sticks", seed=1, sticks=2)
    first = table.view(0)["turn"]
    table.apply(first, table.actions(first)[1])
    assert table.winners == [first]


def test_the_docs_quote_the_game_as_it_is():
    page = (Path(__file__).parents[2] / "docs" / "new-game.md").read_text("utf-8")
    quotes = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    source = Path(sticks.__file__).read_text("utf-8")
    assert quotes
    assert [quote for quote in quotes if quote not in source] == []
