"""What a first visit transfers, headers included."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from sobremesa.languages import LANGUAGES
from tests.browser.shell.helpers import Table
from tests.browser.support import HOST, join, start

KB = 1024
HEAVIEST = "de"
in_every_language = pytest.mark.parametrize(
    "language",
    [pytest.param(tag, marks=[] if tag == HEAVIEST else pytest.mark.thorough) for tag in LANGUAGES],
)


class Meter:
    def __init__(self, page):
        self.urls, self.bytes = [], 0
        self._page = page
        network = page.context.new_cdp_session(page)
        network.on("Network.requestWillBeSent", lambda sent: self._note(sent["request"]["url"]))
        network.on("Network.loadingFinished", self._count)
        network.send("Network.enable")

    def total(self):
        self._page.wait_for_load_state("networkidle")
        assert {urlsplit(url).hostname for url in self.urls} == {HOST}
        print(f"{self.bytes / KB:.1f} KB")
        return self.bytes

    def _note(self, url):
        if url.startswith("http"):
            self.urls.append(url)

    def _count(self, finished):
        self.bytes += finished["encodedDataLength"]


@in_every_language
def test_the_home_page_weighs_60_kb_at_most(phone, language):
    page = phone(language=language)
    meter = Meter(page)
    page.goto("/")
    expect(page.locator("[data-game]")).to_have_count(2)
    assert meter.total() <= 60 * KB


@pytest.mark.parametrize(("game", "other"), [("race", "rainbow"), ("rainbow", "race")])
@in_every_language
def test_a_table_weighs_150_kb_at_most_and_loads_only_its_game(
    phone, server, game, other, language
):
    page = phone(language=language, tutorial=True)
    meter = Meter(page)
    join(page, Table(server, game, "Ana").path, "Leo")
    start(page)
    expect(page.get_by_role("dialog")).to_be_visible()
    assert meter.total() <= 150 * KB
    assert [url for url in meter.urls if f"/{other}/" in url or f"/{other}." in url] == []
