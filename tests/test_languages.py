"""Every language has the same strings, and the page uses exactly those of its own files."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from sobremesa.games.registry import GAMES
from sobremesa.languages import FOLDER, LANGUAGES, PROGRAM_LANGUAGE, Catalogue

ROOT = Path(__file__).parents[1]
WEB = ROOT / "src/sobremesa/web"
PAGES = ROOT / "src/sobremesa/page/documents.py"
FIRST = LANGUAGES[0]
FILES = ["shell", "pocket", "studio", *GAMES, *(f"{game}-box" for game in GAMES)]
PLURAL_FORM = re.compile(r"\.(zero|one|two|few|many|other)$")
FILE_IN_CODE = "|".join([*FILES, r"\$\{game\}-box"])
KEY_IN_CODE = re.compile(rf"""["`]((?:{FILE_IN_CODE})\.(?:[\w.-]|\$\{{[^}}]*\}})+)["`]""")
COMMENT = re.compile(r"^\s*(//|/?\*).*$", re.MULTILINE)
STORAGE_KEY = re.compile(r'\b(recall|remember)\(".*?"|_KEY = ".*?"')
BLANK = re.compile(r"\{[^}]*\}")
WORD = re.compile(r"[^\W\d]{2,}")
BOTH_GENDERS = re.compile(r"\w\w(?:[/·*:_](?:a|e|as|es|in|innen)\b|\((?:a|e|in)\))")
FILE_NAME = re.compile(r"\.(css|html|js|json|png|svg)$")


def flatten(key, value):
    if isinstance(value, str):
        yield key, value
        return
    for name, inner in value.items() if isinstance(value, dict) else enumerate(value):
        yield from flatten(f"{key}.{name}", inner)


def every_file(language):
    return sorted(path.stem for path in (FOLDER / language).glob("*.json"))


def strings(language, names=FILES):
    """Key to text. Languages differ in their plural forms, so these are joined under one key."""
    flat = {}
    for path in (FOLDER / language / f"{name}.json" for name in names):
        flat.update(flatten(path.stem, json.loads(path.read_text("utf-8"))))
    joined = {}
    for key, text in flat.items():
        stem = PLURAL_FORM.sub("", key)
        name = stem if f"{stem}.other" in flat else key
        joined[name] = joined.get(name, "") + text
    return joined


def keys_in_code():
    """Each key as written, with a pattern for the keys that it can stand for."""
    code = "\n".join(path.read_text("utf-8") for path in [*WEB.rglob("*.js"), PAGES])
    code = STORAGE_KEY.sub("", COMMENT.sub("", code))
    return {
        key: re.compile(r"[\w.-]+".join(map(re.escape, re.split(r"\$\{[^}]*\}", key))))
        for key in KEY_IN_CODE.findall(code)
        if not FILE_NAME.search(key)
    }


def blanks(texts):
    return {key: set(re.findall(r"\{(\w+)(?::,)?\}", text)) for key, text in texts.items()}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_has_the_same_files_strings_and_blanks_as_the_first(language):
    names = every_file(language)
    assert names == every_file(FIRST)
    assert blanks(strings(language, names)) == blanks(strings(FIRST, names))


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_string_is_empty(language):
    texts = strings(language, every_file(language))
    assert [key for key, text in texts.items() if not text.strip()] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_sentence_is_left_as_it_is_in_another_language(language):
    """A word or two may be the same by right, as "Menu" is."""
    names = [name for name in every_file(language) if name != "grammar"]
    own = strings(language, names)
    sentences = [key for key, text in own.items() if len(WORD.findall(BLANK.sub("", text))) > 3]
    assert len(sentences) > len(own) / 2
    for other in {FIRST, PROGRAM_LANGUAGE} - {language}:
        theirs = strings(other, names)
        assert [key for key in sentences if own[key] == theirs.get(key)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_gender_is_dodged_with_a_sign(language):
    texts = strings(language, every_file(language))
    assert [key for key, text in texts.items() if BOTH_GENDERS.search(text)] == []


@pytest.mark.skipif(not shutil.which("node"), reason="Node has the page's rules.")
@pytest.mark.parametrize("language", LANGUAGES)
def test_python_counts_and_lists_as_the_page_does(language):
    counts, lists = [*range(130), 1000], [["Ana", "Leo", "Sol"][:size] for size in range(4)]
    script = f"""console.log(JSON.stringify([
        {counts}.map((count) => new Intl.PluralRules("{language}").select(count)),
        {lists}.map((names) => new Intl.ListFormat("{language}").format(names))]))"""
    forms, joined = json.loads(subprocess.check_output(["node", "-e", script]))
    say = Catalogue(language)
    assert [say.plural_form(count) for count in counts] == forms
    # The project's English has no comma before "and", but that of `Intl` has.
    assert [say.list_of(names) for names in lists] == [it.replace(", and", " and") for it in joined]


def test_every_key_in_the_code_has_a_string():
    known = strings(FIRST)
    missing = [key for key, fits in keys_in_code().items() if not any(map(fits.fullmatch, known))]
    assert missing == []


def test_every_string_is_used():
    patterns = keys_in_code().values()
    assert [key for key in strings(FIRST) if not any(p.fullmatch(key) for p in patterns)] == []


def test_the_page_names_no_language():
    tags = "|".join(LANGUAGES)
    named = re.compile(rf"""["'`]({tags})["'`]|\w\.({tags})\b|[{{,] ({tags}):""")
    sources = [path for path in WEB.rglob("*.*") if path.suffix not in (".png", ".svg")]
    assert [path.name for path in sources if named.search(path.read_text("utf-8"))] == []


def test_every_refusal_in_the_protocol_has_words():
    protocol = (ROOT / "docs/protocol.md").read_text("utf-8")
    errors = protocol.split("### Errors")[1].split("\n## ")[0]
    first_cells = re.findall(r"^\| (`.*?) \|", errors, flags=re.MULTILINE)
    codes = re.findall(r"`(\w+)`", " ".join(first_cells))
    assert "not_now" in codes
    codes.remove("impossible_board")  # It always comes with words, which the page shows.
    assert [code for code in codes if f"shell.refusal.{code}" not in strings(FIRST)] == []
