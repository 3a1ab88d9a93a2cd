"""The Python that the browser runs. The same sources always give the same bytes."""

import io
import lzma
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
    r"(_pydatetime|_pyio|_pyrepl|bdb|cProfile|configparser|ctypes|dbm|difflib|doctest|ftplib"
    r"|http/server|imaplib|mailbox|modulefinder|multiprocessing|optparse|pdb|pickletools|plistlib"
    r"|poplib|profile|pstats|pydoc|smtplib|socketserver|sqlite3|tarfile|trace|unittest|wave"
    r"|wsgiref|xmlrpc)[/.]"
)
_UNUSED_IN_A_WHEEL = re.compile(r"linux-gnu\.so$|\.(html|pyi)$|/RECORD$|^olefile/(doc/|olefile2)")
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
    return {name: pyodide[name] for name in _PYODIDE_FILES} | {
        "pyodide-lock.json": json.encode(lock),
        "python_stdlib.zip": _zipped(
            each for each in library if not _UNUSED_IN_THE_STANDARD_LIBRARY.match(each[0])
        ),
        "msgspec.zip.xz": _packed(_from_wheels([runtime.MSGSPEC], cache)),
        "readers.zip.xz": _packed(_from_wheels(runtime.DECK_READERS, cache)),
    }


def own_code() -> bytes:
    package = files("sobremesa")
    found = [each for name in _OWN_FOLDERS for each in _walk(package / name, f"sobremesa/{name}")]
    return _packed([("sobremesa/__init__.py", (package / "__init__.py").read_bytes()), *found])


def _from_wheels(wheels: Iterable[runtime.Package], cache: Path) -> Iterator[tuple[str, bytes]]:
    for wheel in wheels:
        entries = _unzipped(runtime.read(wheel, cache))
        yield from (each for each in entries if not _UNUSED_IN_A_WHEEL.search(each[0]))


def _walk(folder: Traversable, path: str) -> Iterator[tuple[str, bytes]]:
    for entry in folder.iterdir():
        if entry.is_file():
            yield f"{path}/{entry.name}", entry.read_bytes()
        elif entry.name not in _UNUSED_OWN_FOLDERS:
            yield from _walk(entry, f"{path}/{entry.name}")


def _unzipped(data: bytes) -> list[tuple[str, bytes]]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return [(name, archive.read(name)) for name in archive.namelist()]


def _packed(entries: Iterable[tuple[str, bytes]]) -> bytes:
    """Compressed as a whole, which is about a quarter smaller than file by file."""
    return lzma.compress(_zipped(entries, zipfile.ZIP_STORED))


def _zipped(entries: Iterable[tuple[str, bytes]], method: int = zipfile.ZIP_DEFLATED) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in sorted(entries):
            archive.writestr(zipfile.ZipInfo(name), content, method)
    return data.getvalue()
