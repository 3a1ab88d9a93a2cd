import json
import re

from playwright.sync_api import expect

from tests.browser.shell.helpers import (
    Table,
    act,
    expect_notice,
    expect_words,
    place_cards,
    saved_tables,
)
from tests.browser.support import open_menu, open_one_phone, screen, start, tap

# A race sends its notes by itself, and the end of the table can overtake them.
LATE_NOTES = [r"40[49].*/notes"]


def test_the_tutorial_shows_itself_once_and_is_skipped_in_one_tap(phone, server):
    page = Table(server, "race", "Ana", "Leo").visit(phone(tutorial=True))
    start(page)
    tap(page, "shell.guide.next")
    expect(page.locator(".shell-dots")).to_have_accessible_name(re.compile("Paso 2"))
    screen(page, "tutorial")
    tap(page, "shell.guide.skip")
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator("main [data-focus]")).to_be_focused()

    page.reload()
    expect(page.locator("main.game")).to_be_visible()
    open_menu(page)
    tap(page, "shell.guide.rules")
    expect(page.get_by_role("dialog")).to_have_class(re.compile("shell-rules"))


def test_a_tutorial_that_never_arrives_does_not_hold_the_game_back(phone, server):
    page = phone(tutorial=True)
    held = []
    page.route("**/race/guide.js", lambda route: held.append(route))
    Table(server, "race", "Ana", "Leo").visit(page)
    start(page)
    expect(page.locator("main textarea")).to_be_visible()
    held[0].continue_()
    expect(page.get_by_role("dialog")).to_be_visible()


def test_typed_text_survives_a_new_view_and_a_change_of_language(phone, server):
    table = Table(server, "race", "Ana", "Leo")
    page = table.visit(phone())
    start(page)
    wish = page.locator("main textarea")
    wish.fill("Un desayuno")
    table.visit(phone(), seat=1)
    expect(wish).to_be_focused()
    open_menu(page)
    screen(page, "menu")
    page.get_by_role("button", name="English").tap()
    expect(page).to_have_title(re.compile("Wish Race"))
    tap(page, "shell.close")
    expect(wish).to_have_value("Un desayuno")


def test_a_seat_moves_by_its_link_and_the_link_can_be_replaced(phone, server):
    table = Table(server, "race", "Ana")
    old, new = table.visit(phone(errors=["401"])), phone(errors=["401"])
    open_menu(old)
    tap(old, "shell.move.title")
    screen(old, "move-seat")
    link = old.locator(".shell-address").inner_text()
    address = link[link.index("/t/") :]

    new.goto(address)
    expect(place_cards(new)).to_contain_text(["Ana"])
    assert "#" not in new.url
    open_menu(new)
    tap(new, "shell.move.title")
    tap(new, "shell.move.replace")
    expect_words(new, "shell.move.replaced")
    expect_notice(old, "wrong_token")
    screen(old, "notice-link-replaced")

    new.goto(address)
    expect_notice(new, "wrong_token")
    tap(new, "shell.notice.backToTable")
    expect(place_cards(new)).to_contain_text(["Ana"])


def test_erasing_asks_first_and_tells_everybody(phone, server):
    table = Table(server, "race", "Ana", "Leo")
    ana, leo = (table.visit(phone(errors=LATE_NOTES), seat) for seat in (0, 1))
    for answer in ("shell.cancel", "shell.erase.yes"):
        open_menu(ana)
        tap(ana, "shell.erase.title")
        tap(ana, answer)
    for page in (ana, leo):
        expect_notice(page, "no_table")
        assert saved_tables(page) == []
    screen(leo, "notice-erased")


def test_play_again_brings_both_to_one_table_that_starts_itself(phone, server):
    table = Table(server, "race", "Ana", "Leo")
    ana, leo = (table.visit(phone(errors=LATE_NOTES), seat) for seat in (0, 1))
    start(ana)
    act(ana, "quit")
    open_menu(leo)
    with leo.expect_download() as download:
        tap(leo, "shell.menu.record")
    assert json.loads(download.value.path().read_text("utf-8"))["game"] == "race"

    tap(ana, "shell.again.play")
    expect(place_cards(ana)).to_have_count(2)
    expect_words(leo, "shell.again.awaited")
    tap(leo, "shell.again.play")
    expect(ana.locator("main.game")).to_be_visible()
    assert table.code not in ana.url
    expect(leo).to_have_url(ana.url)


def test_one_phone_keeps_both_seats_through_a_rematch(phone):
    page = phone(errors=LATE_NOTES)
    first = open_one_phone(page, "Ana", "Leo")
    act(page, "quit")
    tap(page, "shell.again.play")
    expect(page).not_to_have_url(first)
    expect(page.locator("main.game")).to_be_visible()
    assert [len(table["tokens"]) for table in saved_tables(page)] == [2, 2]
