"""Both games with no server and no network, from a site under a sub-path of a plain file server."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.pocket.playing import (
    READY_OFFLINE,
    finish_race,
    make_wishes,
    open_race,
    open_rainbow_with_a_bot,
    until,
    wait_for,
    win_rainbow,
)
from tests.browser.support import open_menu, say, screen, tap
from tests.cli.command import run

pytestmark = pytest.mark.timeout(900)


def download_record(page, folder):
    open_menu(page)
    with page.expect_download() as started:
        tap(page, "shell.menu.record")
    started.value.save_as(folder / "record.json")
    return folder / "record.json"


def replayed(record):
    told = run("replay", record, "--json")
    assert told.returncode == 0, told.stderr
    return json.loads(told.stdout)


def test_both_games_are_won_offline_and_their_records_replay(device, files, tmp_path):
    wait_for(device.open(), READY_OFFLINE)
    files.stop()
    device.close()
    # Chromium has a `_1` beside each kept file into which it has written compiled code.
    kept = (tmp_path / "profile").glob("*/Service Worker/CacheStorage/*/*/*_?")
    assert {file.name[-2:] for file in kept} == {"_0"}

    page = device.open()
    wait_for(page, READY_OFFLINE)
    screen(page, "pocket-home")
    open_race(page)
    make_wishes(page)
    finish_race(page)
    race = replayed(download_record(page, tmp_path))
    names = [("Ana", "Leo")[seat] for seat in race["winners"]]
    expect(page.locator(".finish h1")).to_have_text(say(page, "race.ending.winner", name=names[0]))
    expect(page.locator(".ending-prizes")).to_contain_text(
        ("Una serenata", "Pancakes on Sunday")[race["winners"][0]]
    )

    open_menu(page)
    expect(page.get_by_role("button", name=say(page, "shell.move.title"))).to_have_count(0)
    tap(page, "shell.menu.home")
    expect(page.locator(".shell-mine li")).to_have_count(1)
    open_rainbow_with_a_bot(page)
    expect(page.locator(".shell-ticket")).to_have_count(0)
    screen(page, "pocket-lobby")
    win_rainbow(page)
    rainbow = replayed(download_record(page, tmp_path))
    assert (rainbow["winners"], rainbow["view"]["level"]) == ([0, 1], 3)


@pytest.mark.thorough
def test_a_service_worker_higher_up_the_host_is_not_taken_for_its_own(device, files, tmp_path):
    files.outside = tmp_path
    (tmp_path / "outer.js").write_text("onactivate = () => clients.claim()")
    register = "navigator.serviceWorker.register('outer.js')"
    (tmp_path / "index.html").write_text(f"<link rel=icon href=data:,><script>{register}</script>")
    page = device.open("../../")
    until(page, "() => Boolean(navigator.serviceWorker.controller)")
    page.goto(files.url)
    wait_for(page, READY_OFFLINE)
    files.stop()
    page.reload()
    open_race(page)
