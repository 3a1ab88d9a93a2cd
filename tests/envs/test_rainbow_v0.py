import numpy as np
import pytest
from msgspec.structs import replace
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test
from pettingzoo.utils import parallel_to_aec

from sobremesa import Refused
from sobremesa.envs import rainbow_v0
from sobremesa.envs.rainbow_v0 import PARTS

WAIT, PLAY, RAIN, REFUSE = range(4)


def started(seed=1, **options):
    env = rainbow_v0.parallel_env(**options)
    env.reset(seed=seed)
    for seat, agent in enumerate(env.agents):
        env.action_space(agent).seed(seat)
    return env


def part(observation, name):
    return observation["observation"][PARTS[name]].tolist()


def holders(env):
    """The agents that hold a card, the one with the reddest first."""
    hands = zip(env.match.state.attempt.hands, env.agents, strict=True)
    return [agent for hand, agent in sorted(hands) if hand]


def play_well(env, cards):
    """The reward of each card."""
    return [env.step({holders(env)[0]: PLAY})[1]["player_0"] for _ in range(cards)]


@pytest.mark.parametrize("options", [{}, {"players": 7, "cloud": True, "storm": 5}])
def test_pettingzoos_api_tests(options):
    parallel_api_test(started(**options), num_cycles=200)
    api_test(parallel_to_aec(started(max_cycles=50, **options)), num_cycles=100)


def test_pettingzoos_seed_test():
    parallel_seed_test(rainbow_v0.parallel_env)


def test_each_level_gives_one_and_the_treasure_ends_the_episode():
    env = started(levels=3, render_mode="ansi")
    assert play_well(env, 11) == [0, 1, 0, 0, 0, 1, 0, 0, 0, 0, 0]
    _, rewards, terminations, truncations, _ = env.step({holders(env)[0]: PLAY})
    assert (rewards["player_1"], terminations["player_1"], truncations["player_1"]) == (
        1,
        True,
        False,
    )
    assert env.agents == []
    assert "The team wins the treasure" in env.render()


def test_starting_over_takes_back_the_levels_cleared():
    env = started()
    play_well(env, 6)
    assert env.step({holders(env)[-1]: PLAY})[1] == {"player_0": -2, "player_1": -2}


def test_cards_of_one_tick_go_down_by_lot_and_never_into_the_next_deal():
    results = []
    for seed in range(40):
        env = started(seed)
        env.step(dict.fromkeys(env.agents, PLAY))
        assert env.match.state.attempt.pile == ()
        results.append((env.match.state.last.pile[0].seat, env.match.state.last.result))
    assert len(set(results)) == 4


def test_a_rain_is_called_and_agreed():
    env = started()
    play_well(env, 6)
    voter = env.step({"player_0": RAIN})[0]["player_1"]
    assert voter["action_mask"].tolist() == [1, 0, 1, 1]
    assert part(voter, "caller")[:2] == [0, 1]
    after = env.step({"player_0": PLAY, "player_1": RAIN})[0]["player_1"]
    assert part(after, "rains") == [0]
    assert part(after, "pile_size") == [env.match.state.attempt.showers[0].count]


def test_ticks_are_the_games_time():
    env = started(storm=5, tick_ms=1_000, max_cycles=5)
    env.step({})
    env.step({holders(env)[0]: PLAY})
    seen = env.step({})[0]["player_0"]
    times = [part(seen, name) for name in ("since_deal", "since_change", "storm_left")]
    assert times == [[3], [2], [2]]
    env.step({})
    _, _, terminations, truncations, _ = env.step({})
    assert env.match.state.last.result == "time"
    assert (terminations["player_0"], truncations["player_0"], env.agents) == (False, True, [])


def test_no_observation_depends_on_the_others_cards_or_those_under_the_cloud():
    envs = [started(players=3, cloud=True) for _ in range(2)]
    state = envs[1].match.state
    own, *others = state.attempt.hands
    swapped = replace(state.attempt, hands=(own, *reversed(others)))
    envs[1].match.state = replace(state, attempt=swapped, seed=bytes(16))
    for actions in ({}, {"player_1": PLAY}, {"player_2": PLAY}):
        seen, seen_too = (env.step(actions)[0] for env in envs)
        np.testing.assert_equal(seen["player_0"], seen_too["player_0"])
    assert np.flatnonzero(part(seen["player_0"], "hand")).tolist() == [own[0] - 1]
    assert part(seen["player_0"], "pile_size") == [2]


@pytest.mark.parametrize(
    "options", [{"players": 1}, {"tick_ms": 0}, {"render_mode": "film"}, {"levels": 8}, {"fog": 1}]
)
def test_a_wrong_setting_is_refused_by_name(options):
    with pytest.raises((ValueError, Refused), match=next(iter(options))):
        rainbow_v0.parallel_env(**options)
