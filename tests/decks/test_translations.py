"""A file in several languages gives one of them, and names the others."""

import pytest

from tests.decks.helpers import cards, read, workbook

ES, EN = "¿Por qué yo?", "Why me, of all people?"


@pytest.mark.parametrize(
    ("file", "other"),
    [
        (f"es;en\n{ES};{EN}", "en"),
        (f"id;Español;English\n1;{ES};{EN}", "English"),
        (f"pregunta_en;pregunta\n{EN};{ES}", "pregunta_en"),
        (f"text_es;text_fr\n{ES};{EN}", "text_fr"),
        (f"Pregunta;Question (English)\n{ES};{EN}", "Question (English)"),
        (f"English;Pregunta\n{EN};{ES}", "English"),
        (f"text;lang\n{ES};es\n{EN};en", "en"),
        (f'{{"es-MX": ["{ES}"], "en-US": ["{EN}"]}}', "en-US"),
        (f'{{"es": {{"cards": ["{ES}"]}}, "en": {{"cards": ["{EN}"]}}}}', "en"),
        (f'{{"questions_en": ["{EN}"], "questions": ["{ES}"]}}', "questions_en"),
        (f'{{"a": {{"es": "{ES}", "en": "{EN}"}}}}', "en"),
        (f'[{{"textEs": "{ES}", "textEn": "{EN}"}}]', "text en"),
        (f'[{{"text": {{"es": "{ES}", "pt_BR": "{EN}"}}}}]', "text pt_BR"),
        (f"- es: {ES}\n  en: {EN}", "en"),
        (workbook(Español=[[ES]], English=[[EN]]), "English"),
    ],
    ids=range(15),
)
def test_the_plainly_named_language_or_else_the_first(file, other):
    [warning] = read(file).warnings
    assert cards(file) == [ES]
    assert warning.code == "other_languages"
    assert warning.message["en"].endswith(f"Left out: {other}.")


def test_the_category_is_in_the_same_language():
    assert cards(f"text_es;text_en;topic_en;topic_es\n{ES};{EN};Us;Nosotros") == [f"{ES}/Nosotros"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"Tipo de pregunta;Texto de carta\nreto;{ES}", [f"{ES}/challenge"]),
        (f"text_es;text_en\n;{EN}", [EN]),
        (f'{{"Italian": ["{EN}"], "Past": ["{ES}"]}}', [f"{EN}/Italian", f"{ES}/Past"]),
    ],
)
def test_one_language_is_not_taken_for_several(text, expected):
    assert (cards(text), read(text).warnings) == (expected, ())
