"""What a long deck costs the studio: the main thread's CPU time, as Markdown."""

import tempfile
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from bench.markdown import table
from tests.browser.studio import steps
from tests.browser.support.chromium import launch_options
from tests.browser.support.phones import Phones
from tests.support.server import Server

FRAMES = 300
TYPED = "ver el mar contigo"
# A fling of 100 px a frame. Gives the frames in which the cards ended above the screen's foot.
SCROLL = """async (frames) => {
    const table = [...document.querySelectorAll(".studio-table")].at(-1);
    let gaps = 0;
    for (let frame = 0; frame < frames; frame++) {
        table.scrollTop += 100;
        await new Promise(requestAnimationFrame);
        const last = document.querySelector(".studio-list li:last-child");
        gaps += last.getBoundingClientRect().bottom < innerHeight;
    }
    return gaps;
}"""


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder, "data")) as server,
        sync_playwright() as playwright,
    ):
        phones = Phones(playwright.chromium.launch(**launch_options()), server)
        rows = [_measured(phones.new(), cards) for cards in (500, 5_000)]
    columns = ["Opening", "A frame of a fling", "A key in a card", "A key in the search"]
    print(table(["Cards", *(f"{it}, ms" for it in columns), f"Gaps in {FRAMES} frames"], rows))


def _measured(page: Page, cards: int) -> list[str]:
    text = "¿Qué recuerdas de nuestro viaje número {}, y qué harías de otra manera si volviéramos?"
    steps.open_studio(page)
    steps.choose_file(page, "\n".join(map(text.format, range(cards))).encode(), "viajes.txt")
    page.wait_for_selector(".studio-card")
    steps.open_studio(page)
    tools = page.context.new_cdp_session(page)
    tools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def busy() -> float:
        page.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))")
        metrics = tools.send("Performance.getMetrics")["metrics"]
        return 1000 * float(next(it["value"] for it in metrics if it["name"] == "TaskDuration"))

    def each(work: Callable[[], object], times: int = 1) -> str:
        before = busy()
        work()
        return f"{(busy() - before) / times:.1f}"

    def type_slowly() -> None:
        page.keyboard.type(TYPED, delay=100)

    gaps: list[int] = []
    opening = each(lambda: page.evaluate("document.querySelector('.studio-thing').click()"))
    frame = each(lambda: gaps.append(page.evaluate(SCROLL, FRAMES)), FRAMES)
    page.locator(".studio-card").nth(15).tap()
    page.focus(".studio-words")
    in_a_card = each(type_slowly, len(TYPED))
    steps.close(page)
    page.focus(".studio-search input")
    return [f"{cards:,}", opening, frame, in_a_card, each(type_slowly, len(TYPED)), str(gaps[0])]


main()
