"""One player has Firefox or WebKit, and the other Chromium."""

import base64
import time

import pytest
from playwright.sync_api import expect

from tests.browser.family.device import BETWEEN_TAPS
from tests.browser.race import players
from tests.browser.race.boards import SPRINT
from tests.browser.rainbow import playing
from tests.browser.shell.helpers import Table
from tests.browser.support import join, say, start, tap
from tests.browser.support.checkpoint import screenshot_folder
from tests.browser.support.firefox import firefox
from tests.browser.support.stock_browser import until
from tests.browser.support.webkit import webkit

HAND = "() => [...document.querySelectorAll('.rb-hand .rb-card')].map((it) => +it.dataset.rank)"
MAIN_BUTTON = ".rb-main.primary[aria-disabled=false]"


@pytest.fixture(params=[pytest.param(firefox, marks=pytest.mark.thorough), webkit])
def other(request, tmp_path):
    with request.param(tmp_path / "profile") as browser:
        yield browser
        assert browser.evaluate("() => isSecureContext") is False
        assert browser.errors == []
        browser.evaluate("() => console.error('Is anybody reading?')")
        until(lambda: browser.evaluate("() => true") and browser.errors, "an error to be noticed")


def sit(other, server, path):
    other.visit(server, path)
    other.type("input[name=name]", "Leo")
    other.tap("button[type=submit]")
    other.wait_for("main.shell-lobby")


def photograph(name, other, chromium):
    if folder := screenshot_folder():
        (folder / f"{name}.{other.name}.png").write_bytes(base64.b64decode(other.screenshot()))
        chromium.screenshot(path=folder / f"{name}.chromium.png")


def take_turn(other, ana):
    now = other.evaluate(players.FIND_MOMENT, list(players.MOMENTS.items()))
    if now == "card":
        photograph("race-winning-card", other, ana)
    if now in ("play", "card"):
        other.tap(players.MOMENTS[now])
    # A browser too slow to draw the winning card before it was done is told of it afterwards.
    if now == "news":
        other.tap(".news .button")
    return now


def test_a_short_race(phone, server, other):
    ana, path = phone(), players.new_link(server, SPRINT)
    join(ana, path, "Ana")
    sit(other, server, path)
    start(ana)
    other.type(".wish-paper textarea", "Un café")
    photograph("race-wishes", other, ana)
    other.tap(".wish-paper [type=submit]")
    players.wish(ana, "Un pícnic")
    players.agree(ana)
    other.tap(".wish-paper .primary:not([type=submit])")
    other.wait_for(".track .hand")
    photograph("race-hand", other, ana)

    while (now := players.moment(ana)) != "ending":
        players.take_turn(ana, now)
        take_turn(other, ana)
    until(lambda: take_turn(other, ana) == "ending", "the ending")
    photograph("race-ending", other, ana)
    wish = other.evaluate("() => document.querySelector('.voucher .prose').textContent")
    assert wish in ("Un café", "Un pícnic")
    expect(ana.locator(".voucher .prose")).to_have_text(wish)


@pytest.mark.thorough
def test_a_short_rainbow(phone, server, other):
    ana = phone()
    sit(other, server, playing.gather([ana]))
    playing.choose(ana, "3")
    photograph("rainbow-lobby", other, ana)
    start(ana)
    other.wait_for(".rb-choices")
    photograph("rainbow-treasure", other, ana)
    tap(ana, "rainbow.treasure.pictures.ice-cream")
    other.tap(MAIN_BUTTON)

    for level in (1, 2, 3):
        other.wait_for("[data-screen=ready]")
        other.tap(MAIN_BUTTON)
        playing.get_ready([ana])
        other.wait_for("[data-screen=play]")
        photograph("rainbow-play", other, ana)
        theirs = other.evaluate(HAND)
        assert len(theirs) == level
        for laid, rank in enumerate(sorted(theirs + playing.hand(ana)), start=1):
            if rank in theirs:
                other.tap(f".rb-place:has([data-rank='{rank}'])")
            else:
                playing.place(ana, rank).tap()
            expect(playing.bands(ana)).to_have_count(laid)
        other.wait_for("[data-result=cleared]")
        photograph("rainbow-cleared", other, ana)
        other.tap(MAIN_BUTTON)
        tap(ana, "rainbow.recap.next" if level < 3 else "rainbow.recap.open")
    other.wait_for("[data-screen=over]")
    photograph("rainbow-won", other, ana)
    title = other.evaluate("() => document.querySelector('.rb-title').textContent")
    assert title == say(ana, "rainbow.ending.won")


@pytest.mark.thorough
def test_three_clear_a_level_around_one_device(phone, server, other):
    ana = phone()
    ana.goto(path := Table(server, "rainbow").path)
    sit(other, server, path)
    for seats in (2, 3):
        other.tap(".shell-companion .button")
        other.tap("dialog .shell-animals button:enabled")
        other.wait_for(f".shell-place-card:nth-child({seats}) [data-standing=device]")
    other.tap(".shell-start .button")
    other.tap(".rb-choices button")

    def press(css):
        other.wait_for(css)
        time.sleep(BETWEEN_TAPS)
        other.tap(css)

    def press_pad(place, verb):
        press(f".rb-edge:nth-child({place}) .rb-pad[data-verb={verb}]")

    for place in (2, 3):
        press_pad(place, "agree")
    cards = []
    for place in (1, 2, 3):
        press(".rb-curtain:not(.open) .rb-main")
        other.wait_for(".rb-own-hand")
        cards.append((other.evaluate(HAND.replace(".rb-hand", ".rb-own-hand")), place))
        photograph(f"family-look-{place}", other, ana)
        press(".rb-curtain.open .rb-main")
    for place in (1, 2, 3):
        press_pad(place, "ready")
    for _, place in sorted(cards):
        photograph("family-play", other, ana)
        press_pad(place, "play")
    other.wait_for("[data-result=cleared]")
