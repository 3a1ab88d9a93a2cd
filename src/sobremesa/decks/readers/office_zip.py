"""The ZIP file of a workbook or a Word document, measured before any of its XML is parsed."""

import io
import re
import zipfile
from typing import Literal

from sobremesa.decks.limits import MAX_ELEMENTS, MAX_UNPACKED_BYTES
from sobremesa.decks.messages import refusal
from sobremesa.decks.readers.unsupported import other_zip

Format = Literal["xlsx", "docx", "ods"]

_MAIN_PARTS: dict[Format, re.Pattern[str]] = {
    "xlsx": re.compile(r"xl/workbook\d*\.xml"),
    "docx": re.compile(r"word/document\d*\.xml"),
    "ods": re.compile(r"content\.xml"),
}
_MAX_PARTS = 1_000
_MAX_INDEX_ELEMENTS = 5_000  # openpyxl builds a slow object for each
# Styles above all are slow to load, and the part that openpyxl most often rejects.
_NEEDLESS = re.compile(r"docProps/|customXml/|xl/(styles|theme|calcChain|pivot|comments|external)")
_BULK = re.compile(r"xl/(worksheets/[^/]+|sharedStrings\d*)\.xml", re.I)


def unpack(data: bytes, filename: str) -> tuple[Format, dict[str, bytes]]:
    """What it is, and its parts. Those that hold no text are left empty."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = archive.infolist()
        if sum(member.file_size for member in members) > MAX_UNPACKED_BYTES:
            raise refusal("too_large.unpacked")
        names = archive.namelist()
        found = next(
            (it for it, main in _MAIN_PARTS.items() if any(map(main.fullmatch, names))), None
        )
        if not found:
            raise other_zip(names, filename)
        if len(members) > _MAX_PARTS:
            raise refusal("too_large.cells")
        parts = {
            name: _read(archive, member) if name.endswith((".xml", ".rels")) else b""
            for name, member in zip(names, members, strict=True)
            if found != "xlsx" or not _NEEDLESS.match(name)
        }
    if any(b"<!DOCTYPE" in part.replace(b"\0", b"") for part in parts.values()):
        raise refusal("damaged.entities")
    elements = {name: part.count(b"<") - part.count(b"</") for name, part in parts.items()}
    index = sum(count for name, count in elements.items() if not _BULK.fullmatch(name))
    attributes = sum(part.count(b"=") for part in parts.values())
    if sum(elements.values()) > MAX_ELEMENTS or attributes > 3 * MAX_ELEMENTS:
        raise refusal("too_large.cells")
    if found == "xlsx" and index > _MAX_INDEX_ELEMENTS:
        raise refusal("too_large.cells")
    return found, parts


def _read(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    # A member may lie about its size. Only these two methods stop unpacking where they are told.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise refusal("damaged.workbook")
    with archive.open(member) as stream:
        return stream.read(member.file_size)


def repack(parts: dict[str, bytes]) -> io.BytesIO:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return _Metered(packed.getvalue())


class _Metered(io.BytesIO):
    """Stops a workbook whose many sheets all point at one large part."""

    def __init__(self, data: bytes) -> None:
        super().__init__(data)
        self._allowance = 2 * len(data) + 2**17  # a sheet is read for its size, then its cells

    def read(self, size: int | None = -1, /) -> bytes:
        chunk = super().read(size)
        self._allowance -= len(chunk)
        if self._allowance < 0:
            raise refusal("too_large.cells")
        return chunk
