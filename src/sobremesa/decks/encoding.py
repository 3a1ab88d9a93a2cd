"""Bytes to text, in whichever encoding the file was saved."""

import codecs
import re

from sobremesa.decks.messages import refusal

_SAMPLE = 2**16
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16's, which it starts with
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_WIDE = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")
_LEGACY = ("cp1252", "mac_roman", "cp850")  # Excel's three kinds of CSV; a tie goes to the first
# Characters outside ASCII, in the places where Spanish or English puts them.
_PLAUSIBLE = re.compile(
    r"[áéíóúüñ](?![A-Z])|(?<![a-z])[ÁÉÍÓÚÑ]|(?<!\w)[¿¡“‘«•]|[”»…€](?!\w)"
    r"|’(?=(?:s|t|d|m|ll|re|ve)?\b)|(?<=s)’(?= )|(?<= )[–—]|(?<=\w\w)—(?=\w{3}|I|a )|(?<=\d)[–ºª]"
    r"|\xa0(?=\s)"
)
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")


def decode(data: bytes) -> str:
    """The file's text, with line feeds for line ends."""
    wide = next((name for mark, name in _MARKS if data.startswith(mark)), None) or _wide(data)
    text = data.decode(wide, "replace") if wide else _decode_narrow(data)
    text = text.rstrip("\0\x1a")  # padding, and the end-of-file mark of DOS
    sample = text[:_SAMPLE]
    if len(_CONTROL.findall(sample)) > 4 + len(sample) // 25:
        raise refusal("not_a_deck.binary")
    text = text.replace("\ufeff", "").replace("\0", "")
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _wide(data: bytes) -> str | None:
    """UTF-16 or UTF-32 with no mark: the one that turns the zero bytes into Latin letters."""
    sample = data[:1024]
    if sample.count(0) * 4 < len(sample):
        return None
    for name in _WIDE:
        text = sample.decode(name, "replace")
        if sum("\t" <= char <= "\xff" for char in text) * 3 > len(text) * 2:
            return name
    return None


def _decode_narrow(data: bytes) -> str:
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return data.decode()
    except UnicodeDecodeError:
        pass
    sample = data[:_SAMPLE]
    legacy = max(_LEGACY, key=lambda name: len(_PLAUSIBLE.findall(sample.decode(name, "replace"))))
    if not re.search(rb"\xc3[\xa1\xa9\xad\xb1\xb3\xba]|\xc2\xbf|\xe2\x80[\x93-\xa6]", data):
        return data.decode(legacy, "replace")
    # UTF-8 to which another program has added lines in its own encoding.
    strays = {0xDC00 + byte: bytes([byte]).decode(legacy, "replace") for byte in range(128, 256)}
    return data.decode("utf-8", "surrogateescape").translate(strays)
