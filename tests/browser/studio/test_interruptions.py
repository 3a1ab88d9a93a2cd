"""Back, a reload, another tab and a long paste take nothing away unseen."""

import pytest
from playwright.sync_api import expect

from tests.browser.studio.steps import (
    choose_file,
    close,
    kept,
    open_studio,
    open_thing,
    press,
    top,
    write,
)
from tests.browser.support import say


def with_deck(page):
    open_studio(page)
    choose_file(page, "¿Uno?\n¿Dos?\n¿Tres?".encode(), "Tres.txt")
    expect(page.locator(".studio-card")).to_have_count(3)
    return page


def test_a_card_being_written_replaces_no_other_when_a_second_tab_changes_the_deck(phone):
    page = with_deck(phone())
    page.locator(".studio-card").nth(1).tap()
    tab = page.context.new_page()
    open_studio(tab)
    open_thing(tab, "Tres")
    tab.locator(".studio-card").first.tap()
    close(tab, "studio.delete")
    expect(page.locator(".studio-card")).to_have_count(2)
    write(page, "¿Dos, otra vez?")
    close(page)

    press(page, "studio.deck.write")
    expect(tab.locator(".studio-card").first).to_contain_text("otra vez")
    press(tab, "studio.deck.write")
    write(tab, "De allí")
    expect(page.locator(".studio-card")).to_have_count(3)
    write(page, "De aquí")
    [deck] = kept(page, "decks")
    texts = [card["text"] for card in deck["cards"]]
    assert texts == ["¿Dos, otra vez?", "¿Tres?", "De allí", "De aquí"]


def test_back_closes_one_screen_and_a_reload_stays_in_the_studio(phone):
    page = with_deck(phone())
    page.reload()
    open_thing(page, "Tres")
    page.evaluate("history.back()")
    expect(page.locator("dialog")).to_have_count(1)
    page.wait_for_function("() => history.state")
    page.evaluate("history.back()")
    expect(page.locator("dialog")).to_have_count(0)

    open_studio(page, home=None)
    close(page)
    page.wait_for_function("() => !history.state")


@pytest.mark.thorough
def test_a_board_among_cards_and_a_paste_that_is_cut_are_told(phone):
    page = with_deck(phone())
    press(page, "studio.add.title")
    choose_file(page, [{"square": 4, "kind": "stop"}], "a" * 39 + "😀.json")
    told = say(page, "studio.add.board", name="a" * 39)
    expect(page.locator(".studio-added")).to_have_text(told)
    press(page, "studio.deck.write")
    page.keyboard.insert_text("a" * 501)
    expect(top(page).get_by_text(say(page, "studio.longest", count=500))).to_be_visible()
