"""Each seat reads the cards in its own language, and is sent no other."""

import pytest

from sobremesa.languages import LANGUAGES, Catalogue
from tests.support.wire import Phone, begin_race, caught_up, race_step, race_until


class Reader(Phone):
    def __init__(self, api, code, token, lang):
        super().__init__(api, code, token)
        self.greeting = {"lang": lang}


def worded(value):
    """Every card and question in a message."""
    if isinstance(value, dict) and "prompt" in value:
        yield value
    elif isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from worded(inner)


def assert_all_in(message, *languages):
    cards = list(worded(message))
    assert cards
    for card in cards:
        key = f"race-prompts.{card['prompt']}"
        assert card["text"] == {language: Catalogue(language)(key) for language in languages}


async def race_in(api, *languages):
    code = await api.create("race", goal=20)
    phones = [await api.join(code, kind=Reader, lang=language) for language in languages]
    await caught_up(phones)
    await begin_race(phones)
    return phones


async def test_two_seats_read_a_whole_race_and_its_replay_in_their_own_languages(api):
    languages = LANGUAGES[-2:]
    phones = await race_in(api, *languages)
    while phones[0].view["phase"] != "over":
        await race_step(phones)
        for phone, language in zip(phones, languages, strict=True):
            if phone.view["question"]:
                assert phone.view["question"] == phone.view["story"][-1]["question"]["text"]
                assert list(phone.view["question"]) == [language]
    for phone, language in zip(phones, languages, strict=True):
        assert_all_in(phone.heard, language)
        assert_all_in((await phone.call("GET", f"/replay?lang={language}")).data, language)


@pytest.mark.parametrize("named", [None, "tlh"])
async def test_with_no_language_that_we_have_a_card_has_spanish_and_english(api, named):
    phones = await race_in(api, named, named)
    assert_all_in(phones[0].heard, "es", "en")


async def test_a_change_of_language_brings_the_story_and_the_view_at_once(api):
    phones = await race_in(api, "es", "es")
    await race_until(phones, "card")
    await race_until(phones, "hand")
    ana, seq = phones[0], phones[0].seq
    ana.heard.clear()
    await ana.send({"type": "language", "lang": LANGUAGES[-1]})
    await ana.until(lambda: len(ana.heard) == 3)
    assert [message["type"] for message in ana.heard] == ["welcome", "view", "notes"]
    for message in ana.heard[:2]:
        assert_all_in(message, LANGUAGES[-1])
    assert ana.seq == seq
