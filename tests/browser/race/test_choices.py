"""Private choices, the history of played prompts, and a couple's own cards."""

import pytest
from playwright.sync_api import expect

from tests.browser.race.boards import SPRINT
from tests.browser.race.players import (
    agree,
    agree_on_wishes,
    close_sheet,
    finish,
    new_link,
    open_extra,
    play_until,
    quit_race,
    sit_down,
    skip,
    wish,
)
from tests.browser.support import open_menu, say, screen, tap
from tests.browser.support.kit import call_kit

OWN_CARDS = [f"¿Qué recuerdas de nuestro viaje número {number}?" for number in range(1, 106)]


def notes_sent(page):
    notes = []
    page.on("request", lambda sent: "/notes" in sent.url and notes.append(sent.post_data_json))
    return notes


def history(page):
    return call_kit(page, "storage", "recall", "race.history", [])


def play_again(*pages):
    for page in pages:
        tap(page, "shell.again.play")


@pytest.mark.thorough
def test_a_veto_and_the_history_are_sent_and_remembered(phone, server):
    ana, leo = pages = phone(), phone()
    sent = notes_sent(ana)
    sit_down(new_link(server, SPRINT), *pages)
    tap(ana, "race.choices.apart")
    sheet = open_extra(ana, "race.choices.title")
    sheet.get_by_role("switch", name=say(ana, "race.topic.work")).tap()
    screen(ana, "race-choices")
    close_sheet(ana)
    agree_on_wishes(*pages)
    assert (sent[-1]["off"], sent[-1]["apart"], sent[-1]["history"]) == (["work"], True, [])
    finish(*pages)
    played = history(ana)
    assert len(played) == 1
    assert history(leo) == played

    play_again(*pages)
    sheet = open_extra(leo, "race.choices.title")
    sheet.get_by_role("switch", name=say(leo, "race.choices.afresh")).tap()
    close_sheet(leo)
    agree_on_wishes(*pages)
    assert (sent[-1]["off"], sent[-1]["history"]) == (["work"], played)

    finish(*pages)
    ana.reload()
    expect(ana.locator(".ending")).to_be_visible()
    assert len(history(ana)) == 1
    assert history(leo) == history(ana)


def test_distance_is_asked_until_it_is_answered_and_choices_change_in_mid_race(phone, server):
    ana, leo = pages = phone(), phone()
    sent = notes_sent(ana)
    sit_down(new_link(server), *pages)
    tap(leo, "race.choices.together")
    agree_on_wishes(*pages)
    expect(leo.locator(".hand")).to_be_visible()
    expect(leo.locator(".distance")).to_have_count(0)

    tap(ana, "race.choices.apart")
    expect(ana.locator(".distance")).to_have_count(0)
    open_menu(ana)
    tap(ana, "race.choices.title")
    with ana.expect_response(lambda it: (it.request.post_data or "").count("family")):
        ana.get_by_role("switch", name=say(ana, "race.topic.family")).tap()
    assert (sent[-1]["off"], sent[-1]["apart"]) == (["family"], True)
    screen(ana, "race-choices-in-play")
    ana.reload()

    # Each page's layout follows its own player's answer.
    winners = set()
    while len(winners) < 2:
        winners.add(winner := play_until(pages, "card"))
        expect(winner.locator(".winning-card textarea")).to_have_count(int(winner is ana))
        skip(winner)


def test_nothing_is_agreed_until_the_choices_are_stored(phone, server):
    ana, leo = pages = phone(errors=["ERR_FAILED"]), phone()
    sit_down(new_link(server), *pages)
    wish(ana, "Un pícnic")
    wish(leo, "Una serenata")
    agree(leo)

    ana.route("**/notes", lambda route: route.abort())
    tap(ana, "race.wishes.agree")
    expect(ana.locator(".toast")).to_be_visible()
    ana.unroute("**/notes")

    agree(ana)
    expect(ana.locator(".track")).to_be_visible()


def test_pasted_cards_are_previewed_played_and_remembered(phone, server):
    ana, leo = pages = phone(errors=["400"]), phone(language="en")
    sit_down(new_link(server), *pages)
    sheet = open_extra(ana, "race.own.title")
    screen(ana, "race-own-cards")
    broken = {"name": "cartas.xlsx", "mimeType": "text/plain", "buffer": b"PK\x03\x04\x00\x00"}
    sheet.locator("input[type=file]").set_input_files(broken)
    expect(sheet.get_by_role("alert")).to_be_visible()
    sheet.get_by_label(say(ana, "race.own.label")).fill("\n".join([*OWN_CARDS, OWN_CARDS[0]]))
    tap(ana, "race.own.add")
    expect(sheet.locator(".studio-pick")).to_contain_text(say(ana, "race.own.count", count=105))
    expect(sheet.locator(".studio-added details p")).to_have_count(1)
    tap(ana, "race.own.uses.alone")
    screen(ana, "race-own-preview")
    close_sheet(ana)

    expect(open_extra(leo, "race.own.partner", name="Ana")).to_contain_text(OWN_CARDS[0])
    screen(leo, "race-partners-deck")
    close_sheet(leo)
    sheet = open_extra(ana, "race.own.title")
    sheet.get_by_role("switch", name=say(ana, "race.own.surprise")).tap()
    close_sheet(ana)
    expect(leo.get_by_text(say(leo, "race.own.partner", name="Ana"))).to_have_count(0)

    agree_on_wishes(*pages)
    assert play_until(pages, "card").inner_text(".winning-card .prose") in OWN_CARDS
    quit_race(ana)
    play_again(*pages)
    expect(ana.locator(".extras")).to_contain_text(say(ana, "race.own.count", count=105))
