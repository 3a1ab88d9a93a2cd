"""What a player chose holds on another device and on one phone; their cards wait for a yes."""

import json
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.race.players import (
    agree_on_wishes,
    close_sheet,
    new_link,
    open_extra,
    quit_race,
    sit_down,
    wish,
)
from tests.browser.race.test_choices import notes_sent
from tests.browser.support import open_one_phone, say, screen, tap
from tests.browser.support.kit import call_kit

RELEASED = json.loads(Path(__file__).with_name("released-storage.json").read_bytes())
CARD = "¿Qué pensaste en el lago?"


def with_released_storage(page):
    page.goto("/")
    for key, value in RELEASED.items():
        call_kit(page, "storage", "remember", key, value)
    return page


def next_note(page, step):
    with page.expect_response("**/notes") as stored:
        step()
    assert stored.value.status == 204
    return stored.value.request.post_data_json


def switch_off(page, topic):
    sheet = open_extra(page, "race.choices.title")
    sheet.get_by_role("switch", name=say(page, f"race.topic.{topic}")).tap()
    return next_note(page, lambda: close_sheet(page))


def add_card(page, text):
    open_extra(page, "race.own.title").get_by_label(say(page, "race.own.label")).fill(text)
    tap(page, "race.own.add")
    expect(page.locator(".studio-added")).to_be_visible()
    return next_note(page, lambda: close_sheet(page))


def lift_curtain(page):
    page.locator(".curtain .button").tap()


def texts(note):
    return {prompt["text"] for prompt in note["deck"]["prompts"]}


def expect_summary(page, key, **values):
    expect(page.locator(".extras")).to_contain_text(say(page, key, **values))


@pytest.mark.thorough
def test_choices_move_with_the_seat_and_on_to_the_rematch(phone, server):
    old, leo, new = phone(), phone(), phone()
    sit_down(new_link(server), old, leo)
    next_note(old, lambda: tap(old, "race.choices.apart"))
    switch_off(old, "touch")
    add_card(old, CARD)
    token = call_kit(old, "storage", "recall", "tables", [])[0]["tokens"][0]

    sent = notes_sent(new)
    new.goto(f"{urlsplit(old.url).path}#seat={token}")
    expect_summary(new, "race.choices.off", count=1)
    expect(new.locator(".distance [aria-pressed=true]")).to_have_text(
        say(new, "race.choices.apart")
    )
    expect_summary(new, "race.own.count", count=1)
    changed = switch_off(new, "work")
    assert (set(changed["off"]), changed["apart"]) == ({"touch", "work"}, True)
    assert texts(changed) == {CARD}

    # The first device agrees, and must not put back what it chose.
    expect_summary(old, "race.choices.off", count=2)
    sent_by_old = notes_sent(old)
    agree_on_wishes(old, leo)
    expect(new.locator(".track")).to_be_visible()
    assert (sent, sent_by_old) == ([changed], [])

    quit_race(new)
    tap(leo, "shell.again.play")
    again = next_note(new, lambda: tap(new, "shell.again.play"))
    assert (set(again["off"]), again["apart"], texts(again)) == ({"touch", "work"}, True, {CARD})


@pytest.mark.thorough
def test_choices_go_from_two_phones_to_one_and_back(phone, server):
    ana, leo = phone(), phone()
    sit_down(new_link(server), ana, leo)
    next_note(ana, lambda: tap(ana, "race.choices.apart"))
    switch_off(ana, "touch")
    add_card(ana, CARD)

    open_one_phone(ana, "Leo", "ana")
    lift_curtain(ana)
    expect_summary(ana, "race.choices.summary")
    expect(ana.locator(".cards-offer")).to_have_count(0)
    first = next_note(ana, lambda: wish(ana, "Un pícnic"))
    assert (first["off"], first["apart"], first["deck"]) == (["touch"], False, None)
    lift_curtain(ana)
    assert texts(next_note(ana, lambda: tap(ana, "race.own.offerYes"))) == {CARD}
    switch_off(ana, "work")

    back = next_note(ana, lambda: sit_down(new_link(server), ana, leo))
    assert (set(back["off"]), back["apart"]) == ({"touch", "work"}, True)


def test_saved_cards_are_not_sent_without_a_yes(phone, server):
    ana, eva = with_released_storage(phone()), phone()
    sent = notes_sent(ana)
    sit_down(new_link(server), ana, eva, names=("Ana", "Eva"))
    expect(ana.locator(".cards-offer")).to_contain_text("Eva")
    expect(eva.locator(".cards-offer")).to_have_count(0)
    screen(ana, "race-saved-cards")
    agree_on_wishes(ana, eva)
    quit_race(ana)

    for page in (ana, eva):
        tap(page, "shell.again.play")
    tap(ana, "race.own.uses.unused")
    expect(ana.locator(".cards-offer")).to_have_count(0)
    agree_on_wishes(ana, eva)
    assert [note["deck"] for note in sent] == [None, None]


def test_what_the_first_release_saved_opens_whole(phone):
    page = with_released_storage(phone())
    next_note(page, lambda: open_one_phone(page, "Ana", "Leo"))
    lift_curtain(page)
    ana = next_note(page, lambda: tap(page, "race.own.offerYes"))
    assert (set(ana["off"]), ana["spicy"], ana["deck"]["alone"]) == ({"touch", "work"}, True, True)
    assert texts(ana) == {"Imita mi risa.", "Canta nuestra canción."}
    assert ana["history"] == RELEASED["race.history"]
    leo = next_note(page, lambda: wish(page, "Un pícnic"))
    assert (leo["off"], leo["deck"]) == (["food"], None)
