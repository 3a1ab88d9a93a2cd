"""Kinds and column names, in each language and wherever they are written."""

import pytest

from tests.decks.helpers import cards, warned, workbook

BOTH = ["Why me?/question", "Sing a song./challenge"]


@pytest.mark.parametrize(
    "names",
    [
        "Verdades,Retos picantes",
        "Soft truths,Hot dares",
        "Perguntas,Desafios",
        "Vérité,Action",
        "Wahrheit,Pflicht",
        "Verità,Obbligo",
        "Question,Forfeit",
    ],
)
def test_two_columns_of_prompts(names):
    text = f"{names}\nWhy me?,Sing a song."
    assert (cards(text), warned(text)) == (BOTH, [])


@pytest.mark.parametrize("name", ["Truth", "Preguntas"])
def test_a_column_of_sentences_with_an_unknown_name_is_read_beside_a_list_of_one_kind(name):
    text = f"{name},Locuras\nWhy me?,Sing a song."
    assert cards(text) == ["Why me?/question", "Sing a song."]


@pytest.mark.parametrize(
    "text",
    [
        "Question,Answer\nWhy me?,It was your laugh.",
        "text,Why we ask\nWhy me?,It opens people up.",
        "Question,Instructions\nWhy me?,Take your time.",
        '[{"text": "Why me?", "followups": ["And then what?"]}]',
        '[{"text": "Why me?", "more": {"deeper": "And then what?"}}]',
    ],
)
def test_no_column_of_sentences_is_left_out_in_silence(text):
    assert (cards(text), warned(text)) == (["Why me?"], [("skipped_column", 1)])


def test_no_list_of_sentences_is_left_out_in_silence():
    text = '{"cards": ["Why me?"], "notes": {"later": ["And then what?"]}}'
    assert (cards(text), warned(text)) == (["Why me?"], [("skipped_part", None)])


@pytest.mark.parametrize(
    ("names", "truth", "dare"),
    [
        ("Pergunta;Assunto;Tipo", "verdade", "desafio"),
        ("Texte;Catégorie;Type", "Vérité", "Action"),
        ("Frage;Kategorie;Art", "Wahrheit", "Pflicht"),
        ("Testo;Argomento;Tipo", "domanda", "sfida"),
        ("Question;Question topic;Question type", "truth", "dare"),
        ("text;topic;kind", "Deep truth", "Spicy dare"),
    ],
)
def test_names_in_other_languages(names, truth, dare):
    text = f"{names}\nWhy me?;Us;{truth}\nSing a song.;Us;{dare}"
    assert (cards(text), warned(text)) == (["Why me?/Us/question", "Sing a song./Us/challenge"], [])


@pytest.mark.parametrize(
    "text",
    [
        "id,text\n1,Truth: Why me?\n2,Dare: Sing a song.",
        '[{"text": "[Truth] Why me?"}, {"text": "[Dare] Sing a song."}]',
        "Vérité : Why me?\nAction : Sing a song.",
        "1. **Truth:** Why me?\n2. **Dare:** Sing a song.",
        "Pregunta 1: Why me?\nReto 2 - Sing a song.",
    ],
)
def test_a_kind_before_each_prompt(text):
    assert cards(text) == BOTH


@pytest.mark.parametrize(
    "file",
    [
        "Verdades suaves\n- Why me?\n- And you?\nRetos suaves\n- Sing a song.",
        "Verdades suaves:\nWhy me?\nAnd you?\n\nRetos suaves:\nSing a song.",
        "- Verdades suaves\n  - Why me?\n  - And you?\n- Retos suaves\n  - Sing a song.",
        '{"Verdades suaves": ["Why me?", "And you?"], "Retos suaves": ["Sing a song."]}',
        "Why me?;Verdades suaves\nAnd you?;Verdades suaves\nSing a song.;Retos suaves",
        workbook(
            **{"Verdades suaves": [["Why me?"], ["And you?"]], "Retos suaves": [["Sing a song."]]}
        ),
    ],
    ids=range(6),
)
def test_a_category_that_names_a_kind_gives_both(file):
    truths = [f"{text}/Verdades suaves/question" for text in ("Why me?", "And you?")]
    assert cards(file) == [*truths, "Sing a song./Retos suaves/challenge"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("text,category\nWhy me?,Action films", ["Why me?/Action films"]),
        ("text,category\nWhy me?,Truth or dare", ["Why me?/Truth or dare"]),
        ("text,category,kind\nDare: A,Hot dares,\nDare: B,,", ["Dare: A/Hot dares", "Dare: B"]),
        ("Question: who knows?\nSing.\nBow.", ["Question: who knows?", "Sing.", "Bow."]),
        ("Bow.\nAsk three questions\nSing to me.", ["Bow.", "Ask three questions", "Sing to me."]),
    ],
)
def test_no_kind_is_made_up(text, expected):
    assert cards(text) == expected
