"""Files that are no deck, told by their bytes so that the refusal can name them."""

import re
from collections.abc import Collection

from sobremesa.decks.messages import refusal
from sobremesa.decks.model import DeckError

_PICTURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....(WEBP|AVI )|II\*\0|MM\0\*|BM....\0{4}|\0...ftyp", re.S
)
_ARCHIVE = (b"\x1f\x8b", b"Rar!\x1a", b"7z\xbc\xaf", b"\xfd7zXZ")
_DOCUMENTS = {
    "PDF": re.compile(r"\s*%PDF-"),
    "RTF": re.compile(r"\s*\{\\rtf"),
    "HTML": re.compile(r"\s*<(!doctype html|html|head|meta|body|table)\b", re.I),
    "XML": re.compile(r"\s*<(\?xml|svg)\b"),
}


def is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def refuse_other_files(data: bytes) -> None:
    if _PICTURE.match(data):
        raise refusal("not_a_deck.picture")
    if data.startswith(_ARCHIVE):
        raise refusal("not_a_deck.archive")
    refuse_documents(data[:256].decode("latin-1"))


def refuse_documents(text: str) -> None:
    for name, opening in _DOCUMENTS.items():
        if opening.match(text):
            raise refusal("not_a_deck.document", format=name)


def other_zip(names: Collection[str], filename: str) -> DeckError:
    """The refusal for a ZIP file that is neither a workbook nor a Word document."""
    if "ppt/presentation.xml" in names:
        return refusal("not_a_deck.document", format="PowerPoint (.pptx)")
    if "xl/workbook.bin" in names:
        return refusal("not_a_deck.spreadsheet", format=".xlsb")
    if any(name.startswith("collection.anki") for name in names):
        return refusal("not_a_deck.anki")
    # Apple's documents look like its spreadsheets, but for the name.
    if filename.lower().endswith(".pages"):
        return refusal("not_a_deck.document", format=".pages")
    if any(name.endswith((".iwa", "Index.zip")) for name in names):
        return refusal("not_a_deck.spreadsheet", format="Numbers")
    return refusal("not_a_deck.archive")
