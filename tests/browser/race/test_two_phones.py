import json

import pytest
from playwright.sync_api import expect

from tests.browser.race.boards import SPRINT
from tests.browser.race.players import (
    agree,
    agree_on_wishes,
    close_sheet,
    finish,
    new_link,
    play_until,
    sit_down,
    skip,
    wish,
)
from tests.browser.support import join, open_menu, open_table, say, screen, start, tap

WATCH_THE_ROAD = """() => {
    const seen = (window.seen = { places: new Set(), sign: false });
    new MutationObserver(() => {
        const cars = document.querySelectorAll(".road-car");
        for (const car of cars) seen.places.add(car.style.translate);
        seen.sign ||= Boolean(document.querySelector(".road-lit"));
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
}"""


def squares(page):
    return page.locator(".plaque-car").all_inner_texts()


@pytest.mark.thorough
def test_two_phones_finish_a_race_and_play_again(phone):
    ana, leo = pages = phone(), phone(language="en", theme="dark")
    join(leo, open_table(ana, "race", "Ana"), "Leo")
    tap(ana, "race.car.green")
    expect(leo.get_by_role("button", name=say(leo, "race.car.green"))).to_be_disabled()
    start(ana)

    tap(ana, "race.wishes.idea")
    expect(ana.get_by_label(say(ana, "race.wishes.label"))).not_to_be_empty()
    screen(ana, "race-wish")
    wish(ana, "Que laves los platos un año")
    screen(ana, "race-wish-waiting")
    wish(leo, "Pancakes on Sunday")
    tap(leo, "race.wishes.refuse")
    expect(ana.locator(".notice")).to_have_text(say(ana, "race.wishes.refused", name="Leo"))
    wish(ana, "Un pícnic al atardecer")
    screen(ana, "race-wish-agree")
    agree(ana)
    agree(leo)

    leader = play_until(pages, "play")
    expect(leader.locator(".caption .draw .card")).to_have_count(2)
    expect(leader.locator(".pile .card")).to_have_count(0)
    # Both cars are on INICIO, and the first sign is the only one within a card's reach.
    expect(leader.locator(".road-reach .road-sign")).to_have_count(1)
    screen(leader, "race-draw")
    for page in pages:
        tap(page, "race.choices.together")
        expect(page.locator(".distance")).to_have_count(0)

    winner = play_until(pages, "card")
    loser = leo if winner is ana else ana
    expect(loser.locator(".winning-card .prose")).to_be_visible()
    assert winner.inner_text(".winning-card .prose") != loser.inner_text(".winning-card .prose")
    screen(winner, "race-winning-card")
    screen(loser, "race-partners-card")
    skip(winner)
    expect(winner.locator(".winning-card")).to_have_count(0)
    assert squares(winner) == ["0", "0"]

    for _ in range(6):
        tap(play_until(pages, "card"), "race.card.done")
    leader = play_until(pages, "play")
    before = squares(leader), leader.locator(".hand").aria_snapshot()
    leader.reload()
    play_until([leader], "play")
    assert (squares(leader), leader.locator(".hand").aria_snapshot()) == before
    leader.locator(".playable").first.tap()
    leader = play_until(pages, "play")
    screen(leader, "race-hand")
    tap(leader, "race.talk.title")
    expect(leader.locator("dialog .chapter").nth(6)).to_be_attached()
    screen(leader, "race-conversation")
    close_sheet(leader)

    finish(ana, leo)
    wishes = {"Ana": "Un pícnic al atardecer", "Leo": "Pancakes on Sunday"}
    champion = next(name for name in wishes if name in ana.inner_text("h1"))
    for page in pages:
        expect(page.locator("h1")).to_have_text(say(page, "race.ending.winner", name=champion))
        expect(page.locator(".voucher")).to_contain_text(wishes[champion])
    screen(ana, "race-ending")

    for page in pages:
        tap(page, "shell.again.play")
    for page in pages:
        expect(page.get_by_label(say(page, "race.wishes.label"))).to_be_empty()
    assert ana.url == leo.url


def test_a_hand_needs_no_enlarging_and_a_long_name_fits_its_plaque(phone, server):
    ana, leo = phone(size=(375, 667)), phone()
    sit_down(new_link(server), ana, leo, names=("María José", "Juan Sebastián"))
    agree_on_wishes(ana, leo)
    expect(ana.locator(".held-card")).to_have_count(4)
    expect(ana.locator(".hand-read")).to_be_hidden()
    for name in ana.locator(".plaque-name").all():
        assert name.evaluate("(it) => it.scrollHeight <= it.clientHeight + 1")


def test_a_double_tap_plays_one_card_and_the_others_keep_their_places(phone, server):
    pages = phone(), phone()
    plays = []

    def note_play(frame):
        if json.loads(frame).get("action", {}).get("do") == "play":
            plays.append(json.loads(frame)["id"])

    for page in pages:
        page.on("websocket", lambda socket: socket.on("framesent", note_play))
    sit_down(new_link(server), *pages)
    agree_on_wishes(*pages)
    leader = play_until(pages, "play")
    places = leader.locator(".hand-place")
    labels = [place.get_attribute("aria-label") for place in places.all()]

    places.first.dblclick()

    expect(places.first).to_have_attribute("aria-label", say(leader, "race.hand.played"))
    assert [place.get_attribute("aria-label") for place in places.all()][1:] == labels[1:]
    assert len(plays) == 1


def test_a_race_is_played_by_keyboard(phone, server):
    pages = phone(), phone()
    sit_down(new_link(server, SPRINT), *pages)
    agree_on_wishes(*pages)

    def press_on(page, selector):
        while not page.evaluate("(css) => document.activeElement.matches(css)", selector):
            page.keyboard.press("Tab")
        page.keyboard.press("Enter")

    while (page := play_until(pages, "play", "card")).locator(".winning-card").count() == 0:
        press_on(page, ".playable")
    expect(page.locator(".winning-card h1")).to_be_focused()
    expect(page.locator(".announcer")).to_contain_text(page.inner_text(".winning-card .prose"))
    press_on(page, ".winning-card .big")
    expect(page.locator(".ending h1")).to_be_focused()


@pytest.mark.thorough
def test_a_car_drives_square_by_square_and_its_sign_lights_up(phone, server):
    moving, calm = pages = phone(motion=True), phone()
    sit_down(new_link(server, SPRINT), *pages)
    agree_on_wishes(*pages)
    for page in pages:
        page.evaluate(WATCH_THE_ROAD)

    tap(play_until(pages, "card"), "race.card.done")

    for page in pages:
        expect(page.locator(".ending")).to_be_visible()
    assert moving.evaluate("seen.sign && seen.places.size > 70")
    assert calm.evaluate("!seen.sign && seen.places.size < 10")


def test_the_guide_and_the_map(phone, server):
    ana, leo = phone(), phone()
    sit_down(new_link(server), ana, leo)
    agree_on_wishes(ana, leo)

    ana.locator(".land-goal").tap()
    expect(ana.get_by_role("dialog")).to_contain_text("Pancakes on Sunday")
    screen(ana, "race-map")
    close_sheet(ana)

    open_menu(ana)
    tap(ana, "shell.guide.rules")
    expect(ana.locator(".race-rules li > b")).to_have_text([f"R{n}" for n in range(1, 19)])
    expect(ana.locator(".race-rules li .race-ours")).to_have_count(16)
    screen(ana, "race-rules")
