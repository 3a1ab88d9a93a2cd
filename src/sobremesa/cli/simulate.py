"""`sobremesa simulate`"""

from collections.abc import Callable, Sequence
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple, TypeVar

import typer

from sobremesa.cli.console import fail, print_json, read_file

if TYPE_CHECKING:
    from rich.console import RenderableType

    from sobremesa.sim.running import Experiment
    from sobremesa.sim.tally import Tally

Number = TypeVar("Number", int, float)

USUAL_BOTS = "highest"
USUAL_PLAYERS = "3"
USUAL_NOISE = "0.08"
USUAL_ATTEMPTS = 50


class GameId(StrEnum):
    RACE = "race"
    RAINBOW = "rainbow"


class _Run(NamedTuple):
    games: int
    seed: int
    jobs: int | None
    json: bool

    def tallies(self, experiments: Sequence["Experiment"]) -> list["Tally"]:
        from concurrent.futures import BrokenExecutor

        from sobremesa.sim.display import progress_bar
        from sobremesa.sim.running import run

        try:
            with progress_bar(self.games * len(experiments)) as advance:
                return run(experiments, self.games, self.seed, self.jobs, advance)
        except (BrokenExecutor, OSError, NotImplementedError) as error:
            fail(f"The games could not be shared among processes ({error}). Try --jobs 1.")

    def show(self, statistics: Any, report: Callable[[Any], list["RenderableType"]]) -> None:
        from sobremesa.sim.display import print_paragraphs

        if self.json:
            print_json(statistics)
        else:
            print_paragraphs(report(statistics))


def _race(help: str, **more: Any) -> Any:
    return typer.Option(help=help, rich_help_panel="Race", **more)


def _rainbow(help: str, *names: str, **more: Any) -> Any:
    return typer.Option(*names, help=help, rich_help_panel="Rainbow", **more)


def simulate(
    game: Annotated[GameId, typer.Argument(help="The game to play.")],
    games: Annotated[int, typer.Option(help="How many.", min=1, max=1_000_000)] = 1_000,
    seed: Annotated[int, typer.Option(help="The same seed gives the same report.")] = 0,
    jobs: Annotated[int | None, typer.Option(help="Processes. Default: all cores.", min=1)] = None,
    json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    bots: Annotated[
        str | None,
        _race(
            "random, highest, counting or lookahead; or one for each seat.", show_default=USUAL_BOTS
        ),
    ] = None,
    board: Annotated[Path | None, _race("A JSON file of signs.")] = None,
    svg: Annotated[Path | None, _race("Draw where cars land into this file.")] = None,
    players: Annotated[
        str | None, _rainbow("2 to 7; or several, with commas.", show_default=USUAL_PLAYERS)
    ] = None,
    noise: Annotated[
        str | None,
        _rainbow("How far a bot's waits stray, 0 to 1; or several.", show_default=USUAL_NOISE),
    ] = None,
    cloud: Annotated[bool, _rainbow("Play cards face down.", "--cloud")] = False,
    storm: Annotated[int | None, _rainbow("Seconds for each attempt.")] = None,
    gentle: Annotated[bool, _rainbow("Every sun buys a retry.", "--gentle")] = False,
    levels: Annotated[int | None, _rainbow("Levels up to the treasure.")] = None,
    attempts: Annotated[
        int | None, _rainbow("Give up after these.", min=1, show_default=str(USUAL_ATTEMPTS))
    ] = None,
) -> None:
    """Let bots play many games, and report how they went."""
    run = _Run(games, seed, jobs, json)
    mode = _given(cloud=cloud, storm=storm, gentle=gentle, levels=levels)
    if game is GameId.RACE:
        _refuse(mode | _given(players=players, noise=noise, attempts=attempts), GameId.RAINBOW)
        _simulate_race(run, bots or USUAL_BOTS, board, svg)
    else:
        _refuse(_given(bots=bots, board=board, svg=svg), GameId.RACE)
        teams = players or USUAL_PLAYERS, noise or USUAL_NOISE
        _simulate_rainbow(run, mode, *teams, attempts or USUAL_ATTEMPTS)


def _simulate_race(run: _Run, bots: str, board_file: Path | None, svg: Path | None) -> None:
    from sobremesa.engine.refusals import Refused
    from sobremesa.games.race.content import built_in_board
    from sobremesa.sim.race import picture, report
    from sobremesa.sim.race.board_file import MAX_BOARD_BYTES, read_board
    from sobremesa.sim.race.bots import BOTS
    from sobremesa.sim.race.experiment import RaceExperiment

    names = [name.strip() for name in bots.split(",")]
    if len(names) > 2 or not BOTS.keys() >= set(names):
        fail(f"--bots takes one of {', '.join(BOTS)}; or two, as in lookahead,highest.")
    try:
        board = (
            read_board(read_file(board_file, MAX_BOARD_BYTES)) if board_file else built_in_board()
        )
    except Refused as error:
        fail(f"{board_file}: {error} Mend the file, or leave out --board.")
    experiment = RaceExperiment(board, (names[0], names[-1]))
    (tally,) = run.tallies([experiment])
    statistics = experiment.statistics(tally, run.games, run.seed)
    run.show(statistics, report.paragraphs)
    if svg:
        try:
            svg.write_text(picture.as_svg(statistics), encoding="utf-8")
        except OSError as error:
            fail(f"Cannot write {svg}: {error.strerror}. Choose another place with --svg.")


def _simulate_rainbow(
    run: _Run, mode: dict[str, Any], players: str, noises: str, attempts: int
) -> None:
    from sobremesa.engine.refusals import Refused
    from sobremesa.games.rainbow.state import FEWEST_PLAYERS, MOST_PLAYERS, Options
    from sobremesa.library.matches import checked
    from sobremesa.sim.rainbow import report
    from sobremesa.sim.rainbow.experiment import RainbowExperiment, RainbowStatistics

    try:
        options = checked(mode, Options, "options")
    except Refused as error:
        fail(f"{error} Give that option a value within its bounds, or leave it out.")
    experiments = [
        RainbowExperiment(options, size, noise, attempts)
        for size in _numbers("--players", players, FEWEST_PLAYERS, MOST_PLAYERS)
        for noise in _numbers("--noise", noises, 0.0, 1.0)
    ]
    tallied = zip(experiments, run.tallies(experiments), strict=True)
    teams = [experiment.statistics(tally) for experiment, tally in tallied]
    run.show(RainbowStatistics(run.games, run.seed, options, attempts, teams), report.paragraphs)


def _given(**options: Any) -> dict[str, Any]:
    return {name: its for name, its in options.items() if its is not None and its is not False}


def _refuse(options: dict[str, Any], owner: GameId) -> None:
    if options:
        fail(f"--{next(iter(options))} is only for `simulate {owner}`. Leave it out.")


def _numbers(flag: str, typed: str, least: Number, most: Number) -> list[Number]:
    try:
        numbers = [type(least)(part) for part in typed.split(",")]
    except ValueError:
        numbers = []
    if not numbers or not all(least <= number <= most for number in numbers):
        fail(f"{flag} takes a number from {least} to {most}, or several with commas between.")
    return numbers
