import re

import pytest
from playwright.sync_api import expect

from tests.browser.rainbow import playing
from tests.browser.shell.helpers import Table, place_cards
from tests.browser.support import say, screen, tap


def choose(page, kind):
    tap(page, "shell.bots.choose")
    page.locator("dialog").get_by_role("button", name=say(page, f"shell.bots.name.{kind}")).tap()


def test_bots_are_chosen_by_picture_and_too_many_bring_a_warning_about_the_cloud(phone, server):
    page = Table(server, "rainbow", "Ana").visit(phone())
    warning = page.get_by_text(say(page, "rainbow.options.cloud.too_hard"))
    choose(page, "beginner")
    expect(place_cards(page).nth(1)).to_contain_text(say(page, "shell.bots.name.beginner"))
    choose(page, "sharp")
    picture = place_cards(page).nth(2).locator("img")
    expect(picture).to_have_attribute("src", re.compile("robot-sharp"))
    expect(warning).to_have_count(0)
    tap(page, "shell.lobby.addBot")
    expect(warning).to_contain_text(say(page, "rainbow.options.cloud.fewer", levels=6))
    page.get_by_role("button", name="6", exact=True).tap()
    expect(warning).to_have_count(0)


@pytest.mark.thorough
def test_the_choosers_screens(phone, server):
    page = Table(server, "rainbow", "Ana").visit(phone())
    screen(page, "lobby-before-bots")
    for seat, kind in enumerate(["beginner", "steady", "sharp"], 1):
        choose(page, kind)
        expect(place_cards(page).nth(seat)).to_be_visible()
    screen(page, "lobby-with-bots")
    page.locator(".rb-cloud-warning").scroll_into_view_if_needed()
    screen(page, "lobby-cloud-warning")
    tap(page, "shell.bots.choose")
    screen(page, "bot-chooser")


@pytest.mark.thorough
@pytest.mark.parametrize(("people", "levels"), [(3, 5), (4, 3), (6, None)])
def test_people_are_told_how_many_levels_are_in_reach(phone, server, people, levels):
    page = Table(server, "rainbow", *["Ana"] * people).visit(phone())
    advice = say(page, "rainbow.options.cloud.fewer", levels=levels) if levels else ""
    warning = say(page, "rainbow.options.cloud.too_hard")
    expect(page.locator(".rb-cloud-warning")).to_have_text(f"{warning} {advice}")


@pytest.mark.thorough
def test_a_winning_team_that_is_too_large_is_warned_before_it_dares_the_cloud(phone):
    team = [phone() for _ in range(4)]
    playing.gather(team)
    playing.choose(team[0], "4")
    playing.agree_on_treasure(team)
    for _ in range(3):
        playing.clear_level(team)
        playing.next_deal(team)
    playing.get_ready(team)
    playing.lay_in_order(team)
    for page in team:
        tap(page, "rainbow.recap.open")
    tap(team[0], "rainbow.options.cloud.label")
    expect(team[0].locator("[aria-checked=true] + .rb-cloud-warning")).to_be_visible()
    lobby_hint = team[0].locator(".shell-start .hint")
    expect(lobby_hint).to_have_text(say(team[0], "shell.lobby.ready"))
