"""The Python that the browser runs. The same sources always give the same bytes."""

import io
import re
import tarfile
import zipfile
from collections.abc import Iterable, Iterator
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path

from msgspec import json

from sobremesa.pocket.site import runtime

_PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
_UNUSED_IN_THE_STANDARD_LIBRARY = re.compile(
    r"(_pyrepl|bdb|cProfile|ctypes|dbm|difflib|doctest|ftplib|imaplib|mailbox|multiprocessing"
    r"|optparse|pdb|pickletools|plistlib|poplib|profile|pstats|pydoc|smtplib|socketserver|sqlite3"
    r"|tarfile|trace|unittest|wave|wsgiref|xmlrpc)[/.]"
)
_UNUSED_IN_A_WHEEL = re.compile(r"\.so$|^olefile/doc/")
_OWN_FOLDERS = ("decks", "engine", "games", "languages", "pocket", "tables")
_UNUSED_OWN_FOLDERS = ("__pycache__", "sheet", "simulation", "site")


def runtime_files(cache: Path) -> dict[str, bytes]:
    """All that comes from other projects, which seldom changes."""
    with tarfile.open(fileobj=io.BytesIO(runtime.read(runtime.PYODIDE, cache))) as archive:
        pyodide = {
            Path(member.name).name: file.read()
            for member in archive
            if (file := archive.extractfile(member))
        }
    library = _unzipped(pyodide["python_stdlib.zip"])
    # With no packages listed, Pyodide has nothing that it could download.
    lock = json.decode(pyodide["pyodide-lock.json"]) | {"packages": {}}
    readers = (_unzipped(runtime.read(wheel, cache)) for wheel in runtime.DECK_READERS)
    return {name: pyodide[name] for name in _PYODIDE_FILES} | {
        "pyodide-lock.json": json.encode(lock),
        "python_stdlib.zip": _zipped(
            each for each in library if not _UNUSED_IN_THE_STANDARD_LIBRARY.match(each[0])
        ),
        "msgspec.zip": runtime.read(runtime.MSGSPEC, cache),
        "readers.zip": _zipped(
            each for wheel in readers for each in wheel if not _UNUSED_IN_A_WHEEL.search(each[0])
        ),
    }


def own_code() -> bytes:
    package = files("sobremesa")
    found = [each for name in _OWN_FOLDERS for each in _walk(package / name, f"sobremesa/{name}")]
    return _zipped([("sobremesa/__init__.py", (package / "__init__.py").read_bytes()), *found])


def _walk(folder: Traversable, path: str) -> Iterator[tuple[str, bytes]]:
    for entry in folder.iterdir():
        if entry.is_file():
            yield f"{path}/{entry.name}", entry.read_bytes()
        elif entry.name not in _UNUSED_OWN_FOLDERS:
            yield from _walk(entry, f"{path}/{entry.name}")


def _unzipped(data: bytes) -> list[tuple[str, bytes]]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return [(name, archive.read(name)) for name in archive.namelist()]


def _zipped(entries: Iterable[tuple[str, bytes]]) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in sorted(entries):
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return data.getvalue()
