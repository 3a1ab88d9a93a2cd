"""Two taps close together, over real sockets with made-up lag. `make fairness` prints the rates.

They run in real time, so the full count is a measurement and not a test.
"""

import asyncio
import random
import tempfile
from pathlib import Path

from tests.fairness.heavy_requests import LONGEST_GAME, heavy_requests
from tests.fairness.laggy import playing
from tests.support.long_games import store_long_rainbow
from tests.support.postgres import Postgres
from tests.support.server import Server
from tests.support.wire import Api

HOUR = 3_600_000
TRIALS = 500
AT_ONCE = 20
GAP = 10


async def counted_in_tap_order(apis, lags, *, gap, jitter=0, claims=True, seed=0, wait=0):
    """`lags` are the first and the second tapper's. The deal decides whether that order clears."""
    chance = random.Random(seed)
    links = [
        {"lag": lag, "offset": chance.uniform(-9, 9) * HOUR, "jitter": jitter, "seed": seed + lag}
        for lag in lags
    ]
    first, second = phones = await playing(apis, links)
    clears = first.view["hand"] < second.view["hand"]

    async def tap(phone, after):
        await asyncio.sleep(after / 1000)
        await phone.act(phone.listed("play"), **({"at": phone.clock()} if claims else {}))

    await asyncio.sleep(wait / 1000)
    await asyncio.gather(tap(first, 0), tap(second, gap))
    await first.until(lambda: first.view["last"])
    for phone in phones:
        await phone.close()
    return first.view["last"]["result"] == ("cleared" if clears else "broken")


async def most_count_in_tap_order(apis, gap, lags=(200, 0)):
    """They take turns, and two may miss, for a machine that is busy."""
    trials = (counted_in_tap_order(apis, lags, gap=gap, wait=300 * turn) for turn in range(12))
    return sum(await asyncio.gather(*trials)) >= 10


async def _in_order(*apis, gap=GAP, **conditions):
    room = asyncio.Semaphore(AT_ONCE)

    async def trial(seed):
        chance = random.Random(seed)
        lags = [chance.uniform(0, 250) for _ in range(2)]
        async with room:
            return await counted_in_tap_order(apis, lags, gap=gap, seed=seed, **conditions)

    return sum(await asyncio.gather(*map(trial, range(TRIALS))))


async def _report(url, long_game, two_urls):
    print(f"| Of {TRIALS} pairs of taps {GAP} ms apart | Counted in tap order |\n| --- | --- |")
    for name, conditions in {
        "by the tap": {},
        "by the tap, with ±20 ms of jitter": {"jitter": 20},
        "by arrival": {"claims": False},
    }.items():
        async with Api(url) as api:
            print(f"| {name} | {await _in_order(api, **conditions)} |", flush=True)
    async with Api(two_urls[0]) as one, Api(two_urls[1]) as other:
        for gap in (GAP, 3 * GAP):
            count = await _in_order(one, other, gap=gap)
            print(f"| by the tap, on two servers, {gap} ms apart | {count} |", flush=True)
    async with Api(url) as api, heavy_requests(url, *long_game) as answers:
        count = await _in_order(api)
    print(f"| by the tap, among workbooks, replays and PDFs | {count} |\n")
    for (kind, status), number in sorted(answers.items()):
        print(f"{number} {kind} got {status}.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        data = Path(folder) / "data"
        long_game = asyncio.run(store_long_rainbow(data, LONGEST_GAME))
        # The phones stand for many addresses, and the heavy requests keep to the limits of one.
        with Server(data, "--rate-limits", "off") as server, Postgres() as postgres:
            flags = ("--rate-limits", "off", "--database", postgres.new_database())
            with Server(data / "a", *flags) as one, Server(data / "b", *flags) as other:
                asyncio.run(_report(server.url, long_game, (one.url, other.url)))
