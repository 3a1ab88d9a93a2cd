"""What `sobremesa site` writes, and the same from a server."""

import gzip
import json
import lzma
import re
import shutil
from io import BytesIO
from itertools import product
from urllib.error import HTTPError
from urllib.request import urlopen
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from sobremesa.games.registry import GAMES
from sobremesa.languages import LANGUAGES
from tests.browser.pocket.device import Device
from tests.browser.pocket.playing import READY_OFFLINE, open_race, wait_for
from tests.browser.support import say, screen, tap
from tests.cli.command import run
from tests.support.server import Server

BUILT_INTO_PYODIDE = {
    "_csv",
    "array",
    "binascii",
    "itertools",
    "math",
    "sys",
    "time",
    "unicodedata",
    "zlib",
}
SAVE_DATA = "Object.defineProperty(navigator, 'connection', { value: { saveData: true } })"


def compressed(file):
    return len(gzip.compress(file.read_bytes(), 6))


def opened(file):
    return ZipFile(BytesIO(lzma.decompress(file.read_bytes())) if file.suffix == ".xz" else file)


def test_all_that_is_kept_offline_is_at_most_8_mb_compressed(site):
    paths = [file["path"] for file in json.loads((site / "release.json").read_bytes())["files"]]
    assert sum(compressed(site / path) for path in [*paths, "release.json"]) <= 8_000_000


def test_it_can_be_installed_and_only_its_worker_may_run_webassembly(site):
    manifest = json.loads((site / "manifest.webmanifest").read_bytes())
    assert (manifest["display"], manifest["start_url"]) == ("standalone", "./")
    assert "maskable" in [icon.get("purpose") for icon in manifest["icons"]]
    assert all((site / icon["src"]).is_file() for icon in manifest["icons"])
    page = (site / "index.html").read_text()
    for part in ("apple-touch-icon", "apple-mobile-web-app-capable", "default-src 'self';"):
        assert part in page
    assert "unsafe" not in page
    policy = json.loads((site / "release.json").read_bytes())["policy"]
    assert policy == "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'"


def test_all_that_the_games_import_is_packed(site):
    code = opened(next(site.glob("assets/*/sobremesa.zip.xz")))
    archives = [*map(opened, site.glob("runtime/*/*.zip*")), code]
    packed = {re.split("[/.]", name)[0] for archive in archives for name in archive.namelist()}
    sources = [code.read(name).decode() for name in code.namelist() if name.endswith(".py")]
    imported = set(re.findall(r"^ *(?:from|import) (\w+)", "\n".join(sources), re.MULTILINE))
    assert "openpyxl" in imported
    imported.remove("docx")  # Without it, a Word file is refused with the cure.
    assert imported - packed <= BUILT_INTO_PYODIDE


@pytest.mark.thorough
def test_the_command_updates_an_earlier_site_and_draws_every_pdf(site, tmp_path):
    folder = shutil.copytree(site, tmp_path / "site")
    done = run("site", "-o", folder, "--server", "https://example.org/games/")
    assert done.returncode == 0, done.stderr
    [build] = (folder / "assets").iterdir()
    assert build.name == json.loads((folder / "release.json").read_bytes())["build"]
    assert not (site / "assets" / build.name).exists()
    for game, language, paper in product(GAMES, LANGUAGES, ("a4", "letter")):
        assert (folder / f"print/{game}.{language}.{paper}.pdf").read_bytes().startswith(b"%PDF")


def test_to_save_data_only_the_home_page_loads_until_a_tap(device, files, site):
    device.scripts.append(SAVE_DATA)
    page = device.open()
    offer = page.locator(".pocket-status button")
    expect(offer).to_contain_text("MB")
    paths = {path.removeprefix("/someone/games/") or "index.html" for path in files.asked}
    headers = 250 * len(paths)
    assert sum(compressed(site / path) for path in paths) + headers <= 60 * 1024
    screen(page, "pocket-save-data")

    offer.tap()
    expect(page.locator("progress")).to_be_visible()


def test_a_server_without_the_runtime_says_how_to_get_it(tmp_path):
    with Server(tmp_path / "data", "--cache", str(tmp_path)) as server:
        with urlopen(server.url) as home:
            assert b'id="pocket"' not in home.read()
        with pytest.raises(HTTPError) as refusal:
            urlopen(f"{server.url}/pocket/")
        with refusal.value as answer:
            assert b"sobremesa site" in answer.read()


@pytest.mark.thorough
@pytest.mark.usefixtures("site")
def test_a_server_offers_the_pocket_which_outlasts_it(browser, tmp_path):
    with (
        Server(tmp_path / "data") as server,
        Device(browser.browser_type, tmp_path / "profile", server.url) as device,
    ):
        page = device.open()
        page.get_by_role("link", name=say(page, "shell.home.pocket")).tap()
        page.wait_for_url("**/pocket/")
        wait_for(page, READY_OFFLINE)
        link = page.get_by_role("link", name=say(page, "pocket.panel.server"))
        expect(link).to_have_attribute("href", f"{server.url}/")
        page.locator("[data-game=rainbow] .shell-box-title button").tap()
        with page.expect_download() as started:
            tap(page, "shell.print.download")
        assert started.value.path().read_bytes().startswith(b"%PDF")
        server.stop()
        page.reload()
        open_race(page)
