"""A device's seats come, go and move together."""

import pytest
from playwright.sync_api import expect

from tests.browser.family.device import TABLET, Family, add_people, add_person
from tests.browser.rainbow import playing as lone
from tests.browser.rainbow.playing import NAMES
from tests.browser.shell.helpers import expect_notice, expect_words, place_cards, saved_tables
from tests.browser.shell.test_weight import KB, Meter
from tests.browser.support import join, open_menu, open_table, say, start, tap
from tests.browser.support.lossy_proxy import LossyProxy
from tests.support.network import Network
from tests.support.server import Server

pytestmark = pytest.mark.thorough


def names_here(page):
    return page.locator(".shell-place-card:has([data-standing=device]) b")


def remove(page, name):
    tap(page, "shell.lobby.remove", name=name)
    tap(page, "shell.yes")


def test_a_device_holds_four_and_any_of_them_can_leave(family):
    page = family(4).page
    expect(page.locator(".shell-companion")).to_have_count(0)
    remove(page, "Ana")
    expect(names_here(page)).to_have_text(["Leo", "Sol", "Iker"])
    remove(page, "Sol")
    expect(names_here(page)).to_have_text(["Leo", "Iker"])
    page.reload()
    expect(names_here(page)).to_have_text(["Leo", "Iker"])
    remove(page, "Iker")
    expect(page.locator("[data-standing=you]")).to_have_count(1)
    add_person(page)
    expect(names_here(page)).to_have_count(2)
    two = Family(page, 2)
    two.choose_treasure()
    two.clear_level()


def test_one_who_is_removed_while_the_device_is_away_takes_nobody_along(phone):
    ana, tablet = phone(), phone(size=TABLET)
    link = open_table(ana, "rainbow", "Ana")
    join(tablet, link, "Leo")
    add_people(tablet, 2, NAMES[2:])
    tablet.goto("about:blank")
    remove(ana, "Leo")
    expect(place_cards(ana)).to_have_count(3)
    tablet.goto("/")
    tablet.locator(".shell-mine a", has_text="Iker").tap()
    expect(names_here(tablet)).to_have_text(["Sol", "Iker"])
    remove(ana, "Sol")
    expect(tablet.locator("[data-standing=you]")).to_have_count(1)
    remove(ana, "Iker")
    expect_notice(tablet, "removed")


def test_somebody_joins_a_lone_seat_in_mid_game_and_leaves_again(phone):
    ana, leo = phone(), phone()
    lone.gather([ana, leo])
    lone.agree_on_treasure([ana, leo])
    open_menu(ana)
    add_person(ana, "Sol")
    two = Family(ana, 2)
    cards = [(*two.look(), ana), (*lone.hand(leo), leo)]
    expect(two.control(1)).to_contain_text(say(ana, "rainbow.watching.hint"))
    two.press(0, verb="ready")
    lone.get_ready([leo])
    for _, page in sorted(cards):
        if page is ana:
            two.lay(0)
        else:
            lone.lay(leo, *lone.hand(leo))
        expect(lone.bands(leo)).to_have_count(two.bands.count())
    two.next_deal()
    assert len(two.look_in_turn()) == 4
    open_menu(ana)
    tap(ana, "shell.players.title")
    remove(ana, "Sol")
    tap(ana, "shell.close")
    expect(ana.locator(".rb-hand .rb-card")).to_have_count(2)
    assert lone.hand(ana) == two.view()["hand"]


def test_a_reload_or_one_link_brings_every_seat_back_in_mid_attempt(family, phone):
    three = family(3, errors=["401"])
    page = three.page
    three.choose_treasure()
    (_, first), *rest = three.look_in_turn()
    three.get_ready()
    three.lay(first)
    # As Safari does after a week, which leaves the cookie.
    page.evaluate("localStorage.removeItem('sobremesa.tables')")
    page.reload()
    lone.all_read([page], "rainbow.pause.title")
    three.land(7, three.spot(three.control(rest[0][1], "corner")))
    three.lift(7)
    assert three.look() == [rest[0][0]]

    open_menu(page)
    tap(page, "shell.move.title")
    expect_words(page, "shell.move.together", names="Ana, Leo y Sol")
    moved = Family(phone(), 3)
    moved.page.goto(page.locator(".shell-address").inner_text())
    assert sorted(moved.look() + moved.look()) == [rank for rank, _ in rest]
    open_menu(moved.page)
    tap(moved.page, "shell.move.title")
    tap(moved.page, "shell.move.replace")
    expect_notice(page, "wrong_token")
    tap(moved.page, "shell.close")
    moved.get_ready()
    for _, place in rest:
        moved.lay(place)
    moved.expect_result("cleared")


def test_a_device_that_is_cut_off_costs_the_team_nothing(family, phone, server):
    with Network(server) as network:
        two, sol = family(2, "cloud", server=network), phone()
        join(sol, two.page.url, "Sol")
        two.choose_treasure()
        tap(sol, "rainbow.ballot.treasure.yes")
        hands = two.look_in_turn()
        two.get_ready()
        lone.get_ready([sol])
        lone.all_see([two.page], "play")
        with network.stalled():
            lone.place(sol, *lone.hand(sol)).tap()
            lone.all_read([sol], "rainbow.pause.trouble.network")
            expect_words(two.page, "shell.notice.reconnecting")
        two.get_ready()
        lone.get_ready([sol])
        assert sorted((*two.view(place)["hand"], place) for place in two.places) == hands


def test_ending_the_game_takes_a_second_tap(family):
    three = family(3)
    three.choose_treasure()
    three.look_in_turn()
    tap(three.page, "rainbow.breather.title")
    tap(three.page, "rainbow.breather.stop")
    lone.all_read([three.page], "rainbow.stop.title")
    tap(three.page, "rainbow.stop.agree")
    lone.all_see([three.page], "over")


def test_seven_seats_behind_one_router_meet_no_rate_limit(family, phone, tmp_path):
    with Server(tmp_path / "data", "--rate-limits", "on") as server:
        four, other = family(4, server=server), phone(server=server)
        join(other, four.page.url, "Maite")
        add_people(other, 2, NAMES[5:])
        three = Family(other, 3)
        expect(other.locator(".shell-companion")).to_have_count(0)
        for _ in range(5):
            for device in (four, three):
                device.page.reload()
                expect(names_here(device.page)).to_have_count(len(device.places))
        four.choose_treasure()
        three.press(*three.places, verb="agree")
        cards = [(*card, it) for it in (four, three) for card in it.look_in_turn()]
        for device in (four, three):
            device.get_ready()
        for laid, (_, place, device) in enumerate(sorted(cards)):
            expect(device.bands).to_have_count(laid)
            device.lay(place)
        four.expect_result("cleared")
        open_menu(four.page)
        tap(four.page, "shell.erase.title")
        tap(four.page, "shell.erase.yes")
        expect_notice(other, "no_table")
        open_table(other, "rainbow", "Maite")
        for device in (four, three):
            device.page.goto("about:blank")


def test_a_lost_answer_seats_nobody_twice(phone, server):
    with LossyProxy(server) as proxy:
        page = phone(server=proxy, errors=["net::ERR"])
        open_table(page, "rainbow", "Ana")
        tap(page, "shell.companion.add")
        with proxy.losing_every_answer_to("POST /api/tables/{code}/seats"):
            page.locator("dialog .shell-animals button:enabled").first.tap()
            expect_words(page, "shell.refusal.offline")
        page.reload()
        expect(names_here(page)).to_have_count(2)
        expect(place_cards(page)).to_have_count(2)


def test_only_a_shared_device_loads_the_shared_screens_and_within_150_kb(family, phone):
    two, sol, moved = family(2), phone(), phone(tutorial=True)
    alone, shared = Meter(sol), Meter(moved)
    join(sol, two.page.url, "Sol")
    start(sol)
    moved.goto(f"{two.page.url}#seat={','.join(saved_tables(two.page)[0]['tokens'])}")
    expect(moved.get_by_role("dialog")).to_be_visible()
    assert shared.total() <= 150 * KB
    assert alone.total() < shared.total()
    assert [url for url in alone.urls if "shared" in url] == []
