"""JSON, as other apps and people write it."""

import pytest

from tests.decks.helpers import cards, refused, warned


@pytest.mark.parametrize(
    "text",
    [
        '{"truth": ["Why me?"], "dare": ["Sing"]}',
        '{"data": {"verdades": [{"texto": "Why me?"}], "retos": [{"texto": "Sing"}]}}',
        '{"text": "Why me?", "kind": "truth"}\n{"Text": "Sing", "Kind": "dare"}\n',
        '[{"question": "Why me?"}, {"challenge": "Sing"}]',
        '[["text", "kind"], ["Why me?", "truth"], ["Sing", "dare"]]',
        '{"text": ["Why me?", "Sing"], "type": ["truth", "dare"]}',
        '{"a": {"text": "Why me?", "type": "truth"}, "b": {"text": "Sing", "type": "dare"}}',
        '[{"type": "truth", "items": ["Why me?"]}, {"type": "dare", "items": ["Sing"]}]',
        '// ours\n{"truth": ["Why me?",], /* next */ "dare": ["Sing"],}',
    ],
)
def test_kinds_wherever_they_are_written(text):
    assert cards(text) == ["Why me?/question", "Sing/challenge"]


@pytest.mark.parametrize(
    "text",
    [
        '{"Past": ["Why me?"], "Play": ["Sing"]}',
        '{"name": "Ours", "categories": {"Past": ["Why me?"], "Play": ["Sing"]}}',
        '[{"name": "Past", "cards": ["Why me?"]}, {"name": "Play", "cards": [{"text": "Sing"}]}]',
        '[{"q": "Why me?", "tema": {"name": "Past"}}, {"q": "Sing", "tema": {"name": "Play"}}]',
    ],
)
def test_categories_wherever_they_are_written(text):
    assert cards(text) == ["Why me?/Past", "Sing/Play"]


@pytest.mark.parametrize(
    "text",
    [
        '{"name": "Ours", "players": ["Ana María"], "questions": ["Why me?", "Sing"]}',
        '{"1": "Why me?", "2": "Sing"}',
        '{"cards": ["Why me?"], "cards": ["Sing"]}',
        f'[{{"id": {"9" * 5000}, "text": "Why me?"}}, {{"id": 1e999, "text": "Sing"}}]',
    ],
    ids=["wrapped", "numbered", "a key twice", "huge numbers"],
)
def test_no_labels_are_made_up(text):
    assert cards(text) == ["Why me?", "Sing"]


def test_items_with_no_text_get_a_warning():
    text = '["Sing", null, 3, {"text": false}]'
    assert warned(text) == [("empty_prompt", 2), ("empty_prompt", 3), ("empty_prompt", 4)]


def test_escapes_bring_in_no_control_character_or_lone_surrogate():
    assert cards(r'["a\u0000b\ud800c\r\nd\ud83d\ude18"]') == ["ab\ufffdc\nd😘"]


def test_malformed_json_names_its_line():
    error = refused('[\n"Sing",\n"Bow" "Hop"\n]')
    assert error.code == "damaged"
    assert "line 3" in str(error)
