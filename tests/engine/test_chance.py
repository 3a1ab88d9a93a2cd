from collections import Counter

from sobremesa.engine.chance import Chance, derived_seed

SEED = bytes(range(16))


def test_draws_never_change_because_stored_games_replay_through_them():
    chance = Chance(SEED, "deal", 1)
    assert [chance.below(1000) for _ in range(10)] == [
        70,
        914,
        869,
        668,
        185,
        395,
        550,
        799,
        756,
        732,
    ]
    assert Chance(SEED, "x").fraction() == 0.8547713649017592
    assert Chance(SEED, "deal", 1).sample(range(1, 50), 7) == [14, 36, 41, 24, 35, 13, 7]
    assert "".join(Chance(SEED, "hand", 2).shuffled("abcdefgh")) == "abehfgdc"
    assert derived_seed(SEED, "bot", 1).hex() == "221fd4fc39a25c434739ea88bead7f73"


def test_each_seed_and_purpose_has_a_stream_of_its_own():
    purposes = [("deal", 1), ("deal", 11), ("deal1", 1), ("hand", 1)]
    seeds = [SEED, bytes(16), derived_seed(SEED, "bot")]
    assert (
        len({Chance(seed, *purpose).below(2**64) for seed in seeds for purpose in purposes}) == 12
    )


def test_every_order_of_a_shuffle_is_as_likely_as_any_other():
    chance = Chance(SEED, "shuffles")
    counts = Counter(tuple(chance.shuffled("abcd")) for _ in range(12_000))
    chi_squared = sum((count - 500) ** 2 / 500 for count in counts.values())
    assert len(counts) == 24
    assert chi_squared < 49.7  # 23 degrees of freedom, p = 0.001
