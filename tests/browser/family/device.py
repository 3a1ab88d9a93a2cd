"""Several people around one device, with real multi-touch. It works in the pocket too."""

import time

from playwright.sync_api import expect

from tests.browser.rainbow.playing import NAMES, ranks
from tests.browser.support import say, start, tap

TABLET = (820, 1180)
FINGER = 11
# Longer than the page's guard against double taps, and than its longest tap.
BETWEEN_TAPS = 0.4
RESTING = 0.9

_VIEW = """async (place) => {
    const { savedTables } = await $modules["shell/saved.js"];
    const { request } = await $modules["shell/kit/api.js"];
    const [{ code, tokens }] = savedTables();
    return (await request("GET", `tables/${code}`, { token: tokens[place] })).view;
}"""


def add_person(page, name=""):
    """From the lobby or the open menu, with the first animal that is free."""
    tap(page, "shell.companion.add")
    page.locator("dialog input[name=name]").fill(name)
    page.locator("dialog .shell-animals button:enabled").first.tap()
    expect(page.get_by_role("dialog")).to_have_count(0)


def add_people(page, count, names=NAMES[1:]):
    for name in names[:count]:
        add_person(page, name)
    expect(page.locator("[data-standing=device]")).to_have_count(count + 1)


class Family:
    """Its people are known by their place on the device, from 0."""

    def __init__(self, page, size):
        self.page, self.places = page, range(size)
        self._tools = page.context.new_cdp_session(page)
        self._down = {}
        self._lifted_at = {}

    def control(self, place, kind="pad"):
        return self.page.locator(".rb-edge").nth(place).locator(f".rb-{kind}")

    def spot(self, control):
        """Its middle, once no guard against double taps lies over the page."""
        expect(control).to_be_visible()
        expect(self.page.locator(".tap-shield")).to_have_count(0)
        box = control.bounding_box()
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def land(self, finger, spot, at=None, radius=FINGER):
        self._down[finger] = {**spot, "id": finger, "radiusX": radius, "radiusY": radius}
        self._send("touchStart", list(self._down.values()), at)

    def slide(self, finger, **changes):
        self._down[finger] |= changes
        self._send("touchMove", list(self._down.values()), None)

    def lift(self, finger, at=None):
        self._send("touchEnd", [self._down.pop(finger)], at)
        self._lifted_at[finger] = time.time()

    def pace(self, *fingers):
        """A person's taps on one spot are this far apart, or they are a double tap."""
        latest = max(self._lifted_at.get(finger, 0) for finger in fingers)
        time.sleep(max(0, latest + BETWEEN_TAPS - time.time()))

    def press(self, *places, verb, kind="pad", apart=0.015, lifting=None):
        """The fingers land in this order, and are all down before the first lifts."""
        spots = []
        for place in places:
            control = self.control(place, kind)
            expect(control).to_have_attribute("data-verb", verb)
            expect(control).to_be_enabled()
            spots.append(self.spot(control))
        self.pace(*places)
        began = time.time()
        # The events carry their own times, which must not be in the future.
        time.sleep(2 * apart * len(places))
        moments = (began + apart * step for step in range(2 * len(places)))
        for place, spot in zip(places, spots, strict=True):
            self.land(place, spot, next(moments))
        for place in lifting or places:
            self.lift(place, next(moments))

    def curtain(self, key):
        button = self.page.locator(".rb-curtain .rb-main", has_text=say(self.page, key))
        expect(button).to_be_enabled()
        spot = self.spot(button)
        self.pace(9)
        self.land(9, spot)
        self.lift(9)
        expect(button).to_have_count(0)

    def look(self):
        """One person's turn behind the curtain. Returns their hand."""
        self.curtain("rainbow.recap.next")
        hand = ranks(self.page, ".rb-own-hand")
        self.curtain("rainbow.look.done")
        return hand

    def look_in_turn(self):
        """Returns every card, from red to violet, with who holds it."""
        return sorted((rank, place) for place in self.places for rank in self.look())

    def choose_treasure(self):
        start(self.page)
        tap(self.page, "rainbow.treasure.pictures.ice-cream")
        self.press(*self.places[1:], verb="agree")

    def get_ready(self):
        self.press(*self.places, verb="ready")

    def lay(self, place):
        laid = self.bands.count()
        self.press(place, verb="play")
        expect(self.bands).to_have_count(laid + 1)

    def clear_level(self):
        cards = self.look_in_turn()
        self.get_ready()
        for _, place in cards:
            self.lay(place)
        self.expect_result("cleared")

    def next_deal(self):
        tap(self.page, "rainbow.look.begin")

    def expect_result(self, result):
        expect(self.page.locator(".rb-screen")).to_have_attribute("data-result", result)

    def view(self, place=0):
        """As the table has it, and not as the page draws it."""
        return self.page.evaluate(_VIEW, place)

    @property
    def bands(self):
        return self.page.locator(".rb-scene .rb-band")

    def _send(self, kind, points, at):
        event = {"type": kind, "touchPoints": points, "timestamp": at or time.time()}
        self._tools.send("Input.dispatchTouchEvent", event)
