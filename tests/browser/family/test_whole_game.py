"""Whole games around one device, and what each person may see of them."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.family.device import TABLET, Family, add_people
from tests.browser.rainbow import playing as lone
from tests.browser.rainbow.playing import NAMES, choose, listen, ranks
from tests.browser.support import join, open_table, say, screen, tap
from tests.browser.support.phones import PHONE

SIGHTINGS = Path(__file__).with_name("sightings.js")


class Secrets:
    """Checks that no card was in the page but those laid, and those of one person's look."""

    def __init__(self, page):
        self._page = page
        self.laid = set()
        page.evaluate(f"async () => {{ {SIGHTINGS.read_text('utf-8')} }}")

    def expect(self, owner=None, cards=()):
        seen = {tuple(sighting) for sighting in self._page.evaluate("takeSightings()")}
        assert seen - {(None, rank) for rank in self.laid} == {(owner, rank) for rank in cards}


def look_in_secret(three, secrets):
    cards = []
    for place in three.places:
        secrets.expect()
        hand = three.look()
        assert hand == three.view(place)["hand"]
        secrets.expect(say(three.page, "rainbow.look.title", name=NAMES[place]), hand)
        cards += [(rank, place) for rank in hand]
    return sorted(cards)


def peek(people, place):
    people.land(7, people.spot(people.control(place, "corner")))
    card = people.page.locator(".rb-peek .rb-card")
    expect(card).to_have_count(1)
    (rank,), box = ranks(people.page, ".rb-peek"), card.bounding_box()
    people.lift(7)
    expect(card).to_have_count(0)
    assert max(box["width"], box["height"]) <= 80
    return rank


@pytest.mark.parametrize("levels", [1, pytest.param(3, marks=pytest.mark.thorough)])
def test_three_on_one_tablet_win_and_no_hand_shows_but_to_its_owner(family, levels):
    three = family(3)
    page = three.page
    choose(page, "3")
    three.choose_treasure()
    secrets = Secrets(page)
    for level in range(1, levels + 1):
        cards = look_in_secret(three, secrets)
        three.get_ready()
        expect(page.locator("[data-screen=play]")).to_be_visible()
        secrets.expect()
        rank, place = cards[0]
        assert peek(three, place) == rank
        secrets.expect(NAMES[place], [rank])
        for rank, place in cards:
            three.lay(place)
            secrets.laid.add(rank)
            secrets.expect()
        three.expect_result("cleared")
        tap(page, "rainbow.recap.open" if level == 3 else "rainbow.look.begin")
    expect(page.locator("[data-screen=over]" if levels == 3 else ".rb-curtain")).to_be_visible()
    secrets.expect()
    assert three.view()["won"] is (levels == 3)


@pytest.mark.thorough
def test_two_on_a_phone_and_one_on_another_win_with_a_rain_and_play_again(family, phone):
    two, sol = family(2, size=PHONE), phone(language="en")
    page = two.page
    join(sol, page.url, "Sol")
    choose(page, "3")
    two.choose_treasure()
    tap(sol, "rainbow.ballot.treasure.yes")
    for level in (1, 2, 3):
        cards = two.look_in_turn()
        lone.all_see([sol], "ready")
        cards = sorted(cards + [(rank, None) for rank in lone.hand(sol)])
        two.get_ready()
        lone.get_ready([sol])
        if level == 3:
            screen(page, "family-mixed")
            two.press(1, verb="rain", kind="beside")
            two.press(0, verb="agree")
            tap(sol, "rainbow.ballot.rain.yes")
            fallen = [place for _, place in cards].index(1) + 1
            for each in (page, sol):
                expect(lone.bands(each)).to_have_count(fallen)
            cards = cards[fallen:]
        for rank, place in cards:
            laid = two.bands.count() + 1
            if place is None:
                lone.place(sol, rank).tap()
            else:
                two.press(place, verb="play")
            for each in (page, sol):
                expect(lone.bands(each)).to_have_count(laid)
        two.expect_result("cleared")
        tap(page, "rainbow.recap.open" if level == 3 else "rainbow.look.begin")
        tap(sol, "rainbow.recap.open" if level == 3 else "rainbow.recap.next")
    assert [shower["caller"] for shower in two.view()["last"]["showers"]] == [1]
    with page.expect_download():
        tap(page, "rainbow.certificate.save")

    tap(sol, "shell.again.play")
    expect(page.get_by_text(say(page, "shell.again.awaited"))).to_be_visible()
    tap(page, "shell.again.play")
    tap(sol, "rainbow.treasure.pictures.park")
    two.press(0, 1, verb="agree")
    assert len(two.look_in_turn()) == 2


@pytest.mark.thorough
def test_cards_are_sounded_only_for_a_seat_that_asks_and_news_is_told_once(phone):
    page = phone(size=TABLET)
    listen(page)
    page.add_init_script("localStorage['sobremesa.rainbow.tones'] = 'true'")
    open_table(page, "rainbow", "Ana")
    add_people(page, 2)
    three = Family(page, 3)
    three.choose_treasure()

    def heard(rank):
        pitch = pytest.approx(196 * 8 ** ((rank - 1) / 48), rel=1e-9)
        return page.evaluate("pitches").count(pitch)

    def hush():
        page.evaluate("pitches.length = 0")

    (anas,) = three.look()
    three.curtain("rainbow.recap.next")
    (leos,) = ranks(page, ".rb-own-hand")
    # Ranks 17 and 33 have the pitches of notes in the game's tunes.
    assert all(heard(rank) == 0 for rank in {anas, leos} - {17, 33})
    hush()
    page.get_by_role("switch").tap()
    assert heard(leos) == 1
    three.curtain("rainbow.look.done")
    (sols,) = three.look()
    three.get_ready()
    expect(page.locator("[data-screen=play]")).to_be_visible()
    hush()
    assert [peek(three, place) for place in three.places] == [anas, leos, sols]
    assert [heard(rank) for rank in (anas, leos, sols)] == [0, 1, 0]

    hush()
    rank, place = min((anas, 0), (leos, 1), (sols, 2))
    three.lay(place)
    assert heard(rank) == 1
    expect(page.locator(".announcer p", has_text=f"{NAMES[place]}:")).to_have_count(1)


@pytest.mark.thorough
def test_a_level_is_cleared_in_a_storm_under_the_cloud(family):
    three = family(3, "storm", "cloud", size=PHONE)
    three.choose_treasure()
    cards = three.look_in_turn()
    screen(three.page, "family-storm-ready")
    three.get_ready()
    for laid, (_, place) in enumerate(cards):
        if laid == 1:
            expect(three.page.locator(".rb-gloom")).to_be_visible()
            screen(three.page, "family-storm")
        three.press(place, verb="play")
    three.expect_result("cleared")
    assert 0 < three.view()["last"]["duration"] < 1000 * three.view()["options"]["storm"]
