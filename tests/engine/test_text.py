import pytest

from sobremesa.engine.refusals import ControlCharacter, EmptyText, LongText
from sobremesa.engine.text import checked_name, checked_text


@pytest.mark.parametrize("text", ["Ñandú", "<b>x</b>", "مرحبا", "👩‍👩‍👧", "two\nlines", "é" * 500])
def test_text_is_kept_as_typed_but_for_the_space_around_it(text):
    assert checked_text(f" {text}\n", "wish") == text


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        ("", EmptyText),
        (" \u00a0\u200b", EmptyText),
        ("\u200b\n\u200b", EmptyText),
        ("x" * 501, LongText),
        ("a\x00b", ControlCharacter),
        ("a\x1b[0m", ControlCharacter),
        ("a\ud800", ControlCharacter),
    ],
)
def test_bad_text_is_refused_by_its_name(text, refusal):
    with pytest.raises(refusal, match="The wish"):
        checked_text(text, "wish")


def test_a_name_is_one_line_of_up_to_forty_characters():
    assert checked_name("Ana\r\nMaría") == "Ana María"
    assert checked_name("x" * 40) == "x" * 40
    with pytest.raises(LongText):
        checked_name("x" * 41)
