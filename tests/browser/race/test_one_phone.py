import pytest
from playwright.sync_api import expect

from tests.browser.race.boards import TOUR
from tests.browser.race.players import (
    MOMENTS,
    agree,
    close_sheet,
    last_view,
    moment,
    open_extra,
    play_until,
    take_turn,
    wish,
    wishes_on_one_phone,
)
from tests.browser.studio.steps import choose_board, name_both, press
from tests.browser.support import open_menu, open_one_phone, say, screen, tap

STANDING = """() => [
    document.querySelector(".track")?.dataset.phase,
    ...[...document.querySelectorAll(".plaque .unseen")].map((it) => it.textContent),
].join()"""


def open_on_one_phone(page, board):
    choose_board(page, board)
    press(page, "shell.home.onePhone")
    name_both(page)


def family_topic(page):
    sheet = open_extra(page, "race.choices.title")
    return sheet.get_by_role("switch", name=say(page, "race.topic.family"))


@pytest.mark.thorough
def test_a_whole_race_on_one_phone_with_a_curtain(phone):
    page = phone()
    open_on_one_phone(page, TOUR)

    expect(page.locator(".curtain")).to_contain_text("Ana")
    screen(page, "race-curtain-wishes")
    tap(page, "race.curtain.wish", name="Ana")
    family_topic(page).tap()
    close_sheet(page)
    wish(page, "Una serenata")
    expect(page.locator(".extra")).to_have_count(0)
    tap(page, "race.curtain.wish", name="Leo")
    expect(family_topic(page)).to_be_checked()
    close_sheet(page)
    wish(page, "Una carta escrita a mano")
    agree(page)
    tap(page, "race.curtain.wish", name="Ana")
    expect(family_topic(page)).not_to_be_checked()
    close_sheet(page)
    agree(page)

    play_until([page], "curtain")
    screen(page, "race-curtain-hand")
    holder, met = None, set()
    while (now := moment(page)) != "ending":
        if now == "curtain":
            expect(page.locator(".hand")).to_have_count(0)
            holder = page.inner_text(".plaque.active .plaque-name")
        elif now == "play":
            assert page.inner_text(".plaque.active .plaque-name") == holder
        elif now in ("card", "arrow"):
            expect(page.locator(".hand")).to_have_count(0)
            holder = None
            stopped = page.get_by_text(say(page, "race.card.stopped")).count()
            name = "race-alto" if stopped else "race-arrow" if now == "arrow" else None
            if name and name not in met:
                met.add(name)
                screen(page, name)
        take_turn(page, now)
    assert met == {"race-arrow", "race-alto"}

    for name in ("Ana", "Leo"):
        expect(page.get_by_text(say(page, "race.keepsake.ask", name=name))).to_be_visible()
        tap(page, "race.keepsake.yes")
    expect(page.get_by_role("button", name=say(page, "race.keepsake.open"))).to_be_visible()


@pytest.mark.thorough
def test_with_open_hands_a_whole_race_takes_one_tap_an_action(phone, server):
    page = phone()
    open_one_phone(page, "Ana", "Leo")
    wishes_on_one_phone(page)
    tap(page, "race.curtain.open")
    expect(page.locator(".plaque-cards i")).to_have_count(8)
    screen(page, "race-open-hands")
    page.reload()

    taps = 0
    while (now := moment(page)) != "ending":
        assert now != "curtain"
        if now in ("play", "card", "arrow"):
            # A hand is sorted, with its highest card last.
            offers = page.locator(MOMENTS[now])
            before = page.evaluate(STANDING)
            (offers.first if now == "arrow" else offers.last).dispatch_event("click")
            page.wait_for_function(f"(before) => ({STANDING})() !== before", arg=before)
            taps += 1

    story = last_view(page, server)["story"]
    arrows = sum(chapter["question"] is not None for chapter in story)
    assert taps == sum(len(chapter["climb"]) + 1 for chapter in story) + arrows


def test_on_one_phone_each_reaches_their_own_choices_and_the_curtain_comes_back(phone):
    page = phone()
    open_one_phone(page, "Ana", "Leo")
    wishes_on_one_phone(page)
    tap(page, "race.curtain.open")
    for name, was_on in [("Leo", True), ("Ana", True), ("Leo", False)]:
        open_menu(page)
        tap(page, "race.choices.title")
        tap(page, "race.curtain.wish", name=name)
        topic = page.get_by_role("switch", name=say(page, "race.topic.family"))
        expect(topic).to_be_checked(checked=was_on)
        with page.expect_response("**/notes"):
            topic.tap()
        close_sheet(page)
    open_menu(page)
    tap(page, "race.curtain.close")
    expect(page.locator(".curtain")).to_be_visible()
    expect(page.locator(".plaque-cards i, .hand")).to_have_count(0)
