"""Cards and questions in one language.

A race stores each built-in prompt in two languages. The others are found by the prompt's id.
"""

from typing import TypeVar

from msgspec.structs import replace

from sobremesa.games.race.cards import Card, Question
from sobremesa.games.race.state import Chapter
from sobremesa.games.race.view import View
from sobremesa.languages import strings

Worded = TypeVar("Worded", bound=Card | Question)


def in_language(worded: Worded, language: str) -> Worded:
    """People's own text stays as it is."""
    if "und" in worded.text:
        return worded
    prompts = strings(language, "race-prompts")
    text = worded.text.get(language) or prompts.get(f"race-prompts.{worded.prompt}")
    return replace(worded, text={language: text}) if text else worded


def story_in(story: tuple[Chapter, ...], language: str) -> tuple[Chapter, ...]:
    return tuple(
        [
            replace(
                chapter,
                card=in_language(chapter.card, language),
                question=chapter.question and in_language(chapter.question, language),
            )
            for chapter in story
        ]
    )


def view_in(view: View, language: str) -> View:
    story = story_in(view.story, language)
    asked = view.question and story[-1].question
    return replace(
        view,
        question=asked.text if asked else view.question,
        hand=tuple([in_language(card, language) for card in view.hand]),
        pile=tuple([in_language(card, language) for card in view.pile]),
        story=story,
    )
