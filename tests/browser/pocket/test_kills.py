"""The browser is killed in mid-game."""

import json
import random

import pytest
from msgspec import json as fast_json

from sobremesa.games.registry import GAMES
from tests.browser.pocket.playing import (
    READY_OFFLINE,
    SLOW_RACE_STEPS,
    finish_race,
    keep_pressing,
    make_wishes,
    open_race,
    stored_states,
    wait_for,
    wait_for_python,
)

pytestmark = pytest.mark.timeout(1800)

# Every view that reaches the page, whole or as a patch, whether or not the page has drawn it.
REPORT_VIEWS = """window.Worker = class extends Worker {
    constructor(...parts) {
        super(...parts);
        const sockets = {};
        this.addEventListener("message", async ({ data: { id, text } }) => {
            if (!/^{"type":"(view|patch)"/.test(text)) return;
            const { patchedViews } = await $modules["shell/table/patches.js"];
            console.debug(JSON.stringify((sockets[id] ??= patchedViews())(JSON.parse(text))));
        });
    }
}"""


def test_no_move_that_was_shown_is_lost(device):
    play_through_kills(device, 1)


@pytest.mark.thorough
def test_none_is_lost_in_20_kills_and_the_race_is_finished(device):
    finish_race(play_through_kills(device, 20))


def play_through_kills(device, kills):
    chance, shown = random.Random(15), []
    device.scripts.append(REPORT_VIEWS)
    page = device.open()
    wait_for(page, READY_OFFLINE)
    open_race(page)
    make_wishes(page)
    table = page.url

    for _ in range(kills):
        page.on("console", lambda line: line.type == "debug" and shown.append(line.text))
        keep_pressing(page, SLOW_RACE_STEPS, ms=40)
        enough = len(shown) + chance.randint(2, 12)
        while len(shown) < enough:
            page.wait_for_timeout(1)
        page.wait_for_timeout(chance.uniform(0, 80))
        device.kill()

        page = device.open()
        wait_for_python(page)
        expect_the_table(page, table)
        last, states = json.loads(shown[-1]), stored_states(page)
        assert last["view"]["phase"] != "over"
        views = [GAMES["race"].view_in(states[last["seq"] - 1], seat, "es") for seat in (0, 1)]
        assert last["view"] in json.loads(fast_json.encode(views))
    return page


def expect_the_table(page, table):
    """A kill can also lose the note of which screen was open, and then the list has the game."""
    wait_for(page, ".track, .shell-mine a")
    if page.url != table:
        page.tap(".shell-mine a")
    wait_for(page, ".track")
    assert page.url == table
