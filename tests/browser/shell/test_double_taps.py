"""Every tap here is made twice, 150 ms apart by the page's clock, however busy the machine is."""

import re
from contextlib import suppress
from functools import partial

import pytest
from playwright.sync_api import Error, Locator, expect

from tests.browser.race.boards import SPRINT
from tests.browser.race.players import agree_on_wishes, finish, new_link, sit_down
from tests.browser.rainbow import playing
from tests.browser.rainbow.crew import Crew
from tests.browser.rainbow.playing import all_see
from tests.browser.shell.helpers import Table, place_cards
from tests.browser.support import join, open_menu, say, tap

_NOTE_TAPS = """addEventListener("click", ({ target, isTrusted }) => {
    if (isTrusted) window.landedOn = target.outerHTML.slice(0, 120);
}, true)"""
_TAP = Locator.tap


def watched(page):
    page.add_init_script(_NOTE_TAPS)
    page.clock.install()
    return page


def tap_twice(page, control, then=None):
    """`then` is what the first tap brings. It is there by the second, as on a good network."""
    control = find(page, control)
    _TAP(control, trial=True)
    stop_clock(page)
    _TAP(control, trial=True)
    box = control.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.touchscreen.tap(x, y)
    page.clock.run_for(150)
    if then:
        expect(find(page, then)).to_be_visible()
    page.touchscreen.tap(x + 4, y - 4)
    assert "tap-shield" in page.evaluate("landedOn")
    page.clock.run_for(250)
    page.clock.resume()


def stop_clock(page):
    for ahead in (0.05, 0.5, 5):
        # It refuses a time that has passed meanwhile.
        with suppress(Error):
            return page.clock.pause_at(page.evaluate("Date.now()") / 1000 + ahead)
    raise AssertionError("The clock would not stop.")


def find(page, what):
    """By a locator, a selector, or the key of a button's name."""
    if not isinstance(what, str):
        return what
    if re.match(r"(shell|rainbow)\.", what):
        return page.get_by_role("button", name=say(page, what), exact=True)
    return page.locator(what).first


@pytest.fixture
def every_tap_doubled(monkeypatch):
    monkeypatch.setattr(Locator, "tap", lambda control: tap_twice(control.page, control))


def test_from_the_home_page_through_the_lobby(phone):
    page = phone()
    twice = partial(tap_twice, watched(page))
    page.goto("/")
    twice("[data-game=rainbow] .button.primary", then="shell.seat.sit")
    twice("shell.seat.sit", then=".shell-lobby")
    for bots in (1, 2, 3):
        twice("shell.lobby.addBot", then=place_cards(page).nth(bots))
    twice(
        place_cards(page).nth(1).get_by_role("button"),
        then=".shell-places > :nth-child(4).shell-companion",
    )
    expect(place_cards(page)).to_have_count(3)
    twice(".shell-lead .switch", then=".shell-lead [aria-checked=true]")
    twice("shell.menu.title", then="dialog")
    twice("shell.close")
    twice("shell.lobby.start", then=".rb-choices")
    twice(".rb-choices button", then=".rb-treasure, [data-screen=ready]")


def test_through_a_rainbow(phone, server):
    crew, page = Crew(phone(), server, "Ana", "Leo", levels=3), phone()
    twice = partial(tap_twice, watched(page))
    crew.deal()
    crew.clear(2)
    crew.table.visit(page)
    twice("rainbow.recap.next", then="rainbow.ready.button")
    twice("rainbow.breather.title", then="dialog")
    twice("rainbow.breather.adjourn", then="rainbow.aside.resume")
    twice("rainbow.aside.resume", then="rainbow.ready.button")
    crew.act(1, "ready")
    twice("rainbow.ready.button", then="[data-screen=play]")
    twice("rainbow.pause.ask", then="rainbow.ready.button")
    crew.everyone("ready")
    twice("rainbow.rain.call", then="[data-screen=vote]")
    twice("rainbow.ballot.rain.no", then="[data-screen=play]")
    crew.act(1, "rain")
    twice("rainbow.ballot.rain.yes", then="[data-screen=play]")
    expect(page.get_by_role("dialog")).to_have_count(0)
    all_see([page], "play")
    crew.clear()
    twice("rainbow.recap.open", then="shell.again.play")
    twice("shell.again.play", then=".shell-lobby")


@pytest.mark.usefixtures("every_tap_doubled")
def test_through_a_race(phone, server):
    pages = watched(phone()), watched(phone())
    sit_down(new_link(server, SPRINT), *pages)
    agree_on_wishes(*pages)
    finish(*pages)
    expect(pages[0].get_by_role("dialog")).to_have_count(0)


@pytest.mark.thorough
@pytest.mark.usefixtures("every_tap_doubled")
def test_through_the_cards_and_sheets_of_a_rainbow(phone, server):
    team = ana, leo = [watched(phone()), watched(phone())]
    path = Table(server, "rainbow").path
    for page, name in zip(team, ("Ana", "Leo"), strict=True):
        join(page, path, name)
    for option in ("cloud", "storm", "gentle"):
        playing.switch_on(ana, option)
    playing.choose(ana, "10 min")
    playing.agree_on_treasure(team)
    for sheet in ("rainbow.spectrum.title", "rainbow.treasure.ours"):
        tap(ana, sheet)
        tap(ana, "shell.close")
    open_menu(ana)
    tap(ana, "shell.guide.title")
    tap(ana, "shell.guide.next")
    expect(ana.locator(".rb-slide.wait")).to_be_visible()
    tap(ana, "shell.guide.skip")
    playing.clear_level(team)
    playing.next_deal(team)
    for page in team:
        tap(page, "rainbow.breather.title")
        tap(page, "rainbow.breather.stop")
    all_see(team, "over")
    tap(leo, "shell.replay.open")
    expect(leo.get_by_role("dialog")).to_be_visible()
