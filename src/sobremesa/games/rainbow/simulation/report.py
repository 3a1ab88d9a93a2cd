"""Simulated rainbows, for a person to read."""

from msgspec.structs import astuple
from rich.console import Group, RenderableType
from rich.text import Text

from sobremesa.experiments.display import INTERVALS, bar, columns, in_words, percent
from sobremesa.games.rainbow import Options
from sobremesa.games.rainbow.bot import USUAL_KIND
from sobremesa.games.rainbow.simulation.experiment import (
    FIRST_LATER_LEVEL,
    RainbowStatistics,
    TeamStatistics,
)


def paragraphs(statistics: RainbowStatistics) -> list[RenderableType]:
    heading = (
        f"Rainbow Society, {_mode(statistics.options)}.\n"
        f"Games for each team: {statistics.games:,}. Seed: {statistics.seed}.\n"
        f"A team gives up after attempt {statistics.most_attempts}. {INTERVALS}"
    )
    return [heading, *(_team(team, statistics.options) for team in statistics.teams)]


def _mode(options: Options) -> str:
    modes = {"cloud": options.cloud, f"storm of {options.storm} s": options.storm}
    modes |= {"gentle": options.gentle}
    return ", ".join([f"{options.levels} levels", *(name for name, on in modes.items() if on)])


def _team(team: TeamStatistics, options: Options) -> Group:
    levels = columns("Level", "Games that reach it", "Attempts that clear it", "")
    for level in team.levels:
        cleared = level.cleared
        levels.add_row(
            f"{level.level:5}", percent(level.reached), percent(cleared), bar(cleared.rate)
        )
    timed_out = [f"Attempts out of time: {percent(team.results['time'])}"] if options.storm else []
    waits = [f"Longest wait for a bot, in seconds: {in_words(team.longest_wait)}"]
    return Group(
        Text(_who(team), "bold"),
        f"Games won:            {percent(team.won)}",
        f"Won with no failure:  {percent(team.flawless)}",
        f"Cleared from level {FIRST_LATER_LEVEL}: {percent(team.later_levels)}",
        *timed_out,
        f"Attempts in a game: {in_words(team.attempts)}",
        *(waits if _has_bots(team) else []),
        levels,
    )


def _has_bots(team: TeamStatistics) -> bool:
    return not team.models or team.models.seats < team.players


def _who(team: TeamStatistics) -> str:
    bots = f"noise {team.noise:g}"
    if not team.models:
        return f"{team.players} players, {bots}" + f", {team.bot}" * (team.bot != USUAL_KIND)
    seats, pace, noise = astuple(team.models)
    models = f"{team.players} players: {seats} modelled at {pace:g} s a shade, noise {noise:g}"
    return f"{models}; the rest {team.bot}, {bots}" if _has_bots(team) else models
