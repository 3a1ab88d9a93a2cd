"""Two tabs, a store that refuses, and the file that holds everything."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.pocket.device import Device
from tests.browser.pocket.playing import (
    RACE_STEPS,
    READY_OFFLINE,
    finish_race,
    keep_pressing,
    make_wishes,
    open_race,
    stored,
    stored_states,
    wait_for,
    wait_for_python,
)
from tests.browser.race.players import close_sheet, open_extra
from tests.browser.support import open_menu, say, screen, tap
from tests.support.pocket import SAVED_FILES

pytestmark = pytest.mark.thorough

OWN_CARD = "¿Qué canción nos debemos?"
IPHONE_TAB = "navigator.standalone = false"
FORBID_STORAGE = "indexedDB.open = () => { throw new DOMException('', 'SecurityError'); }"
FILL_UP = """() => {
    self.add = IDBObjectStore.prototype.add;
    IDBObjectStore.prototype.add = () => { throw new DOMException("", "QuotaExceededError"); };
}"""


def choose_file(page, content, name="file.json"):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    page.locator("input[type=file]").set_input_files(file)


def restore(page, content):
    choose_file(page, content)
    with page.expect_navigation():
        tap(page, "pocket.restore.yes")


def test_a_tab_that_missed_being_told_cannot_write_and_can_take_over_again(device):
    device.scripts.append("BroadcastChannel.prototype.postMessage = () => {}")
    first = device.open()
    open_race(first)
    make_wishes(first)
    second = device.open()
    wait_for_python(second)
    before = stored(second)

    keep_pressing(first, RACE_STEPS)
    expect(first.get_by_role("dialog")).to_contain_text(say(first, "pocket.problem.elsewhere.text"))
    assert stored(first)["moves"][: len(before["moves"])] == before["moves"]
    assert stored_states(first)[-1].story == ()
    second.close()
    with first.expect_navigation():
        tap(first, "pocket.problem.elsewhere.action")
    finish_race(first)


def test_an_older_tab_is_told_at_once(device):
    first = device.open()
    wait_for(first, READY_OFFLINE)
    device.open()
    expect(first.get_by_role("dialog")).to_contain_text(say(first, "pocket.problem.elsewhere.text"))
    screen(first, "pocket-elsewhere")


def test_a_full_store_is_told_and_the_game_goes_on_once_there_is_room(device):
    page = device.open()
    open_race(page)
    make_wishes(page)
    [worker], before = page.workers, stored(page)
    worker.evaluate(FILL_UP)
    keep_pressing(page, RACE_STEPS)
    expect(page.get_by_role("alert")).to_have_text(say(page, "pocket.problem.full.text"))
    screen(page, "pocket-full")
    assert stored(page)["moves"] == before["moves"]

    worker.evaluate("() => { IDBObjectStore.prototype.add = self.add; }")
    finish_race(page)
    expect(page.locator(".pocket-banner")).to_be_empty()


def test_a_forbidden_store_is_told(device):
    device.scripts.append(FORBID_STORAGE)
    page = device.open()
    expect(page.get_by_role("dialog")).to_contain_text(say(page, "pocket.problem.forbidden.text"))
    close_sheet(page)
    expect(page.locator(READY_OFFLINE)).to_have_count(0)
    page.tap("[data-game=rainbow] .button.primary")
    expect(page.get_by_role("dialog")).to_contain_text(say(page, "pocket.problem.forbidden.text"))


def test_an_iphone_is_shown_how_to_install_and_why(device):
    device.scripts.append(IPHONE_TAB)
    page = device.open()
    page.get_by_text(say(page, "pocket.apple.title")).tap()
    expect(page.get_by_text(say(page, "pocket.apple.why"))).to_be_visible()
    screen(page, "pocket-iphone")


def test_one_file_moves_everything_to_another_device_which_then_erases_it(
    device, browser, files, tmp_path
):
    device.scripts.append("(navigator.storage ?? {}).persist = () => (window.askedToPersist = 1)")
    page = device.open()
    open_race(page)
    assert page.evaluate("askedToPersist")
    page.tap(".curtain .button")
    sheet = open_extra(page, "race.own.title")
    choose_file(page, f"categoría;texto\nRomance;{OWN_CARD}\n".encode("cp1252"), "cartas.csv")
    expect(sheet.locator(".studio-added")).to_be_visible()
    close_sheet(page)
    page.reload()
    make_wishes(page)
    trick = stored_states(page)[-1].trick
    open_menu(page)
    tap(page, "shell.menu.home")
    with page.expect_download() as started:
        tap(page, "pocket.save.title")
    started.value.save_as(tmp_path / "saved.json")
    saved = (tmp_path / "saved.json").read_bytes()
    assert OWN_CARD in json.dumps(json.loads(saved)["remembered"], ensure_ascii=False)
    device.close()

    with Device(browser.browser_type, tmp_path / "another", files.url) as another:
        page = another.open()
        newer = json.dumps(json.loads(saved) | {"version": 1000}).encode()
        for content, why in [(saved[:-9], "unreadable"), (b"null", "unreadable"), (newer, "newer")]:
            choose_file(page, content)
            expect(page.locator(".toast")).to_have_text(say(page, f"pocket.restore.{why}"))
        restore(page, saved)
        assert OWN_CARD in page.evaluate("JSON.stringify({ ...localStorage })")
        page.tap(".shell-mine a")
        wait_for(page, ".track")
        assert stored_states(page)[-1].trick == trick
        finish_race(page)

        page.goto(files.url)
        tap(page, "pocket.erase.title")
        with page.expect_navigation():
            tap(page, "pocket.erase.yes")
        wait_for(page, READY_OFFLINE)
        assert stored(page) == {"tables": [], "moves": [], "seats": []}
        left = page.evaluate("JSON.stringify({ ...localStorage })")
        assert [text for text in ("Ana", "serenata", OWN_CARD) if text in left] == []


@pytest.mark.parametrize("file", SAVED_FILES, ids=lambda file: file.stem)
def test_a_file_saved_by_an_earlier_release_is_restored_and_played_on(device, file):
    page = device.open()
    restore(page, file.read_bytes())
    page.tap(".shell-mine a")
    finish_race(page)
