"""Which row of a table is its header, and which column holds what."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from sobremesa.decks.messages import refusal
from sobremesa.decks.model import Row
from sobremesa.decks.vocabulary import (
    Role,
    ends_sentence,
    has_letters,
    hinted_role,
    is_sentence,
    is_wild,
    kind_in,
    kind_of,
    kind_of_heading,
    language_of,
    names_prompts,
    role_of,
    words_of,
)

HEADER_ROWS = 20  # how far down the header may be
_SAMPLE_ROWS = 200
_FORM_COLUMNS = ("timestamp", "marca temporal")  # the rest are named by the form's questions
_NO_CATEGORY = re.compile(r"pg|pg.?13|nc.?17|yes|no|s[ií]|true|false|verdadero|falso", re.I)


class Columns(NamedTuple):
    texts: dict[int, str]  # each column of prompts, and the kind that its name gives
    category: int | None
    kind: int | None
    value: int | None
    apart: int | None


def find_header(rows: Sequence[Row]) -> int | None:
    """The index of the row that names the columns in words that we know."""
    best, best_score = None, (0, 0)
    sentences = 0
    for index, row in enumerate(rows[:HEADER_ROWS]):
        names = [cell for cell in row.cells if cell]
        known = known_names(row)
        if best is None and len(names) > 1 and names[0].casefold() in _FORM_COLUMNS:
            return index
        if known < 2 and any(is_sentence(name) and ends_sentence(name) for name in names):
            sentences += 1
            if best_score[0] > 1:
                break
        elif known and _may_be_header(rows, index, sentences):
            score = (min(len(names), 2), min(known, 2))
            if score > best_score:
                best, best_score = index, score
    return best


def known_names(row: Row) -> int:
    names = [cell for cell in row.cells if cell]
    # "Gentle dares" or "es" names a column only beside another such name.
    likely = sum(bool(role_of(name) or kind_in(name) or language_of(name)) for name in names)
    is_header = likely > 1 and not any(map(is_sentence, names))
    return likely if is_header else sum(bool(role_of(name)) for name in names)


def _may_be_header(rows: Sequence[Row], index: int, sentences_above: int) -> bool:
    row = rows[index]
    names = [cell for cell in row.cells if cell]
    if len(names) == 1:
        # One word over a wider table is its title, or a section of it.
        below = rows[index + 1 : index + 6]
        narrow = all(sum(map(has_letters, other.cells)) <= 1 for other in below)
        return role_of(names[0]) in ("text", "maybe_text") and narrow and not sentences_above
    # "Dare" or "Level 1" may be a prompt's label: then the rows next to it have such labels too.
    known = known_names(row)
    for other in (*rows[max(index - 1, 0) : index], *rows[index + 1 : index + 2]):
        for name, cell in zip(row.cells, other.cells, strict=False):
            alike = known == 1 and role_of(name) and words_of(name) == words_of(cell)
            if alike or (names_prompts(name) and kind_in(name) and kind_in(cell)):
                return False
    if known > 1:
        return True
    labels_a_prompt = any(map(kind_of, names)) and any(map(is_sentence, names))
    return sentences_above < 2 and not labels_a_prompt and not names[0].endswith(":")


def choose_columns(header: Row | None, body: Sequence[Row], ignored: Collection[int]) -> Columns:
    sample = body[:_SAMPLE_ROWS]
    names = ["" if c in ignored else name for c, name in enumerate(header.cells)] if header else []
    width = max(len(row.cells) for row in sample) if sample else 0
    cells = [
        [cell for row in sample if column not in ignored and (cell := row.cell(column))]
        for column in range(max(width, len(names)))
    ]
    texts = _text_columns(header or body[0], names, cells)
    others = [column for column in range(len(cells)) if column not in texts]

    def named(role: str) -> int | None:
        found = [c for c in others if c < len(names) and hinted_role(names[c]) == role]
        return min(found, key=lambda c: (role_of(names[c]) is None, not cells[c]), default=None)

    category, kind = named("category"), named("kind")
    if kind is not None and cells[kind] and not any(map(kind_of, cells[kind])) and category is None:
        category, kind = kind, None  # a "type" of their own, such as Romantic
    if kind is None:
        kind = next((c for c in others if _holds_kinds(cells[c])), None)
    if header is None:
        labels = [c for c in others if c != kind and _holds_labels(cells[c])]
        category = labels[0] if len(labels) == 1 else None
    return Columns(texts, category, kind, named("value"), named("apart"))


def _text_columns(top: Row, names: list[str], cells: list[list[str]]) -> dict[int, str]:
    roles = {column: hinted_role(name) for column, name in enumerate(names)}
    named = [c for c in roles if roles[c] == "text" and not _is_bookkeeping(c, roles, cells)]
    if side_by_side := _side_by_side(roles, names, cells):
        return side_by_side
    kinds = [kind_of(names[column]) for column in named]
    # Beside "Text" or "Question", "Instructions" only explains it.
    named = (
        [column for column, kind in zip(named, kinds, strict=True) if kind is None]
        or [column for column, kind in zip(named, kinds, strict=True) if kind != "instruction"]
        or named
    )
    likely = (
        named
        or [c for c in roles if roles[c] == "maybe_text" and _sentence_share(cells[c])]
        or [
            c
            for c in range(len(cells))
            if roles.get(c) in (None, "maybe_text") and any(map(has_letters, cells[c]))
        ]
        # In JSON above all, "value" may name the prompt.
        or [c for c in roles if roles[c] != "other" and _sentence_share(cells[c]) > 0.5]
    )
    if not likely:
        return {0: ""} if len(cells) == 1 and not names else {}
    column = _wordiest(likely, top, names, cells)
    return {column: (kind_of_heading(names[column]) or "") if named else ""}


def _side_by_side(
    roles: dict[int, Role | None], names: list[str], cells: list[list[str]]
) -> dict[int, str]:
    """Several columns of prompts, as in Truth | Dare. One such name vouches for an unknown one."""
    prompts = [
        c
        for c, role in roles.items()
        if role in ("text", "maybe_text", None) and not _is_bookkeeping(c, roles, cells)
    ]
    kinds = {c: names[c] for c in prompts if kind_in(names[c])}
    if any(roles[c] == "text" and c not in kinds for c in prompts):
        return {}
    if not any(map(kind_of_heading, kinds.values())):
        kinds = {c: name for c, name in kinds.items() if kind_in(name) != "instruction"}
        if not any(words_of(name)[0].endswith(("s", "fragen", "nde")) for name in kinds.values()):
            return kinds if len(kinds) > 1 else {}  # beside one "Question", the rest is about it
    unknown = [c for c in prompts if names[c] and not roles[c] and _sentence_share(cells[c]) > 0.5]
    found = dict.fromkeys(unknown, "") | kinds
    return dict(sorted(found.items())) if len(found) > 1 else {}


def _is_bookkeeping(column: int, roles: dict[int, Role | None], cells: list[list[str]]) -> bool:
    """A column called "Question" may only number the prompts that another one holds."""
    own = cells[column]
    elsewhere = any(
        _sentence_share(cells[other]) > 0.5
        for other, role in roles.items()
        if other != column and role in ("text", "maybe_text", None)
    )
    return elsewhere and bool(own) and (_holds_kinds(own) or not any(map(has_letters, own)))


def _wordiest(likely: list[int], top: Row, names: list[str], cells: list[list[str]]) -> int:
    """The column that plainly holds the sentences."""
    for measure in (is_sentence, lambda cell: len(cell.split()) * has_letters(cell)):
        scores = {column: sum(map(measure, cells[column])) for column in likely}
        best = max(scores.values())
        if best:
            likely = [column for column in likely if scores[column] * 3 >= best * 2]
            break
    if len(likely) > 1:
        shown = [names[c] if c < len(names) and names[c] else str(c + 1) for c in likely]
        raise refusal("ambiguous", top.place, columns=shown)
    return likely[0]


def _sentence_share(cells: list[str]) -> float:
    return sum(map(is_sentence, cells)) / len(cells) if cells else 0


def _holds_kinds(cells: list[str]) -> bool:
    return sum(bool(kind_of(cell)) or is_wild(cell) for cell in cells) * 3 > len(cells) * 2


def _holds_labels(cells: list[str]) -> bool:
    return bool(cells) and all(
        has_letters(cell) and not is_sentence(cell) and not _NO_CATEGORY.fullmatch(cell)
        for cell in cells
    )
