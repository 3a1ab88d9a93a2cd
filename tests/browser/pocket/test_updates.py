"""From one build to another, with a game under way."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from sobremesa.cli.serve import cache_folder
from sobremesa.pocket.site.files import site_files
from tests.browser.pocket.playing import (
    READY_OFFLINE,
    finish_race,
    make_wishes,
    open_race,
    stored_states,
    until,
    wait_for,
    wait_for_python,
)
from tests.browser.support import open_menu, say, tap

SERVER = "https://example.org/games/"
LOOK_FOR_UPDATE = """async () => {
    const { state } = await $modules["pocket/state.js"];
    while (state.download) await new Promise((resolve) => setTimeout(resolve, 20));
    await (await $modules["pocket/releases.js"]).lookForUpdate();
    return state.hasUpdate;
}"""
KEPT = """async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).map(({ url }) => url).join();
}"""


@pytest.fixture
def next_site(site, tmp_path):
    folder = shutil.copytree(site, tmp_path / "next")
    shutil.rmtree(folder / "assets")
    for path, content in site_files(cache_folder(None), SERVER).items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)
    return folder


def build_of(site):
    return json.loads((site / "release.json").read_bytes())["build"]


def running_build(page):
    return page.get_attribute("html", "data-build")


def race_under_way(device):
    page = device.open()
    wait_for(page, READY_OFFLINE)
    open_race(page)
    make_wishes(page)
    return page, stored_states(page)[-1].trick


def race_after_a_cut_update(device, files, next_site):
    device.expected_errors.append(r"sobremesa\.zip")
    page, trick = race_under_way(device)
    files.folder, files.cut_short = next_site, "sobremesa.zip.xz"
    assert not page.evaluate(LOOK_FOR_UPDATE)
    return page, trick


def go_home(page):
    open_menu(page)
    with page.expect_navigation():
        tap(page, "shell.menu.home")


@pytest.mark.thorough
def test_a_game_outlasts_a_cut_update_and_then_a_whole_one(device, files, site, next_site):
    page, trick = race_after_a_cut_update(device, files, next_site)
    files.cut_short = None
    assert page.evaluate(LOOK_FOR_UPDATE)
    assert running_build(page) == build_of(site) != build_of(next_site)

    files.stop()
    go_home(page)
    assert running_build(page) == build_of(next_site)
    page.tap(".shell-mine a")
    wait_for(page, "[data-python] .track")
    assert stored_states(page)[-1].trick == trick


@pytest.mark.thorough
def test_a_new_build_waits_for_the_game_to_be_left_and_keeps_it(device, files, site, next_site):
    page, trick = race_under_way(device)
    files.folder = next_site
    page.reload()
    wait_for_python(page)
    assert page.evaluate(LOOK_FOR_UPDATE)
    files.stop()
    page.reload()
    wait_for(page, ".track")
    assert running_build(page) == build_of(site) != build_of(next_site)

    go_home(page)
    expect(page.locator("html")).to_have_attribute("data-build", build_of(next_site))
    link = page.get_by_role("link", name=say(page, "pocket.panel.server"))
    expect(link).to_have_attribute("href", SERVER)
    page.tap(".shell-mine a")
    wait_for_python(page)
    assert stored_states(page)[-1].trick == trick
    finish_race(page)

    files.start()
    assert not page.evaluate(LOOK_FOR_UPDATE)
    assert build_of(site) not in page.evaluate(KEPT)


@pytest.mark.thorough
def test_a_download_cut_halfway_leaves_the_old_build_working(device, files, site, next_site):
    page, trick = race_after_a_cut_update(device, files, next_site)
    assert build_of(next_site) in page.evaluate(KEPT)
    files.stop()
    device.close()

    page = device.open()
    wait_for_python(page)
    assert stored_states(page)[-1].trick == trick
    finish_race(page)
    go_home(page)
    wait_for(page, READY_OFFLINE)
    assert running_build(page) == build_of(site)

    files.cut_short, files.asked = None, []
    files.start()
    assert page.evaluate(LOOK_FOR_UPDATE)
    assert [path for path in files.asked if "/runtime/" in path] == []
    tap(page, "pocket.status.update")
    expect(page.locator("html")).to_have_attribute("data-build", build_of(next_site))


@pytest.mark.thorough
def test_a_first_download_that_is_cut_is_not_called_ready_and_resumes(device, files):
    device.expected_errors.append(r"\.wasm")
    files.cut_short = ".wasm"
    page = device.open()
    cut = say(page, "pocket.status.cut")
    until(page, "(text) => document.querySelector('.pocket-status').innerText === text", cut)
    files.cut_short = None
    wait_for(page, READY_OFFLINE)
