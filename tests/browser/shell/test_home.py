import json
import re

from playwright.sync_api import expect

from tests.browser.shell.helpers import Table, expect_words, place_cards, saved_tables
from tests.browser.support import open_one_phone, say, screen, start, tap

INVITER = "María José & <b>#1"


def test_two_taps_lead_to_a_link_that_says_who_invites_and_needs_no_secure_context(phone):
    page = phone()
    page.goto("/")
    expect(page.locator("[data-game]")).to_have_count(2)
    assert not page.evaluate("isSecureContext")
    screen(page, "home")
    page.locator("[data-game=race] .button.primary").tap()
    page.wait_for_url(re.compile("/t/"))
    page.locator("input[name=name]").fill(INVITER)
    tap(page, "shell.seat.sit")
    tap(page, "shell.share.copy")
    expect_words(page, "shell.share.copied")
    code = page.url[-6:]

    page.goto("/")
    page.locator("input[name=code]").press("ControlOrMeta+v")
    expect(page.locator("input[name=code]")).to_have_value(re.compile(f"^http.*/t/{code}#"))

    guest = phone(language="en")
    guest.goto(f"/t/{code}")
    expect_words(guest, "race-box.pitch")
    assert "José" not in guest.content()
    guest.goto("about:blank")
    guest.goto(f"/t/{code}#{page.input_value('input[name=code]').partition('#')[2]}")
    expect_words(guest, "shell.seat.invites", name=INVITER)
    screen(guest, "invitation")
    tap(guest, "shell.seat.sit")
    expect(guest).to_have_url(re.compile(f"/t/{code}$"))


def test_a_code_is_read_however_it_is_typed(phone, server):
    table = Table(server, "rainbow", "Ana")
    page = phone(errors=["404"])
    page.goto("/")
    page.locator("input[name=code]").fill("222222")
    tap(page, "shell.code.enter")
    expect_words(page, "shell.code.wrong")
    page.locator("input[name=code]").fill(f" {table.code[:3].lower()} {table.code[3:]}")
    tap(page, "shell.code.enter")
    page.wait_for_url(f"**{table.path}")


def test_home_lists_this_devices_games_and_forgets_erased_ones(phone, server):
    waiting, playing, erased = (Table(server, "race", "Ana", name) for name in ("Leo", "Sol", "X"))
    page = phone(errors=["404"])
    waiting.visit(page)
    start(playing.visit(page))
    erased.visit(page)
    page.goto("/")
    erased.erase()
    page.reload()

    games = page.locator(".shell-mine li")
    expect(games).to_have_count(2)
    expect(games.first).to_contain_text(say(page, "shell.mine.yourTurn"))
    expect(games.last).to_contain_text("Ana y Leo")
    screen(page, "home-my-games")
    tap(page, "shell.mine.nudge")
    expect_words(page, "shell.share.copied")
    games.last.get_by_role("link").tap()
    expect(place_cards(page)).to_have_count(2)


def test_old_games_are_forgotten_too_slowly_to_meet_the_limit_on_wrong_codes(phone):
    page = phone(errors=["404"])
    gone = [{"code": f"2222{number:02}", "tokens": ["gone" * 8]} for number in range(40)]
    page.add_init_script(f"localStorage['sobremesa.tables'] = '{json.dumps(gone)}'")
    page.goto("/")
    expect(page.locator(".shell-mine")).to_be_visible()
    expect(page.locator(".shell-mine li")).to_have_count(0)
    page.wait_for_load_state("networkidle")
    assert len(saved_tables(page)) == 37


def test_one_phone_keeps_both_seats_through_a_reload(phone):
    page = phone()
    page.goto("/")
    tap(page, "shell.home.onePhone")
    screen(page, "one-phone-names")
    open_one_phone(page, "Ana", "Leo")
    page.reload()
    expect(page.locator("main.game")).to_be_visible()
    assert len(saved_tables(page)[0]["tokens"]) == 2


def test_the_browser_picks_the_language_and_settings_are_remembered(phone):
    page = phone(language="en-GB", motion=True)
    page.goto("/")
    expect(page.get_by_role("heading", name="Wish Race")).to_be_visible()
    tap(page, "shell.settings.title")
    page.get_by_role("button", name="Español").tap()
    for name in ("Tema oscuro", "Menos movimiento", "Sonido"):
        page.get_by_role("switch", name=name).tap()
    page.reload()
    expect(page.get_by_role("heading", name="La carrera del deseo")).to_be_visible()
    expect(page.locator("html[lang=es][data-theme=dark][data-motion=reduced]")).to_be_attached()
    tap(page, "shell.settings.title")
    expect(page.get_by_role("switch", name="Sonido")).not_to_be_checked()


def test_what_is_read_without_scripts_comes_from_the_languages(phone):
    page = phone(language="en")
    html = page.goto("/").text()
    assert '<html lang="es"' in html
    assert "Hay un lugar para ti en la mesa. There is a seat for you at the table." in html
    assert '<p lang="en">Sobremesa needs JavaScript.' in html
    manifest = page.evaluate("fetch('manifest.webmanifest').then((answer) => answer.json())")
    assert (manifest["lang"], manifest["description"]) == ("es", "Juegos para quedarse en la mesa")
