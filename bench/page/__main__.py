"""Measure the page on a slow phone, and print the figures as Markdown."""

import tempfile
from pathlib import Path
from statistics import median
from urllib.parse import urlsplit

from playwright.sync_api import Page, sync_playwright

from bench.markdown import table, with_spread
from bench.page import lighthouse, taps
from tests.browser.race import players
from tests.browser.rainbow import playing
from tests.browser.shell.helpers import Table, saved_tables
from tests.browser.support.chromium import launch_options
from tests.browser.support.phones import Phones
from tests.support.server import Server

RUNS = 5
LEVELS = 7


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder, "data"), "--rate-limits", "off") as server,
        sync_playwright() as playwright,
    ):
        options = launch_options()
        chromium = options.get("executable_path", playwright.chromium.executable_path)
        phones = Phones(playwright.chromium.launch(**options), server)
        audits = [_audited("Home", server.url, chromium)]
        invitation = server.url + Table(server, "rainbow", "Ana").path
        audits.append(_audited("An invitation", invitation, chromium))

        # Other phones have cores of their own, so their animations must not run on these.
        couple = _race(server, phones.new(), phones.new())
        audits.append(_audited("A race's table", _seat(server, couple[0]), chromium))
        phones.close()
        team = _rainbow(phones.new(), phones.new())
        audits.append(_audited("A rainbow's table", _seat(server, team[1]), chromium))
        phones.close()

        times = {"Race": taps.in_a_race(*_race(server, phones.new(motion=True), phones.new()))}
        phones.close()
        slow, partner = _rainbow(phones.new(motion=True), phones.new())
        times["Rainbow"] = taps.in_a_rainbow(slow, partner, LEVELS)

    scores = ["Performance", "Accessibility", "Best practices"]
    columns = [*scores, "Largest paint, ms", "KB", "Machine's index"]
    print(table([f"Lighthouse, median of {RUNS}", *columns], audits), end="\n\n")
    rows = [
        [game, str(len(all_ms)), f"{median(all_ms):.0f}", f"{max(all_ms):.0f}"]
        for game, all_ms in times.items()
    ]
    print(
        table(
            [f"Tap to paint, CPU {taps.SLOWDOWN}× slower", "Taps", "Median, ms", "Worst, ms"], rows
        )
    )


def _race(server: Server, *couple: Page) -> list[Page]:
    players.sit_down(players.new_link(server), *couple)
    players.agree_on_wishes(*couple)
    return list(couple)


def _rainbow(*phones: Page) -> list[Page]:
    team = list(phones)
    playing.gather(team)
    playing.agree_on_treasure(team)
    return team


def _seat(server: Server, page: Page) -> str:
    """At loopback's own address, which counts as secure, as HTTPS would."""
    return f"{server.url}{urlsplit(page.url).path}#seat={saved_tables(page)[0]['tokens'][0]}"


def _audited(name: str, url: str, chromium: str) -> list[str]:
    runs = [lighthouse.audit(url, chromium) for _ in range(RUNS)]
    return [name, *(with_spread([round(run[figure]) for run in runs]) for figure in runs[0])]


main()
