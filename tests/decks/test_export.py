"""The CSV that we write."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sobremesa.decks import Deck, DeckPrompt, read_deck, write_csv

AWKWARD = [
    *["=1+1", "+34 600", "- Sing", "@ana", "'=x", "''-x", "'Tis true", "'", "• Sing", "1. Sing"],
    *["42", "text", "Dare", "Total", '"Hi"', 'a;"b",c', "two\nlines", "[1]", "sep=;", "# Hi"],
    *["a\n|---|\nb", "a\n```\n" + "b" * 400 + "\n```\nc"],
]


def test_each_language_has_its_own_words_and_separator():
    prompts = [DeckPrompt("=Sí", "@Risas", "challenge")]
    assert write_csv(prompts, "es").decode() == (
        '\ufefftexto;categoría;tipo\r\n"\'=Sí";"\'@Risas";"reto"\r\n'
    )
    assert write_csv(prompts, "en").decode() == (
        '\ufefftext,category,kind\r\n"\'=Sí","\'@Risas","challenge"\r\n'
    )


@pytest.mark.parametrize("lang", ["es", "en"])
@pytest.mark.parametrize("text", AWKWARD, ids=lambda text: text[:12])
def test_an_awkward_prompt_comes_back_unchanged(text, lang):
    prompts = (DeckPrompt(text),)
    assert read_deck(write_csv(prompts, lang)) == Deck(prompts)


WORDS = st.sampled_from(["text", "tipo", "reto", "Total", "3", "Why me?", "valor", "timestamp"])
TEXTS = WORDS | st.text("añ😘'\"=+-@,;|.1 \n", min_size=1, max_size=30).map(str.strip).filter(bool)
KINDS = st.sampled_from([None, "question", "challenge", "instruction"])
PROMPTS = st.builds(DeckPrompt, TEXTS, st.none() | TEXTS, KINDS)


@settings(derandomize=True, deadline=None, database=None, max_examples=200)
@given(
    st.lists(PROMPTS, min_size=1, max_size=6, unique_by=lambda prompt: tuple(prompt.text.split())),
    st.sampled_from(["es", "en"]),
)
def test_any_export_imports_unchanged(prompts, lang):
    assert read_deck(write_csv(prompts, lang)) == Deck(tuple(prompts))
