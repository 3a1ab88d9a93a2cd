"""The shell's steps, by taps."""

import re
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.support.strings import say


def tap(page, key, **values):
    """Tap the button that has this string for its name."""
    page.get_by_role("button", name=say(page, key, **values), exact=True).tap()


def open_table(page, game, name, home="/"):
    """From the home page to a seat in a new lobby. Returns the table's link."""
    page.goto(home)
    page.locator(f"[data-game={game}] .button.primary").tap()
    page.wait_for_url(re.compile("/t/"))
    _sit(page, name)
    return page.url


def open_one_phone(page, first, second):
    """From the home page to the wishes of a race on one phone. Returns the table's link."""
    page.goto("/")
    tap(page, "shell.home.onePhone")
    page.locator("input[name=first]").fill(first)
    page.locator("input[name=second]").fill(second)
    page.locator("dialog button[type=submit]").tap()
    expect(page.locator("main.game")).to_be_visible()
    return page.url


def join(page, link, name):
    page.goto(urlsplit(link).path)
    _sit(page, name)


def start(page):
    tap(page, "shell.lobby.start")
    expect(page.locator("main.game")).to_be_visible()


def open_menu(page):
    tap(page, "shell.menu.title")
    return page.get_by_role("dialog")


def _sit(page, name):
    page.locator("input[name=name]").fill(name)
    page.locator("button[type=submit]").tap()
    expect(page.locator("main.shell-lobby, main.game")).to_be_visible()
