"""What the games offer beyond their moves, all with the file server stopped."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.pocket.playing import (
    READY_OFFLINE,
    finish_race,
    make_wishes,
    open_race,
    open_rainbow_with_a_bot,
    stored_states,
    until,
    wait_for,
    wait_for_python,
    wait_until_the_screen_is_kept,
)
from tests.browser.race.boards import SPRINT
from tests.browser.race.players import close_sheet, open_extra, play_until, type_answer
from tests.browser.race.test_endings import download
from tests.browser.rainbow.playing import switch_on
from tests.browser.studio.steps import choose_board
from tests.browser.support import open_menu, say, screen, start, tap
from tests.browser.support.replays import open_replay

pytestmark = pytest.mark.thorough

ANSWER = "Aquella tarde bajo el jacaranda"
WORKBOOK = Path(__file__).parents[2] / "decks/samples/workbook.xlsx"
NO_PYTHON = "Worker.prototype.postMessage = () => {}"


@pytest.fixture
def page(device, files):
    page = device.open()
    wait_for(page, READY_OFFLINE)
    files.stop()
    return page


def test_an_own_board_a_workbook_an_answer_the_voucher_and_the_keepsake(page, tmp_path):
    choose_board(page, SPRINT, home=None)
    open_race(page, ".studio-actions .button")
    page.tap(".curtain .button")
    sheet = open_extra(page, "race.own.title")
    sheet.locator("input[type=file]").set_input_files(WORKBOOK)
    expect(sheet.locator(".studio-added")).to_be_visible()
    close_sheet(page)
    page.reload()
    make_wishes(page)

    play_until([page], "card")
    type_answer(page, ANSWER)
    tap(page, "race.card.send")
    finish_race(page)
    assert download(page, "race.voucher.save", tmp_path).read_bytes().startswith(b"\x89PNG")
    for name in ("Ana", "Leo"):
        expect(page.get_by_text(say(page, "race.keepsake.ask", name=name))).to_be_visible()
        tap(page, "race.keepsake.yes")
    tap(page, "race.keepsake.open")
    assert ANSWER in download(page, "race.keepsake.save", tmp_path).read_text("utf-8")
    until(page, "(answer) => !Object.values(localStorage).join().includes(answer)", ANSWER)


def played_prompts(page):
    return {chapter.card.prompt for chapter in stored_states(page)[-1].story}


def test_a_race_is_looked_back_over_and_the_next_repeats_none_of_its_prompts(page):
    open_race(page)
    make_wishes(page)
    finish_race(page)
    first = played_prompts(page)
    open_replay(page)
    tap(page, "shell.close")
    finished = page.url
    tap(page, "shell.again.play")
    page.wait_for_url(lambda url: url != finished)
    make_wishes(page)
    finish_race(page)
    assert first
    assert not first & played_prompts(page)


def test_a_storm_under_the_cloud_waits_while_the_app_is_closed(page, device):
    open_rainbow_with_a_bot(page)
    for mode in ("cloud", "storm"):
        switch_on(page, mode)
    start(page)
    page.tap(".rb-choices button")
    tap(page, "rainbow.ready.button")
    wait_for(page, "[data-screen=play]")
    screen(page, "pocket-storm")
    device.close()

    page = device.open()
    wait_for(page, "[data-python] [data-screen=ready]")
    state = stored_states(page)[-1]
    assert (state.options.cloud, state.attempt.deal) == (True, 1)
    assert state.attempt.clock.running_since is None
    assert state.attempt.clock.storm_left > 0


def test_a_returning_player_sees_their_hand_before_python_starts(page, device):
    open_race(page)
    make_wishes(page)
    play_until([page], "play")
    hand = page.inner_text(".hand")
    wait_until_the_screen_is_kept(page)
    device.close()

    device.scripts.append(NO_PYTHON)
    page = device.open()
    play_until([page], "play")
    assert page.inner_text(".hand") == hand
    expect(page.locator(".pocket-banner")).to_have_text(say(page, "pocket.status.starting"))
    screen(page, "pocket-last-screen")


def test_the_guides_work_a_pdf_says_what_it_needs_and_an_erased_table_is_gone(page, device):
    device.expected_errors.append(r"\.pdf")
    for game in ("race", "rainbow"):
        page.tap(f"[data-game={game}] .shell-spread .button")
        expect(page.locator(".shell-slide.current h3")).to_be_visible()
        close_sheet(page)
    page.tap("[data-game=race] .shell-box-title button")
    tap(page, "shell.print.download")
    expect(page.locator(".toast")).to_have_text(say(page, "shell.refusal.offline"))
    close_sheet(page)

    open_race(page)
    open_menu(page)
    tap(page, "shell.erase.title")
    tap(page, "shell.erase.yes")
    wait_for(page, "[data-notice=no_table]")
    page.reload()
    wait_for_python(page)
    wait_for(page, "[data-notice=unknown]")
