"""Bytes to text, in whichever encoding the file was saved."""

import re
from codecs import BOM_UTF8

import chardet

from sobremesa.decks.limits import MAX_DECK_BYTES
from sobremesa.decks.messages import refusal

_UNICODE = [f"utf-{name}" for name in ("8", "16", "16le", "16be", "32", "32le", "32be")]
_LEGACY = ["cp1252", "mac_roman", "cp850"]  # Excel's three kinds of CSV
# Spanish letters and typographic punctuation, as UTF-8 spells them.
_UTF8 = re.compile(rb"\xc3[\xa1\xa9\xad\xb1\xb3\xba]|\xc2\xbf|\xe2\x80[\x93-\xa6]")
_SAMPLE = 2**16
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")


def decode(data: bytes) -> str:
    """The file's text, with line feeds for line ends."""
    text = _text(data.removeprefix(BOM_UTF8))
    text = text.rstrip("\0\x1a")  # padding, and the end-of-file mark of DOS
    sample = text[:_SAMPLE]
    if len(_CONTROL.findall(sample)) > 4 + len(sample) // 25:
        raise refusal("not_a_deck.binary")
    text = text.replace("\ufeff", "").replace("\0", "")
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _text(data: bytes) -> str:
    # chardet takes a lone carriage return for a sign of Mac Roman.
    sample = data.replace(b"\r", b"\n")
    found = chardet.detect(sample, max_bytes=MAX_DECK_BYTES, include_encodings=_UNICODE + _LEGACY)
    encoding = found["encoding"]
    if encoding and (encoding.lower().startswith("utf") or not _UTF8.search(data)):
        return data.decode(encoding, "replace")
    # No one encoding fits, as when a Windows program has added lines to a file in UTF-8.
    strays = bytes(range(128, 256)).decode(encoding or "cp1252", "replace")
    return data.decode("utf-8", "surrogateescape").translate(dict(enumerate(strays, 0xDC80)))
