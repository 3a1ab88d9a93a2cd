"""One player has Firefox, and the other Chromium."""

import base64

import pytest
from playwright.sync_api import expect

from tests.browser.race import players
from tests.browser.race.boards import SPRINT
from tests.browser.rainbow import playing
from tests.browser.support import join, open_table, say, start, tap
from tests.browser.support.checkpoint import screenshot_folder
from tests.browser.support.firefox import firefox
from tests.browser.support.phones import address

HAND = "() => [...document.querySelectorAll('.rb-hand .rb-card')].map((it) => +it.dataset.rank)"
MAIN_BUTTON = ".rb-main.primary[aria-disabled=false]"


@pytest.fixture
def fox(tmp_path):
    with firefox(tmp_path / "profile") as browser:
        yield browser
        assert browser.evaluate("() => isSecureContext") is False
        assert browser.errors == []


def sit(fox, link):
    fox.goto(link)
    fox.type("input[name=name]", "Leo")
    fox.tap("button[type=submit]")
    fox.wait_for("main.shell-lobby")


def photograph(fox, name):
    if folder := screenshot_folder():
        (folder / f"{name}.firefox.png").write_bytes(base64.b64decode(fox.screenshot()))


def test_a_short_race(phone, server, fox):
    ana, path = phone(), players.new_link(server, SPRINT)
    join(ana, path, "Ana")
    sit(fox, address(server) + path)
    start(ana)
    fox.type(".wish-paper textarea", "Un café")
    fox.tap(".wish-paper [type=submit]")
    players.wish(ana, "Un pícnic")
    players.agree(ana)
    fox.tap(".wish-paper .primary:not([type=submit])")
    fox.wait_for(".track .hand")
    photograph(fox, "race")

    while (now := players.moment(ana)) != "ending":
        players.take_turn(ana, now)
        now = fox.evaluate(players.FIND_MOMENT, list(players.MOMENTS.items()))
        if now in ("play", "card"):
            fox.tap(players.MOMENTS[now])
    fox.wait_for(".voucher")
    wish = fox.evaluate("() => document.querySelector('.voucher .prose').textContent")
    assert wish in ("Un café", "Un pícnic")
    expect(ana.locator(".voucher .prose")).to_have_text(wish)


def test_a_short_rainbow(phone, fox):
    ana = phone()
    sit(fox, open_table(ana, "rainbow", "Ana"))
    playing.choose(ana, "3")
    start(ana)
    tap(ana, "rainbow.treasure.pictures.ice-cream")
    fox.tap(MAIN_BUTTON)

    for level in (1, 2, 3):
        fox.wait_for("[data-screen=ready]")
        fox.tap(MAIN_BUTTON)
        playing.get_ready([ana])
        fox.wait_for("[data-screen=play]")
        photograph(fox, "rainbow")
        foxes = fox.evaluate(HAND)
        assert len(foxes) == level
        for laid, rank in enumerate(sorted(foxes + playing.hand(ana)), start=1):
            if rank in foxes:
                fox.tap(f".rb-place:has([data-rank='{rank}'])")
            else:
                playing.place(ana, rank).tap()
            expect(playing.bands(ana)).to_have_count(laid)
        fox.wait_for("[data-result=cleared]")
        fox.tap(MAIN_BUTTON)
        tap(ana, "rainbow.recap.next" if level < 3 else "rainbow.recap.open")
    fox.wait_for("[data-screen=over]")
    title = fox.evaluate("() => document.querySelector('.rb-title').textContent")
    assert title == say(ana, "rainbow.ending.won")
