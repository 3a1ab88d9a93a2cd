"""`sobremesa simulate rainbow`"""

from typing import Annotated, TypeVar

from sobremesa.engine.new_match import checked
from sobremesa.engine.refusals import Refused
from sobremesa.experiments import Flag, Run
from sobremesa.games.rainbow.bot import KINDS, USUAL_KIND
from sobremesa.games.rainbow.simulation import report
from sobremesa.games.rainbow.simulation.experiment import (
    Models,
    RainbowExperiment,
    RainbowStatistics,
)
from sobremesa.games.rainbow.state import FEWEST_PLAYERS, MOST_PLAYERS, Options

Number = TypeVar("Number", int, float)

_USUAL = Options()


def simulate(
    run: Run,
    cloud: Annotated[bool, Flag("Play cards face down.")] = False,
    storm: Annotated[int | None, Flag("Seconds for each attempt.")] = None,
    gentle: Annotated[bool, Flag("Every sun buys a retry.")] = False,
    levels: Annotated[int, Flag("Levels up to the treasure.")] = _USUAL.levels,
    players: Annotated[str, Flag("2 to 7; or several, with commas.")] = "3",
    noise: Annotated[str | None, Flag("How far a bot's waits stray, 0 to 1; or several.")] = None,
    attempts: Annotated[int, Flag("Give up after these.", least=1)] = 50,
    kind: Annotated[str, Flag(f"The bots: {', '.join(KINDS)}; or several.")] = USUAL_KIND,
    models: Annotated[str, Flag("Seats played by models, not bots; or several.")] = "0",
    pace: Annotated[str, Flag("A model's seconds for each shade; or several.")] = "1",
    model_noise: Annotated[str, Flag("How far a model's waits stray; or several.")] = "0.2",
) -> None:
    mode = {"cloud": cloud, "storm": storm, "gentle": gentle, "levels": levels}
    try:
        options = checked(mode, Options, "options")
    except Refused as error:
        run.fail(f"{error} Give that option a value within its bounds, or leave it out.")
    sizes = _numbers(run, "--players", players, FEWEST_PLAYERS, MOST_PLAYERS)
    companies = dict.fromkeys(
        Models(seats, seconds, spread) if seats else None
        for seconds in _numbers(run, "--pace", pace, 0.05, 10.0)
        for spread in _numbers(run, "--model-noise", model_noise, 0.0, 1.0)
        for seats in _numbers(run, "--models", models, 0, min(sizes))
    )
    if not set(kind.split(",")) <= set(KINDS):
        run.fail(f"--kind takes one of {', '.join(KINDS)}, or several with commas between.")
    spreads = [] if noise is None else _numbers(run, "--noise", noise, 0.0, 1.0)
    experiments = [
        RainbowExperiment(options, size, spread, attempts, bot, company)
        for size in sizes
        for company in companies
        for bot in kind.split(",")
        for spread in spreads or [KINDS[bot].noise]
    ]
    tallied = zip(experiments, run.tallies(experiments), strict=True)
    teams = [experiment.statistics(tally) for experiment, tally in tallied]
    run.show(RainbowStatistics(run.games, run.seed, options, attempts, teams), report.paragraphs)


def _numbers(run: Run, flag: str, typed: str, least: Number, most: Number) -> list[Number]:
    try:
        numbers = [type(least)(part) for part in typed.split(",")]
    except ValueError:
        numbers = []
    if not numbers or not all(least <= number <= most for number in numbers):
        run.fail(f"{flag} takes a number from {least} to {most}, or several with commas between.")
    return numbers
