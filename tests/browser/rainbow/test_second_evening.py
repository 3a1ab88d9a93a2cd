from urllib.parse import urlsplit

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.rainbow.crew import Crew
from tests.browser.rainbow.playing import all_read, all_see, bands, expect_tally, hand
from tests.browser.seats.steps import my_games
from tests.browser.support import say, screen, tap
from tests.browser.support.checkpoint import screenshot_folder

CUT_OFF = ["WebSocket", "ERR_CONNECTION", "ERR_EMPTY_RESPONSE"]


def test_a_team_goes_on_another_day_and_the_tv_follows(phone, own_server):
    def device(**more):
        return phone(server=own_server, errors=CUT_OFF, **more)

    crew = Crew(device(), own_server, "Ana", "Leo", levels=4, gentle=True, guarded=True)
    table = crew.table
    crew.deal()
    crew.clear(3)
    crew.fail()
    team = ana, leo = table.visit(device()), table.visit(device(language="en"), seat=1)
    tv = device(size=(1280, 720))
    tv.goto(f"{table.path}#tv")
    hands = sorted(card for card, _ in crew.held())
    crew.leave()

    tap(ana, "rainbow.breather.title")
    tap(ana, "rainbow.breather.adjourn")
    all_read([*team, tv], "rainbow.best", level=4)
    expect(bands(ana)).to_have_count(3)
    screen(ana, "rainbow-put-aside")
    for page in team:
        page.goto("about:blank")
    own_server.stop()
    own_server.start()

    for page in team:
        page.goto("/")
        expect(my_games(page)).to_contain_text(say(page, "shell.mine.adjourned"))
        assert shelf_title(page) == say(page, "rainbow-box.shelf.best", level=4, names="Ana, Leo")
        tap(page, "shell.close")
        my_games(page).get_by_role("link").tap()
        all_read([page], "rainbow.aside.back")
    tap(leo, "rainbow.aside.resume")
    all_see([*team, tv], "ready")
    for page in (*team, tv):
        expect(page.locator("h1")).to_contain_text(say(page, "rainbow.level", level=4))
        expect_tally(page, suns=1, rains=1)
    assert sorted(hand(ana) + hand(leo)) == hands

    crew.sit()
    crew.clear()
    for page in team:
        tap(page, "rainbow.recap.open")
    all_read(team, "rainbow.treasure.pictures.pizza")
    expect(tv.locator(".rb-trail .done")).to_have_count(4)
    assert certificate(ana, "two").size == (1200, 1600)

    tap(ana, "shell.again.play")
    expect(ana.locator(".shell-start")).to_contain_text(say(ana, "shell.lobby.startsItself"))
    rematch = urlsplit(ana.url).path
    expect(tv.locator(".rb-code")).to_have_text(rematch.removeprefix("/t/"))
    tap(leo, "rainbow.ending.change")
    gentle = leo.get_by_role("switch", name=say(leo, "rainbow.options.gentle.hint"))
    gentle.tap()
    expect(gentle).not_to_be_checked()
    tap(ana, "shell.lobby.start")
    all_see([*team, tv], "treasure")

    ana.goto("/")
    assert shelf_title(ana) == say(ana, "rainbow-box.shelf.won", level=4, names="Ana, Leo")
    ana.locator(".shell-kept summary").tap()
    expect(ana.locator(".shell-prize p")).to_have_text("Pizza")
    screen(ana, "home-shelf-treasure")


def shelf_title(page):
    page.locator(".shell-shelf").tap()
    return page.inner_text(".shell-kept b")


@pytest.mark.thorough
def test_seven_with_long_names_and_a_long_treasure_get_their_certificate(phone, server):
    names = ["María de los Ángeles Fernández", "<b>Leo</b>", "نور الهدى", "W" * 40, "A", "B", "C"]
    crew = Crew(phone(), server, *names, levels=3)
    crew.act(0, "start")
    crew.act(0, "propose", text=("Un día entero en la playa, con sandía. " * 13)[:500])
    crew.everyone("agree")
    crew.clear(3)
    page = crew.table.visit(phone())
    tap(page, "rainbow.recap.open")
    screen(page, "rainbow-won-seven")
    margin = certificate(page, "seven").convert("RGB").crop((45, 1100, 100, 1550))
    assert len(margin.getcolors()) == 1, "Words have run into the margin."


@pytest.mark.thorough
@pytest.mark.parametrize("language", ["de", "fr"])
def test_the_certificate_keeps_its_margin_in_the_longest_languages(phone, server, language):
    crew = Crew(phone(), server, "Ana", "Leo", levels=3)
    crew.act(0, "start")
    crew.act(0, "propose", text="Schokoladenpudding für alle, et une soirée crêpes")
    crew.everyone("agree")
    crew.clear(3)
    page = crew.table.visit(phone(language=language))
    tap(page, "rainbow.recap.open")
    margin = certificate(page, language).convert("RGB").crop((45, 1100, 100, 1550))
    assert len(margin.getcolors()) == 1, "Words have run into the margin."


def certificate(page, name):
    with page.expect_download() as download:
        tap(page, "rainbow.certificate.save")
    assert download.value.suggested_filename.endswith(".png")
    if folder := screenshot_folder():
        download.value.save_as(folder / f"rainbow-certificate-of-{name}.png")
    with Image.open(download.value.path()) as picture:
        return picture.copy()
