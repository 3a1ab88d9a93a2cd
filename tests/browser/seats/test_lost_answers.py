"""The server does what was asked, and its answer never arrives."""

import pytest
from playwright.sync_api import expect

from sobremesa.server.http import api, cookies
from tests.browser.seats.steps import (
    REFUSALS,
    erase,
    expect_seat,
    names_at,
    open_seat_link,
    play_again,
    replace_link,
)
from tests.browser.shell.helpers import Table, act, expect_notice, expect_words, place_cards
from tests.browser.support import join, open_one_phone, open_table, start, tap
from tests.browser.support.lossy_proxy import LossyProxy

STORING_NOTHING = ("/api/decks", "/api/studio/")
CHANGING_ROUTES = {
    f"{route.method} {route.path}"
    for route in (*api.routes, *cookies.routes)
    if route.method != "GET" and not route.path.startswith(STORING_NOTHING)
}


@pytest.fixture
def proxy(server):
    with LossyProxy(server) as running:
        yield running


@pytest.fixture
def unlucky_phone(phone, proxy):
    return lambda: phone(server=proxy, errors=[*REFUSALS, "net::ERR_"])


def _has_kept_apart(answer):
    return answer.url.endswith("/notes") and answer.ok and answer.request.post_data_json["apart"]


def test_everybody_keeps_their_seat_though_each_request_loses_an_answer(
    unlucky_phone, proxy, server
):
    proxy.loses_first_answers = True
    ana, leo = unlucky_phone(), unlucky_phone()

    def expect_own_seats():
        assert names_at(server, ana) == (["Ana"], ["Ana", "Leo"])
        assert names_at(server, leo) == (["Leo"], ["Ana", "Leo"])

    link = open_table(ana, "race", "Ana")
    join(leo, link, "Leo")
    expect_own_seats()
    replace_link(leo)
    expect_own_seats()

    start(ana)
    with ana.expect_response(_has_kept_apart):
        tap(ana, "race.choices.apart")
    act(ana, "quit")
    assert play_again(ana) == play_again(leo)
    expect(leo.locator("main.game")).to_be_visible()
    expect_own_seats()

    with ana.expect_response(lambda answer: answer.request.method == "DELETE" and answer.ok):
        erase(ana)
    for page in (ana, leo):
        expect_notice(page, "no_table")

    open_table(ana, "rainbow", "Ana")
    with ana.expect_response("**/bots"):
        tap(ana, "shell.lobby.addBot")
    assert len(names_at(server, ana)[1]) == 2
    assert proxy.lost == CHANGING_ROUTES


@pytest.mark.thorough
def test_one_phone_gets_two_seats_and_keeps_them(unlucky_phone, proxy, server):
    proxy.loses_first_answers = True
    page = unlucky_phone()
    open_one_phone(page, "Ana", "Leo")
    replace_link(page)
    assert names_at(server, page) == (["Ana", "Leo"], ["Ana", "Leo"])


@pytest.mark.parametrize("then", ["taps again", "reloads"])
def test_a_guest_who_hears_nothing_gets_one_seat(unlucky_phone, proxy, server, then):
    page = unlucky_phone()
    page.goto(Table(server, "race", "Ana").path)
    page.locator("input[name=name]").fill("Leo")
    with proxy.losing_every_answer_to("POST /api/tables/{code}/seats"):
        with page.expect_event("requestfailed"):
            tap(page, "shell.seat.sit")
        if then == "reloads":
            page.reload()
            expect_notice(page, "unreachable")
        else:
            expect_words(page, "shell.refusal.offline")
    if then == "taps again":
        tap(page, "shell.seat.sit")
    expect_seat(page, "Leo")
    expect(place_cards(page)).to_have_count(2)


def test_a_seat_outlasts_a_page_that_closed_while_its_link_was_being_replaced(
    unlucky_phone, proxy, server
):
    table = Table(server, "race", "Ana")
    page = table.visit(unlucky_phone())
    open_seat_link(page)
    with proxy.losing_every_answer_to("POST /api/tables/{code}/token"):
        with page.expect_event("requestfailed"):
            tap(page, "shell.move.replace")
        expect_words(page, "shell.move.replacing")
        page.goto("about:blank")
    page.goto(table.path)
    expect_seat(page, "Ana")


def test_of_two_replacements_that_cross_only_the_one_that_counted_says_so(phone, server):
    table = Table(server, "race", "Ana")
    slow, quick = (table.visit(phone(errors=REFUSALS)) for _ in range(2))
    held = []
    slow.route("**/token", lambda route: held.append(route))
    open_seat_link(slow)
    tap(slow, "shell.move.replace")
    replace_link(quick)
    while not held:
        slow.wait_for_timeout(20)
    held[0].continue_()
    expect_notice(slow, "wrong_token")
    expect(slow.locator(".toast")).to_have_count(0)
    assert names_at(server, quick) == (["Ana"], ["Ana"])
