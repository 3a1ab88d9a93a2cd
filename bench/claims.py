"""What the figures must show, and whether they do."""

from collections.abc import Iterator
from typing import NamedTuple

from bench.markdown import number, table
from bench.plan import Plan
from bench.processes import USUAL_OPEN_FILES
from bench.results import Case, Results

# A phone draws a frame in this time, so a shorter delay is no stall.
_FRAME_MS = 1000 / 60
_SOCKETS_A_TABLE = 4


class _Figure(NamedTuple):
    case: Case
    name: str
    plus: float = 0


class _Claim(NamedTuple):
    words: str
    figure: _Figure
    over: _Figure | None
    at_most: float
    may_equal: bool = True


def verdicts(plan: Plan, results: Results) -> str:
    """Claims whose figures were not measured are left out."""
    rows = [row for claim in _claims(plan) if (row := _judge(claim, results))]
    rows += _open_files(max(plan.paced_tables), results)
    return table(["Claim", "Measured", "Target", "Holds"], rows)


def _claims(plan: Plan) -> Iterator[_Claim]:
    yield from _flat_out(plan.flat_tables)
    yield from _human_pace(min(plan.paced_tables), max(plan.paced_tables))
    yield from _growth(plan)


def _flat_out(tables: int) -> Iterator[_Claim]:
    def cpu(server: str) -> _Figure:
        return _Figure(Case("flat", server, tables), "cpu_ms_per_move")

    for words, ours, peer, at_most in (
        ("with patches, over Colyseus's", "ours", "colyseus", 1),
        ("with whole views, over boardgame.io's in memory", "whole", "boardgame", 1 / 3),
        ("with whole views, over boardgame.io's with files", "whole", "boardgame-files", 1 / 8),
    ):
        yield _Claim(f"CPU a move {words}", cpu(ours), cpu(peer), at_most)
    for game, server, at_most in (("rainbow", "ours", 1_100), ("race", "race", 2_700)):
        sent = _Figure(Case("flat", server, tables), "bytes_per_move")
        yield _Claim(f"Bytes a move in the {game}", sent, None, at_most)


def _human_pace(few: int, many: int) -> Iterator[_Claim]:
    def paced(name: str, server: str = "ours", tables: int = many) -> _Figure:
        return _Figure(Case("paced", server, tables), name)

    words = f"p99 at {many:,} tables, over boardgame.io's in memory"
    yield _Claim(words, paced("p99_ms"), paced("p99_ms", "boardgame"), 1)
    for peer, whose in (
        ("boardgame", "boardgame.io's in memory"),
        ("boardgame-files", "boardgame.io's with files"),
        ("colyseus", "Colyseus's"),
    ):
        words = f"Memory a table at {many:,} tables, over {whose}"
        ours, theirs = paced("kib_per_table"), paced("kib_per_table", peer)
        yield _Claim(words, ours, theirs, 1 / 2, may_equal=False)
    for tables in sorted({few, many}):
        ours, theirs = (paced("cpu_ms_per_move", it, tables) for it in ("ours", "colyseus"))
        yield _Claim(f"CPU a move at {tables:,} tables, over Colyseus's", ours, theirs, 1.5)
    if few < many:
        for what, name in (("CPU a move", "cpu_ms_per_move"), ("Memory a table", "kib_per_table")):
            words = f"{what} at {many:,} tables, over {few:,}"
            yield _Claim(words, paced(name), paced(name, tables=few), 1.3)


def _growth(plan: Plan) -> Iterator[_Claim]:
    few, many = (Case("stored", "ours", tables) for tables in plan.stored_tables)
    for what, name in (("Start-up", "start_up_ms"), ("Opening a table", "opening_ms")):
        words = f"{what} with {many.size:,} stored, over {few.size:,}"
        yield _Claim(words, _Figure(many, name), _Figure(few, name), 1.5)

    first, total = plan.games_left
    case = Case("memory", "ours", total)
    words = f"Memory after {total:,} games, over {first:,}"
    yield _Claim(words, _Figure(case, "mib_after_all"), _Figure(case, "mib_after_first"), 1.1)

    case = Case("reload", "ours", plan.long_game_moves)
    words = f"Worst delay while {case.size:,} moves reload, over that without plus a 60 Hz frame"
    allowed = _Figure(case, "worst_without_ms", plus=_FRAME_MS)
    yield _Claim(words, _Figure(case, "worst_during_ms"), allowed, 1)


def _judge(claim: _Claim, results: Results) -> list[str] | None:
    figures = [figure for figure in (claim.figure, claim.over) if figure]
    value = results.median(claim.figure.case, claim.figure.name)
    base = results.median(claim.over.case, claim.over.name) if claim.over else 1
    if value is None or base is None:
        return None
    target = f"{'at most' if claim.may_equal else 'under'} {number(claim.at_most)}"
    if min(value, base) <= 0:
        return [claim.words, "too small to measure", target, "unknown"]
    ratio = value / (base + (claim.over.plus if claim.over else 0))
    holds = ratio <= claim.at_most if claim.may_equal else ratio < claim.at_most
    doubt = ", with faults" if any(results.troubles(figure.case) for figure in figures) else ""
    return [claim.words, number(ratio), target, _verdict(holds) + doubt]


def _open_files(tables: int, results: Results) -> Iterator[list[str]]:
    limit = results.median(Case("paced", "ours", tables), "open_files")
    if limit is not None:
        words = f"Limit on open files, started with {USUAL_OPEN_FILES:,}"
        needed = max(tables * _SOCKETS_A_TABLE, USUAL_OPEN_FILES)
        yield [words, number(limit), f"over {needed:,}", _verdict(limit > needed)]


def _verdict(holds: bool) -> str:
    return "yes" if holds else "**no**"
