"""Several people around one device, with no server."""

import pytest
from playwright.sync_api import expect

from tests.browser.family.device import Family, add_people
from tests.browser.family.order import count_in_order
from tests.browser.pocket.playing import (
    READY_OFFLINE,
    fill,
    open_rainbow_with_a_bot,
    wait_for,
    wait_for_python,
)
from tests.browser.rainbow.playing import all_read, choose, switch_on
from tests.browser.support import screen, tap

pytestmark = [pytest.mark.thorough, pytest.mark.timeout(1800)]


def gather(page, people):
    page.tap("[data-game=rainbow] .button.primary")
    fill(page, "input[name=name]", "Ana")
    page.tap("button[type=submit]")
    add_people(page, people - 1)
    return Family(page, people)


def test_three_win_offline_with_a_reload_in_mid_attempt_and_play_again(device, files):
    wait_for(device.open(), READY_OFFLINE)
    files.stop()
    device.close()
    page = device.open()
    three = gather(page, 3)
    choose(page, "3")
    screen(page, "pocket-family-lobby")
    three.choose_treasure()
    (_, first), *rest = three.look_in_turn()
    three.get_ready()
    three.lay(first)
    page.reload()
    wait_for_python(page)
    all_read([page], "rainbow.pause.title")
    three.get_ready()
    for _, place in rest:
        three.lay(place)
    for _ in range(2):
        three.next_deal()
        three.clear_level()
    tap(page, "rainbow.recap.open")
    all_read([page], "rainbow.ending.won")
    tap(page, "shell.again.play")
    tap(page, "rainbow.treasure.pictures.park")
    three.press(1, 2, verb="agree")
    assert len(three.look_in_turn()) == 3


def test_two_share_the_device_with_a_bot(device):
    page = device.open()
    open_rainbow_with_a_bot(page)
    add_people(page, 1)
    switch_on(page, "cloud")
    two = Family(page, 2)
    two.choose_treasure()
    two.look_in_turn()
    expect(page.locator(".rb-member")).to_have_count(1)
    screen(page, "pocket-family-bot")
    two.get_ready()
    two.press(1, 0, verb="play")
    expect(page.locator("[data-screen=recap]")).to_be_visible()
    seats = [laid["seat"] for laid in two.view()["last"]["pile"]]
    assert sorted(seats) == [0, 1, 2]
    assert seats.index(2) < seats.index(0)


def test_two_touches_15_ms_apart_count_in_that_order_100_times_of_100(device):
    two = gather(device.open(), 2)
    switch_on(two.page, "cloud")
    assert count_in_order(two, 100) == 100
