"""A15 as players see it."""

import signal
import time

import pytest
from playwright.sync_api import expect

from tests.browser.rainbow.playing import (
    agree_on_treasure,
    all_read,
    all_see,
    bands,
    clear_level,
    expect_tally,
    gather,
    get_ready,
    hand,
    held,
    lay_in_order,
    next_deal,
    place,
    switch_on,
)
from tests.browser.support import say, screen, tap
from tests.browser.support.replays import every_frame, open_replay
from tests.support.network import Network

_NOTE_TOASTS = """() => {
    window.toasts = [];
    const note = () => toasts.push(...document.querySelectorAll(".toast"));
    new MutationObserver(note).observe(document.body, { childList: true });
}"""


@pytest.fixture
def networks(server):
    with Network(server) as first, Network(server) as second:
        yield first, second


def expect_cut_off(page):
    expect(page.locator(".shell-status")).to_have_text(say(page, "shell.notice.reconnecting"))


def test_a_phone_that_is_cut_off_in_play_costs_no_sun(networks, phone):
    team = [phone(server=network, errors=["WebSocket connection"]) for network in networks]
    gather(team)
    agree_on_treasure(team)
    clear_level(team)
    next_deal(team)
    get_ready(team)
    cards = held(team)
    owner = cards[0][1]
    turn = next(index for index, (_, page) in enumerate(cards) if page is not owner)
    next_card, other = cards[turn]
    for page in team:
        page.evaluate(_NOTE_TOASTS)

    with networks[team.index(owner)].stalled():
        for rank, _ in cards[:turn]:
            place(owner, rank).tap()
        place(other, next_card).tap()
        expect_cut_off(owner)
        expect(owner.locator(".rb-place.sent")).to_have_count(turn)
        all_see([other], "ready")
        screen(owner, "rainbow-cut-off")

    all_read(team, "rainbow.pause.trouble.network")
    for page in team:
        expect(page.locator(".shell-status")).to_be_empty()
        expect(page.locator(".rb-place.sent")).to_have_count(0)
        expect_tally(page, suns=1, rains=0)
        assert page.evaluate("toasts.length") == 0
    assert held(team) == cards
    screen(other, "rainbow-paused-by-the-network")
    clear_level(team)
    expect_tally(owner, suns=1, rains=1)

    next_deal(team)
    tap(owner, "rainbow.breather.title")
    tap(owner, "rainbow.breather.stop")
    tap(other, "rainbow.stop.agree")
    open_replay(owner)
    told = [frame["told"] for frame in every_frame(owner, "() => ({})")]
    pause = say(owner, "rainbow.pause.trouble.network")
    assert [index for index, words in enumerate(told) if pause in words] == [4]
    assert say(owner, "rainbow.result.cleared") in told[8]


@pytest.mark.thorough
def test_a_server_that_stands_still_in_a_storm_is_noticed_with_no_tap(own_server, phone):
    team = [phone(server=own_server), phone(server=own_server, language="en")]
    gather(team)
    switch_on(team[0], "storm")
    agree_on_treasure(team)
    get_ready(team)
    own_server.process.send_signal(signal.SIGSTOP)
    try:
        for page in team:
            expect_cut_off(page)
        # The length of the stall is the input here: the server minds none under 0.9 s.
        time.sleep(1)
    finally:
        own_server.process.send_signal(signal.SIGCONT)
    all_read(team, "rainbow.pause.trouble.server")
    assert [len(hand(page)) for page in team] == [1, 1]
    get_ready(team)
    lay_in_order(team)
    all_read(team, "rainbow.result.cleared")


def test_under_the_cloud_a_cut_does_not_tell_a_right_card_from_a_wrong_one(networks, phone):
    team = [phone(server=network, errors=["WebSocket connection"]) for network in networks]
    gather(team)
    switch_on(team[0], "cloud")
    agree_on_treasure(team)
    cards = held(team)
    told = []
    for (rank, player), (_, silent) in (cards, reversed(cards)):
        get_ready(team)
        with networks[team.index(silent)].stalled():
            place(player, rank).tap()
            all_read([player], "rainbow.pause.trouble.network")
            expect(player.locator(".rb-place.sent")).to_have_count(0)
            told.append((player.inner_text(".rb-panel"), bands(player).count()))
        all_see(team, "ready")
        assert held(team) == cards
    right, wrong = told
    assert right == wrong
