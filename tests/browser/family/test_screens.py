"""The shared screens, on a phone and a tablet, upright and sideways."""

import pytest
from playwright.sync_api import expect

from tests.browser.rainbow.playing import switch_on
from tests.browser.support import screen, start, tap
from tests.browser.support.checkpoint import screenshot_folder

pytestmark = [pytest.mark.thorough, pytest.mark.timeout(900)]

UPRIGHT = [(320, 568), (390, 844), (820, 1180)]
SIZES = [*UPRIGHT, *((height, width) for width, height in UPRIGHT)]

_OUT_OF_REACH = """all => all.filter(thing => {
    const { left, top, right, bottom, width, height } = thing.getBoundingClientRect();
    const touched = document.elementsFromPoint(left + width / 2, top + height / 2)
        .find(it => !it.matches('.tap-shield'));
    return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight
        || !thing.contains(touched);
}).map(thing => thing.outerHTML.slice(0, 120))"""
_IN_REACH = ".rb-edge button, .rb-break, .shell-corner, .rb-stage button, .rb-own-hand li"


def check(people, name):
    page = people.page
    own = page.viewport_size
    screen(page, f"family-{len(people.places)}-{name}")
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        faults = page.evaluate("measures.accessibility()") + page.evaluate("measures.fit()")
        faults += page.locator(_IN_REACH).evaluate_all(_OUT_OF_REACH)
        assert not faults, f"{name} at {width} x {height}"
        if folder := screenshot_folder():
            file = f"family-{len(people.places)}-{name}-by-size.{width}x{height}.png"
            page.screenshot(path=folder / file)
    page.set_viewport_size(own)


@pytest.mark.parametrize("count", [2, 3, 4])
def test_each_screen_passes_the_checks_at_each_size(family, count):
    people = family(count, theme="dark" if count == 3 else "light")
    page, last = people.page, count - 1
    switch_on(page, "gentle")
    if count < 4:
        tap(page, "shell.companion.add")
        screen(page, "family-add")
        tap(page, "shell.close")
    screen(page, f"family-{count}-lobby")
    start(page)
    tap(page, "rainbow.treasure.pictures.park")
    expect(people.control(last)).to_be_enabled()
    check(people, "treasure")
    people.press(*people.places[1:], verb="agree")
    cards = people.look_in_turn()
    check(people, "ready")
    people.get_ready()
    for _, place in cards:
        people.lay(place)
    people.next_deal()
    people.clear_level()
    people.next_deal()

    for place in people.places:
        check(people, f"curtain-{place}")
        people.curtain("rainbow.recap.next")
        check(people, f"look-{place}")
        people.curtain("rainbow.look.done")
    people.get_ready()
    people.lay(min(people.places, key=lambda place: people.view(place)["hand"]))
    check(people, "play")
    people.press(last, verb="rain", kind="beside")
    expect(people.control(0, "beside")).to_have_attribute("data-verb", "refuse")
    check(people, "vote")
    people.press(0, verb="refuse", kind="beside")
    tap(page, "rainbow.pause.ask")
    expect(people.control(0)).to_have_attribute("data-verb", "ready")
    check(people, "paused")


def test_each_edge_faces_its_own_side(family):
    four = family(4)
    four.choose_treasure()
    four.look_in_turn()
    width, height = four.page.viewport_size.values()
    for place, (towards_x, towards_y) in enumerate([(0, 1), (-1, 0), (0, -1), (1, 0)]):
        pad, corner = (four.spot(four.control(place, kind)) for kind in ("pad", "corner"))
        outwards = (pad["x"] / width - 0.5) * towards_x + (pad["y"] / height - 0.5) * towards_y
        to_the_left = (pad["x"] - corner["x"]) * towards_y - (pad["y"] - corner["y"]) * towards_x
        assert outwards > 0.35
        assert to_the_left > 100
