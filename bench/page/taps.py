"""How long a tapped card takes to leave its player's hand or look sent, on a slow phone."""

from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Locator, Page

from tests.browser.race import players
from tests.browser.rainbow import playing

SLOWDOWN = 4
_MS_PRESSED = 100

# A player reads the table before tapping, by when its cards and cars have come to rest.
_COME_TO_REST = """async () => {
    let changed;
    const watcher = new MutationObserver(() => (changed = true));
    watcher.observe(document.body, { subtree: true, childList: true, attributes: true });
    do {
        changed = false;
        await new Promise((resolve) => setTimeout(resolve, 400));
    } while (changed || document.getAnimations().some((it) => it.playState === "running"));
    watcher.disconnect();
}"""
# A task posted in a frame's callback runs once that frame is painted. At a lower priority, it
# would also wait for the page to draw the server's answer.
_TIME_THE_NEXT_TAP = """(place) => {
    const card = place.firstElementChild;
    window.shown = new Promise((resolve) => {
        const watch = (lifted) => requestAnimationFrame(() => {
            const looksSent = place.matches(".sent, [data-vanished]");
            if (!looksSent && card.checkVisibility({ opacityProperty: true })) return watch(lifted);
            const stop = () => resolve(performance.now() - lifted.timeStamp);
            scheduler.postTask(stop, { priority: "user-blocking" });
        });
        addEventListener("pointerup", watch, { once: true, capture: true });
    });
}"""


def in_a_race(slow: Page, partner: Page) -> list[float]:
    _slow_down(slow)
    times: list[float] = []
    while (now := players.moment(slow)) != "ending":
        if now == "play":
            times.append(_tap_alone(slow, slow.locator(players.MOMENTS["play"]).first, partner))
        else:
            players.take_turn(slow, now)
        players.take_turn(partner, players.moment(partner))
    return times


def in_a_rainbow(slow: Page, partner: Page, levels: int) -> list[float]:
    _slow_down(slow)
    team, times = [slow, partner], []
    for level in range(levels):
        if level:
            playing.next_deal(team)
        playing.get_ready(team)
        for laid, (rank, page) in enumerate(playing.held(team), start=1):
            if page is slow:
                times.append(_tap_alone(slow, playing.place(slow, rank), partner))
            else:
                playing.place(page, rank).tap()
            playing.bands(page).nth(laid - 1).wait_for(state="attached")
    return times


def _slow_down(page: Page) -> None:
    tools = page.context.new_cdp_session(page)
    tools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})


@contextmanager
def _held_still(page: Page) -> Iterator[None]:
    """A partner's phone has cores of its own, so it must not draw the move on these."""
    tools = page.context.new_cdp_session(page)
    tools.send("Debugger.enable")
    tools.send("Debugger.pause")
    yield
    tools.send("Debugger.disable")
    tools.detach()


def _tap_alone(page: Page, place: Locator, partner: Page) -> float:
    place.tap(trial=True)
    with _held_still(partner):
        return timed_tap(page, place)


def timed_tap(page: Page, place: Locator) -> float:
    page.evaluate(_COME_TO_REST)
    place.evaluate(_TIME_THE_NEXT_TAP)
    _press_and_lift(page, place)
    return float(page.evaluate("shown"))


def _press_and_lift(page: Page, place: Locator) -> None:
    """After a touch that takes no time, Chromium would still have the pressed card to draw."""
    box = place.bounding_box()
    assert box
    middle = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    tools = page.context.new_cdp_session(page)
    tools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [middle]})
    page.wait_for_timeout(_MS_PRESSED)
    tools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
