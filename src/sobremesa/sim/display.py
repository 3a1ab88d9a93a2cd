"""What the reports share: rates and spreads in words, their tables, and the progress bar."""

import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager

from rich.console import Console, RenderableType
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table

from sobremesa.sim.tally import Rate, Spread

INTERVALS = "Brackets hold 95% confidence intervals."

_EIGHTHS = " ▏▎▍▌▋▊▉"
_PAGE_WIDTH = 80
_BAR_WIDTH = 24


@contextmanager
def progress_bar(games: int) -> Iterator[Callable[[int], None]]:
    with Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=Console(stderr=True),
        transient=True,
        disable=not sys.stderr.isatty(),
    ) as progress:
        task = progress.add_task("Playing", total=games)
        yield lambda played: progress.advance(task, played)


def print_paragraphs(paragraphs: Iterable[RenderableType]) -> None:
    # A fixed width keeps the bytes the same from any terminal.
    console = Console(width=_PAGE_WIDTH, markup=False, highlight=False)
    for paragraph in paragraphs:
        console.print()
        console.print(paragraph)


def percent(rate: Rate) -> str:
    if rate.rate is None:
        return "     –"
    return f"{rate.rate:6.1%} [{rate.low * 100:.1f}–{rate.high * 100:.1f}]"


def in_words(spread: Spread) -> str:
    return (
        f"median {spread.median:g}, mean {spread.mean:.1f}; "
        f"nine games in ten from {spread.p5} to {spread.p95}"
    )


def bar(share: float | None) -> str:
    whole, eighths = divmod(round((share or 0) * _BAR_WIDTH * 8), 8)
    return ("█" * whole + _EIGHTHS[eighths]).rstrip()


def columns(*headings: str) -> Table:
    return Table(*headings, box=None, pad_edge=False)


def rate_table(heading: str, rates: Mapping[str, Rate]) -> Table:
    table = columns(heading, "", "")
    table.columns[0].min_width = 22
    table.columns[1].min_width = 20
    for name, rate in rates.items():
        table.add_row(f"  {name}", percent(rate), bar(rate.rate))
    return table
