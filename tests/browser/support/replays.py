"""Stepping through a finished game."""

from playwright.sync_api import expect

from tests.browser.support.steps import tap

_EVERY_FRAME = """async (read) => {
    const next = document.querySelector(".shell-onward");
    const frames = [];
    for (;;) {
        const told = document.querySelector(".shell-told").textContent;
        frames.push({ told, ...eval(read)(document.querySelector(".shell-frame")) });
        if (next.ariaDisabled === "true") return frames;
        next.click();
        await null;
    }
}"""


def open_replay(page):
    tap(page, "shell.replay.open")
    expect(page.locator(".shell-frame")).to_be_visible()


def every_frame(page, read):
    """From the first to the last: its words, and what the script `read` finds in its picture."""
    go_to_frame(page, 0)
    return page.evaluate(_EVERY_FRAME, read)


def go_to_frame(page, index):
    page.get_by_role("slider").fill(str(index))
