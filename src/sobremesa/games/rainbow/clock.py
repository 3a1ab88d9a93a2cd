"""A11: an attempt's time runs through play and votes, and stands still otherwise."""

from msgspec.structs import replace

from sobremesa.engine.values import Millis
from sobremesa.games.rainbow.state import Clock, Options, Rainbow


def wound(options: Options) -> Clock:
    return Clock(storm_left=options.storm * 1000 if options.storm else None)


def deadline(state: Rainbow) -> Millis | None:
    clock = state.attempt.clock
    if clock.running_since is None or clock.storm_left is None:
        return None
    return clock.running_since + clock.storm_left


def brought_to(state: Rainbow, now: Millis) -> Rainbow:
    clock = state.attempt.clock
    if clock.running_since is None:
        return state
    passed = now - clock.running_since
    storm_left = None if clock.storm_left is None else clock.storm_left - passed
    return with_clock(state, Clock(clock.played + passed, storm_left, now))


def started(state: Rainbow, now: Millis) -> Rainbow:
    return with_clock(state, replace(state.attempt.clock, running_since=now))


def stopped(state: Rainbow, refund: Millis = 0) -> Rainbow:
    """`refund` gives the storm back time that passed with a player already gone."""
    clock = state.attempt.clock
    storm_left, whole = clock.storm_left, wound(state.options).storm_left
    if storm_left is not None and whole is not None:
        storm_left = min(storm_left + refund, whole)
    return with_clock(state, Clock(clock.played, storm_left))


def with_clock(state: Rainbow, clock: Clock) -> Rainbow:
    return replace(state, attempt=replace(state.attempt, clock=clock))
