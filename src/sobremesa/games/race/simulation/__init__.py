"""`sobremesa simulate race`"""

from pathlib import Path
from typing import Annotated

from sobremesa.engine.refusals import Refused
from sobremesa.experiments import Flag, Run
from sobremesa.games.race import Options
from sobremesa.games.race.board import GOAL, NEAREST_GOAL
from sobremesa.games.race.board_file import MAX_BOARD_BYTES, read_board
from sobremesa.games.race.content import built_in_board
from sobremesa.games.race.simulation import picture, report
from sobremesa.games.race.simulation.bots import BOTS
from sobremesa.games.race.simulation.experiment import RaceExperiment


def simulate(
    run: Run,
    bots: Annotated[
        str, Flag("random, highest, counting or lookahead; or one for each seat.")
    ] = "highest",
    board: Annotated[Path | None, Flag("A JSON file of signs.")] = None,
    goal: Annotated[int, Flag("The last square, for a shorter race.", NEAREST_GOAL)] = GOAL,
    svg: Annotated[Path | None, Flag("Draw where cars land into this file.")] = None,
) -> None:
    names = [name.strip() for name in bots.split(",")]
    if len(names) > 2 or not BOTS.keys() >= set(names):
        run.fail(f"--bots takes one of {', '.join(BOTS)}; or two, as in lookahead,highest.")
    if goal > GOAL:
        run.fail(f"--goal is a square from {NEAREST_GOAL} to {GOAL}.")
    try:
        signs = read_board(run.read_file(board, MAX_BOARD_BYTES)) if board else built_in_board()
    except Refused as error:
        run.fail(f"{board}: {error} Mend the file, or leave out --board.")
    experiment = RaceExperiment(Options(signs, goal=goal), (names[0], names[-1]))
    (tally,) = run.tallies([experiment])
    statistics = experiment.statistics(tally, run.games, run.seed)
    run.show(statistics, report.paragraphs)
    if svg:
        try:
            svg.write_text(picture.as_svg(statistics), encoding="utf-8")
        except OSError as error:
            run.fail(f"Cannot write {svg}: {error.strerror}. Choose another place with --svg.")
