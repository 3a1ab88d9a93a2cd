"""Pyodide and the wheels: which ones, and getting them with the machine's own npm and pip."""

import hashlib
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

_PYTHON = "3.14"
_PLATFORM = "pyemscripten_2026_0_wasm32"
# PyYAML has no wheel for a browser. The Python in its wheel for Linux works without the C.
_LINUX = "manylinux2014_x86_64"
_SECONDS_FOR_A_DOWNLOAD = 600


class NoRuntime(Exception):
    """The message gives the cause and the cure, for a person at a terminal."""


class Package(NamedTuple):
    name: str
    version: str
    file: str
    sha256: str


def _wheel(name: str, version: str, tags: str, sha256: str) -> Package:
    return Package(name, version, f"{name.replace('-', '_')}-{version}-{tags}.whl", sha256)


PYODIDE = Package(
    "pyodide",
    "314.0.8",
    "pyodide-314.0.8.tgz",
    "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb",
)
MSGSPEC = _wheel(
    "msgspec",
    "0.23.0",
    f"cp314-cp314-{_PLATFORM}",
    "1836f50ad87e7c56600b648a1b75c3bbcce62835cb1f489435fc5fee8d068831",
)
DECK_READERS = (
    _wheel(
        "chardet",
        "7.7.0",
        "py3-none-any",
        "11cf9b719ea3675a2a7d8a3071bbe4d7ea24b26bfe39a51588d515ddd05cacad",
    ),
    _wheel(
        "openpyxl",
        "3.1.5",
        "py2.py3-none-any",
        "5282c12b107bffeef825f4617dc029afaf41d0ea60823bbb665ef3079dc79de2",
    ),
    _wheel(
        "et-xmlfile",
        "2.0.0",
        "py3-none-any",
        "7a91720bc756843502c3b7504c77b8fe44217c85c537d85037f0f536151b2caa",
    ),
    _wheel(
        "defusedxml",
        "0.7.1",
        "py2.py3-none-any",
        "a352e7e428770286cc899e2542b6cdaedb2b4953ff269a210103ec58f6198a61",
    ),
    _wheel(
        "json5",
        "0.17.3",
        "py3-none-any",
        "2c8b22a893c35cd6a3c5ccbf1dd1c7d02c25dc1b5897fea658f9bf08c2e05f9a",
    ),
    _wheel(
        "markdown-it-py",
        "4.4.0",
        "py3-none-any",
        "54aabf22be5c222fb6267aa11bed4c616658c7cee1ba0dc9bd87a1e3258395ad",
    ),
    _wheel(
        "mdurl",
        "0.1.2",
        "py3-none-any",
        "84008a41e51615a49fc9966191ff91509e3c40b939176e643fd50a5c2196b8f8",
    ),
    _wheel(
        "xlrd",
        "2.0.2",
        "py2.py3-none-any",
        "ea762c3d29f4cca48d82df517b6d89fbce4db3107f9d78713e48cd321d5c9aa9",
    ),
    _wheel(
        "olefile",
        "0.47",
        "py2.py3-none-any",
        "543c7da2a7adadf21214938bb79c83ea12b473a4b6ee4ad4bf854e7715e13d1f",
    ),
    _wheel(
        "pyyaml",
        "6.0.5",
        f"cp314-cp314-{_LINUX}.manylinux_2_17_x86_64.manylinux_2_28_x86_64",
        "33a42822785818bfb7622680a044ac602ff6552c4fd42b126d6ffeee0829e041",
    ),
)
PACKAGES = (PYODIDE, MSGSPEC, *DECK_READERS)


def is_in(cache: Path) -> bool:
    try:
        return all(_is_intact(package, cache) for package in PACKAGES)
    except OSError:
        return False


def read(package: Package, cache: Path) -> bytes:
    if not _is_intact(package, cache):
        raise NoRuntime(f"{cache / package.file} is missing or damaged. Run `sobremesa site`.")
    return (cache / package.file).read_bytes()


def fetch(cache: Path, report: Callable[[str], None]) -> None:
    """Download whatever the cache lacks, or holds damaged."""
    try:
        cache.mkdir(parents=True, exist_ok=True)
        missing = [package for package in PACKAGES if not _is_intact(package, cache)]
        for number, package in enumerate(missing, 1):
            report(f"Downloading {package.name} {package.version} ({number} of {len(missing)})")
            with tempfile.TemporaryDirectory(dir=cache) as folder:
                _download(package, Path(folder))
                Path(folder, package.file).replace(cache / package.file)
    except OSError as error:
        raise NoRuntime(
            f"Cannot keep downloads in {cache}: {error.strerror}. Name another folder with --cache."
        ) from error


def _download(package: Package, folder: Path) -> None:
    tool, command = ("npm", _npm(package)) if package is PYODIDE else ("pip", _pip(package))
    try:
        done = subprocess.run(
            [*command, str(folder.resolve())],
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=_SECONDS_FOR_A_DOWNLOAD,
            check=False,
        )
        complaint = done.stderr.strip() if done.returncode else None
    except subprocess.TimeoutExpired:
        complaint = f"It took more than {_SECONDS_FOR_A_DOWNLOAD} s."
    if complaint is not None:
        raise NoRuntime(
            f"{tool} could not download {package.name} {package.version}. This needs a network "
            f"the first time: check the connection, and the registry that {tool} is set to use. "
            f"{tool} said:\n{complaint[-1000:]}"
        )
    if not _is_intact(package, folder):
        raise NoRuntime(
            f"What {tool} downloaded is not the {package.file} that Sobremesa was tested with, so "
            f"it was thrown away. Try again, or set {tool} to use another registry."
        )


def _npm(package: Package) -> list[str]:
    if not (npm := shutil.which("npm")):
        raise NoRuntime("Downloading Pyodide needs npm. Install Node.js, which brings it.")
    return [npm, "pack", f"{package.name}@{package.version}", "--pack-destination"]


def _pip(package: Package) -> list[str]:
    # pipx and uv leave pip out of a program's own environment.
    if find_spec("pip"):
        pip = [sys.executable, "-m", "pip"]
    elif found := shutil.which("pip3") or shutil.which("pip"):
        pip = [found]
    else:
        raise NoRuntime(f"Downloading {package.name} needs pip. Install it, and put it on PATH.")
    platform = _LINUX if _LINUX in package.file else _PLATFORM
    for_the_browser = ["--only-binary=:all:", "--platform", platform, "--python-version", _PYTHON]
    wanted = f"{package.name}=={package.version}"
    return [*pip, "download", "--no-deps", *for_the_browser, wanted, "--dest"]


def _is_intact(package: Package, folder: Path) -> bool:
    file = folder / package.file
    return file.is_file() and hashlib.sha256(file.read_bytes()).hexdigest() == package.sha256
