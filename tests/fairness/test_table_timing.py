"""What a table does with the order of taps, to the millisecond, on a fake clock."""

import asyncio

import pytest

from sobremesa.games.rainbow.actions import Pause, Play, Rain
from sobremesa.tables.timing import clock
from tests.fairness.virtual import by_next_card, get_ready, in_virtual_time, playing, settle

SLOW, FAST = 250, 1


async def clear_level(seats):
    while seats[0].view.phase == "play":
        mover = by_next_card(seats)[0]
        await mover.tap(mover.listed(Play))
        await settle()
    await get_ready(seats)


def when_first(seat, phase):
    return next(time for time, message in seat.views if message.view.phase == phase)


@pytest.mark.parametrize("lags", [(SLOW, FAST), (FAST, SLOW)])
@pytest.mark.parametrize("result", ["cleared", "broken"])
@in_virtual_time
async def test_the_first_tap_counts_first_whether_it_clears_or_breaks(lags, result):
    first, second = by_next_card(await playing(lags))[:: 1 if result == "cleared" else -1]
    await asyncio.gather(first.tap(first.listed(Play)), second.tap(second.listed(Play), after=5))
    await settle()
    assert (first.view.last.result, first.view.last.pile[0].seat) == (result, first.number)


@pytest.mark.parametrize(("others_lag", "wait"), [(1, 4), (100, 103), (400, 300)])
@in_virtual_time
async def test_a_play_is_held_only_as_long_as_the_slowest_other_seat_needs(others_lag, wait):
    seats = await playing([others_lag, others_lag])
    fast = by_next_card(seats)[0]
    fast.lag = 0
    await settle()
    tapped = clock.monotonic()
    await fast.tap(fast.listed(Play))
    assert clock.monotonic() - tapped == pytest.approx(wait, abs=1.1)


@pytest.mark.parametrize("lie", [-10_000, 10_000])
@in_virtual_time
async def test_a_time_ten_seconds_out_gains_nothing_and_stalls_nothing(lie):
    honest, liar = await playing([40, 40], cloud=True)
    tapped = clock.monotonic()
    await asyncio.gather(
        honest.tap(honest.listed(Play)), liar.tap(liar.listed(Play), after=1, lie=lie)
    )
    # The way up, the hold, and under the cloud one round trip to the other seat.
    assert clock.monotonic() - tapped < 130
    await settle()
    assert [laid.seat for laid in honest.view.last.pile] == [honest.number, liar.number]


@in_virtual_time
async def test_go_reaches_every_phone_at_the_same_instant():
    times = [when_first(seat, "play") for seat in await playing([FAST, 40, 120, SLOW])]
    assert max(times) - min(times) < 1


@pytest.mark.parametrize(("margin", "result"), [(-10, "cleared"), (10, "time")])
@in_virtual_time
async def test_the_storms_deadline_is_judged_by_the_tap(margin, result):
    first, last = by_next_card(await playing([SLOW, SLOW], storm=5))
    await first.tap(first.listed(Play))
    table = last.table
    time_left = table.game.deadline(table.saved.state) - clock.monotonic()
    counted = await last.tap(last.listed(Play), after=time_left + margin)
    await settle()
    assert (counted, last.view.last.result) == (result == "cleared", result)


@pytest.mark.parametrize("interruption", [Rain, Pause])
@pytest.mark.parametrize(
    ("lags", "play_after", "counts"), [((SLOW, FAST), 0, True), ((FAST, SLOW), 20, False)]
)
@in_virtual_time
async def test_a_play_counts_if_it_was_tapped_before_a_vote_or_a_pause(
    interruption, lags, play_after, counts
):
    player, caller = seats = await playing(lags, cloud=True)
    await clear_level(seats)
    await clear_level(seats)
    answers = await asyncio.gather(
        player.tap(player.listed(Play), after=play_after),
        caller.tap(caller.listed(interruption), after=10),
    )
    assert answers == [counts, True]


@in_virtual_time
async def test_under_the_cloud_a_wrong_play_has_the_delay_and_the_bytes_of_a_right_one():
    async def as_the_partner_sees(place):
        # Both tables begin on the minute, so that their pings fall alike.
        await asyncio.sleep(-clock.monotonic() % 60_000 / 1000)
        seats = await playing([30, 80], cloud=True)
        await clear_level(seats)
        player, partner = by_next_card(seats)
        tapped = clock.monotonic()
        await player.tap(Play(player.view.hand[place], player.view.deal))
        await settle()
        return round(partner.views[-1][0] - tapped), partner.last_view_sent

    right, wrong = await as_the_partner_sees(0), await as_the_partner_sees(1)
    assert abs(right[0] - wrong[0]) <= 1
    assert right[1] == wrong[1]
