"""Whether a prompt works at a distance."""

import pytest
from msgspec import UNSET, json

from tests.decks.helpers import read, warned, workbook


def apart(file):
    return [prompt.apart for prompt in read(file).prompts]


@pytest.mark.parametrize(
    ("name", "yes", "no"),
    [
        ("apart", "TRUE", "FALSE"),
        ("Works at a distance?", "Y", "n"),
        ("¿Vale a distancia?", "Sí", "No"),
        ("à distância", "sim", "não"),
        ("À distance", "oui", "non"),
        ("Aus der Ferne", "ja", "nein"),
        ("a distanza", "sì", "falso"),
        ("remote", "1", "0"),
        ("long-distance", "✔️", "❌"),
    ],
)
def test_a_column_says_yes_no_or_nothing(name, yes, no):
    file = f"text;{name}\nSing.;{yes}\nHug me.;{no}\nWhy?;"
    assert (apart(file), warned(file)) == ([True, False, UNSET], [])


def test_json_and_workbooks_have_their_own_true_and_false():
    records = '[{"text": "A?", "apart": true}, {"text": "B?", "apart": false}, {"text": "C?"}]'
    book = workbook(Cards=[["text", "apart"], ["A?", True], ["B?", False], ["C?"]])
    assert apart(records) == apart(book) == [True, False, UNSET]


def test_any_other_word_is_a_warning_and_the_output_keeps_its_shape():
    file = "text,apart\nSing.,maybe"
    assert warned(file) == [("unknown_apart", 2)]
    assert json.encode(read(file).prompts) == b'[{"text":"Sing.","category":null,"kind":null}]'
