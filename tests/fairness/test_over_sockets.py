"""That the real sockets are joined to the ordering, whose finer points a fake clock tests."""

from tests.fairness.trials import most_count_in_tap_order


async def test_a_slow_phones_earlier_tap_counts_first_though_it_arrives_last(api):
    assert await most_count_in_tap_order([api], gap=30)
