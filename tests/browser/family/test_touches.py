"""Which touches lay a card, and in what order."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.family.device import BETWEEN_TAPS, RESTING, Family
from tests.browser.family.order import begin, count_in_order, order_laid
from tests.browser.rainbow.playing import ranks
from tests.browser.support import HOST, screen

PALM = 60


def test_a_palm_or_a_resting_finger_lays_nothing_and_the_first_to_land_is_first(family):
    two = family(2, "cloud")
    begin(two)
    pad = two.spot(two.control(0))
    two.pace(0)
    two.land(0, pad, radius=PALM)
    two.lift(0)
    two.land(0, pad)
    two.slide(0, x=pad["x"] + 20, radiusX=PALM)
    two.lift(0)
    two.land(0, pad)
    two.slide(0, x=pad["x"] + 100)
    two.lift(0)
    landed = time.time()
    two.land(0, pad, at=landed)
    time.sleep(RESTING)
    two.lift(0)
    # Had any of those laid a card, seat 0 would be first.
    two.land(5, pad | {"x": pad["x"] - 100}, radius=PALM)
    two.press(1, 0, verb="play")
    assert order_laid(two) == [1, 0]


@pytest.mark.thorough
def test_a_double_tap_lays_one_card_and_a_resting_finger_holds_nobody_up(family):
    two = family(2)
    two.choose_treasure()
    two.clear_level()
    two.next_deal()
    cards = two.look_in_turn()
    two.get_ready()
    expect(two.page.locator("[data-screen=play]")).to_be_visible()
    first = cards[0][1]
    pads = [two.spot(two.control(place)) for place in two.places]
    two.pace(0, 1)
    two.land(5, pads[1 - first])
    began = time.time()
    time.sleep(0.3)
    for moment in (0, 0.2):
        two.land(first, pads[first], at=began + moment)
        two.lift(first, at=began + moment + 0.05)
    expect(two.bands).to_have_count(1)
    time.sleep(RESTING)
    two.lift(5)
    assert len(two.view()["pile"]) == 1
    for _, place in cards[1:]:
        two.lay(place)
    two.expect_result("cleared")


@pytest.mark.thorough
@pytest.mark.timeout(1800)
def test_two_touches_15_ms_apart_count_in_that_order_100_times_of_100(family):
    assert count_in_order(family(2, "cloud"), 100) == 100


@pytest.mark.thorough
def test_four_fingers_at_once_are_all_taken_in_order(family):
    four = family(4, "cloud")
    begin(four)
    four.press(2, 0, 3, 1, verb="play", lifting=(1, 3, 0, 2))
    assert order_laid(four) == [2, 0, 3, 1]


@pytest.mark.thorough
def test_on_a_laptop_each_seat_has_a_key(browser, server):
    with browser.new_context(base_url=f"http://{HOST}:{server.port}", locale="en") as laptop:
        laptop.add_init_script("localStorage['sobremesa.taught'] = '[\"rainbow\"]'")
        page = laptop.new_page()
        page.goto("/")
        for control in ("[data-game=rainbow] .primary", "[type=submit]"):
            page.click(control)
        for seats in (2, 3):
            page.click(".shell-companion .button")
            page.locator("dialog .shell-animals button:enabled").first.click()
            expect(page.locator("[data-standing=device]")).to_have_count(seats)
        page.click(".shell-start .button")
        page.locator(".rb-choices button").first.click()
        three, keys = Family(page, 3), "sgl"
        expect(page.locator(".rb-pad kbd")).to_have_text(list(keys.upper()))

        def press(place, when):
            expect(when).to_be_visible()
            time.sleep(BETWEEN_TAPS)
            page.keyboard.press(keys[place])

        def pad(place, verb):
            return three.control(place).and_(page.locator(f"[data-verb={verb}]"))

        for place in (1, 2):
            press(place, pad(place, "agree"))
        cards = []
        for place in three.places:
            press(place, page.locator(".rb-curtain:not(.open) [aria-disabled=false]:focus"))
            expect(page.locator(".rb-own-hand ol")).to_be_focused()
            cards.append((*ranks(page, ".rb-own-hand"), place))
            press(place, page.locator(".rb-curtain.open"))
        for place in three.places:
            press(place, pad(place, "ready"))

        rank, place = max(cards)
        expect(pad(place, "play")).to_be_visible()
        time.sleep(BETWEEN_TAPS)
        page.keyboard.down(keys[place])
        expect(page.locator(".rb-peek .rb-card")).to_have_attribute("data-rank", str(rank))
        time.sleep(BETWEEN_TAPS)
        page.keyboard.up(keys[place])
        screen(page, "family-laptop")

        # As a screen reader does it: a click with no finger.
        three.control(place, "corner").dispatch_event("click")
        expect(page.locator(".rb-peek[role=status] .unseen")).to_have_count(1)
        expect(page.locator(".rb-peek .unseen")).to_have_count(0)
        (_, first), *rest = sorted(cards)
        three.control(first).press("Enter")
        for laid, (_, place) in enumerate(rest, 1):
            expect(three.bands).to_have_count(laid)
            press(place, pad(place, "play"))
        three.expect_result("cleared")
