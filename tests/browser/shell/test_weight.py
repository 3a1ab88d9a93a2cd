"""What a first visit transfers, headers included."""

import pytest
from playwright.sync_api import expect

from tests.browser.shell.helpers import Table
from tests.browser.support import HOST, start

KB = 1024
TRANSFERS = """() => ["navigation", "resource"]
    .flatMap((kind) => performance.getEntriesByType(kind))
    .map(({ name, transferSize }) => [name, transferSize])"""


def transfers(page):
    page.wait_for_load_state("networkidle")
    found = page.evaluate(TRANSFERS)
    assert all(HOST in url for url, _ in found)
    return found


def test_the_home_page_weighs_60_kb_at_most(phone):
    page = phone()
    page.goto("/")
    expect(page.locator("[data-game]")).to_have_count(2)
    assert sum(size for _, size in transfers(page)) <= 60 * KB


@pytest.mark.parametrize(("game", "other"), [("race", "rainbow"), ("rainbow", "race")])
def test_a_table_weighs_150_kb_at_most_and_loads_only_its_game(phone, server, game, other):
    page = Table(server, game, "Ana", "Leo").visit(phone(tutorial=True))
    start(page)
    expect(page.get_by_role("dialog")).to_be_visible()
    found = transfers(page)
    assert sum(size for _, size in found) <= 150 * KB
    assert [url for url, _ in found if f"/{other}/" in url or f"/{other}." in url] == []
