"""The studio's steps, by taps."""

import json

from playwright.sync_api import expect

from tests.browser.support import say, tap
from tests.browser.support.kit import call_kit


def top(page):
    return page.get_by_role("dialog").last


def press(page, key, **values):
    """A button of the topmost screen: those below it may have the same name."""
    top(page).get_by_role("button", name=say(page, key, **values), exact=True).tap()


def close(page, key="shell.close"):
    depth = page.locator("dialog").count()
    press(page, key)
    expect(page.locator("dialog")).to_have_count(depth - 1)


def open_studio(page, home="/"):
    if home:
        page.goto("about:blank")  # the same address again would be a reload, which keeps it open
        page.goto(home)
    tap(page, "race-box.setup")
    expect(page.locator(".studio-intro")).to_be_visible()


def begin(page, what, way):
    press(page, f"studio.{what}.new")
    page.locator(".studio-way", has_text=say(page, f"studio.begin.{way}.title")).tap()
    expect(page.locator(".studio-name")).to_be_attached()


def open_thing(page, name):
    page.locator(".studio-thing", has_text=name).tap()
    expect(page.locator(".studio-name input")).to_have_value(name)


def write(page, text):
    top(page).get_by_label(say(page, "studio.card.text")).fill(text)


def paste(page, lines):
    top(page).get_by_label(say(page, "race.own.label")).fill("\n".join(lines))
    press(page, "race.own.add")


def choose_file(page, content, name):
    data = content if isinstance(content, bytes) else json.dumps(content).encode()
    file = {"name": name, "mimeType": "text/plain", "buffer": data}
    top(page).locator("input[type=file]").set_input_files(file)


def put_sign(page, square, kind):
    page.locator(f"dialog [data-square='{square}']").tap()
    page.locator(".studio-signs button", has_text=say(page, f"studio.sign.kind.{kind}")).tap()


def download(page, key):
    with page.expect_download() as started:
        press(page, key)
    return started.value.path().read_bytes(), started.value.suggested_filename


def kept(page, what):
    """The decks or the boards in the device's storage."""
    ids = call_kit(page, "storage", "recall", f"race.{what}", [])
    return [call_kit(page, "storage", "recall", f"race.{what}.{id}", None) for id in ids]


def contents(page):
    decks = [(deck["name"], deck["cards"]) for deck in kept(page, "decks")]
    return decks, [(board["name"], board["signs"]) for board in kept(page, "boards")]


def choose_board(page, signs, home="/"):
    """From a board's file to the sheet that opens a table with it."""
    open_studio(page, home)
    choose_file(page, signs, "board.json")
    expect(page.locator(".studio-road")).to_be_visible()
    close(page)
    press(page, "shell.home.play")


def name_both(page):
    page.locator("input[name=first]").fill("Ana")
    page.locator("input[name=second]").fill("Leo")
    top(page).locator("button[type=submit]").tap()
