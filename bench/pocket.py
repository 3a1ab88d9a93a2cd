"""Measure the pocket beside a bare Pyodide and a server, and print the figures as Markdown."""

import gzip
import json
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median

from playwright.sync_api import Page, sync_playwright

from bench.markdown import table, with_spread
from bench.page import taps
from tests.browser.pocket import playing
from tests.browser.pocket.device import Device
from tests.browser.race import players
from tests.support.pocket import FileServer
from tests.support.server import Server

STARTS = 5
TAPS = 21

Pairs = dict[str, tuple[list[float], list[float]]]

_SKIP_TUTORIAL = """if (location.host) localStorage["sobremesa.taught"] = '["race"]'"""
_BARE_PAGE = '<script>new Worker("bare.js", { type: "module" }).onmessage = (m) => (bare = m.data)'
_BARE_WORKER = """const began = performance.now();
await (await import("./RUNTIME/pyodide.mjs")).loadPyodide();
postMessage(performance.now() - began);"""
# When the table is first drawn, and when the first view comes: at all, and after each tap.
_WATCH = """
new MutationObserver(() => {
    if (!document.querySelector(".track")) return;
    requestAnimationFrame(() => setTimeout(() => (window.drawn ??= performance.now())));
}).observe(document, { subtree: true, childList: true });
addEventListener("pointerup", (tap) => ([window.tapped, window.viewed] = [tap.timeStamp]), true);
for (const name of ["Worker", "WebSocket"]) {
    window[name] = class extends window[name] {
        constructor(...parts) {
            super(...parts);
            this.addEventListener("message", ({ data }) => {
                const isView = /^{"type":"(view|patch)"/.test(data.text ?? data);
                if (isView) window.viewed ??= performance.now();
            });
        }
    };
}"""


def main() -> None:
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        folder, site = Path(name), Path(name, "site")
        subprocess.run([sys.executable, "-m", "sobremesa", "site", "-o", site], check=True)
        runtime = next(site.glob("runtime/*")).relative_to(site).as_posix()
        (site / "bare.html").write_text(f"<link rel=icon href=data:,>{_BARE_PAGE}</script>")
        (site / "bare.js").write_text(_BARE_WORKER.replace("RUNTIME", runtime))
        with (
            FileServer(site) as files,
            Server(folder / "data", "--rate-limits", "off") as server,
            Device(playwright.chromium, folder / "pocket", files.url) as pocket,
            Device(playwright.chromium, folder / "served", server.url) as served,
        ):
            pocket.scripts.append(_WATCH)
            served.scripts += [_WATCH, _SKIP_TUTORIAL]
            page = pocket.open()
            playing.open_race(page)
            playing.make_wishes(page)
            playing.wait_until_the_screen_is_kept(page)
            starts = _starts(pocket)
            times = _taps(pocket.open(), served.open())
        kept = [file["path"] for file in json.loads((site / "release.json").read_bytes())["files"]]
        size = sum(len(gzip.compress((site / path).read_bytes(), 6)) for path in kept)

    print(_side_by_side(["In a browser just started, ms", "Pocket", "Bare Pyodide"], starts))
    print(_side_by_side(["After a tap on a race's card, ms", "Pocket", "Server"], times))
    print(f"Kept for offline play: {size / 1e6:.2f} MB compressed.")


def _side_by_side(headings: list[str], pairs: Pairs) -> str:
    rows = [
        [what, _whole(ours), _whole(other), f"{median(ours) / median(other):.2f}"]
        for what, (ours, other) in pairs.items()
    ]
    return table([*headings, "Ratio"], rows) + "\n"


def _whole(times: list[float]) -> str:
    return with_spread([round(ms) for ms in times])


def _starts(device: Device) -> Pairs:
    """The bare Pyodide gets the same files from the same Cache Storage."""
    bare, drawn, live = [], [], []
    for _ in range(STARTS):
        device.close()
        page = device.open("bare.html")
        bare.append(playing.until(page, "() => window.bare"))
        device.close()
        page = device.open()
        drawn.append(playing.until(page, "() => window.drawn"))
        live.append(playing.until(page, "() => window.viewed"))
    device.close()
    return {"The last screen is drawn": (drawn, bare), "The player can act": (live, bare)}


def _taps(in_pocket: Page, on_server: Page) -> Pairs:
    playing.wait_for_python(in_pocket)
    playing.open_race(on_server, "[data-game=race] .shell-ways .button:not(.primary)")
    playing.make_wishes(on_server)
    shown, saved = defaultdict(list), defaultdict(list)
    for _ in range(TAPS):
        for page in (in_pocket, on_server):
            while (now := players.moment(page)) != "play":
                if now == "card":
                    page.tap(".winning-card-decline")
                else:
                    players.take_turn(page, now)
            card = page.locator(players.MOMENTS["play"]).first
            shown[page].append(taps.timed_tap(page, card))
            saved[page].append(playing.until(page, "() => window.viewed && viewed - tapped"))
    return {
        "The card leaves the hand": (shown[in_pocket], shown[on_server]),
        "The saved move comes back": (saved[in_pocket], saved[on_server]),
    }


if __name__ == "__main__":
    main()
