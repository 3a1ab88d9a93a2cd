"""Finding the programs that some tests need. `make test` installs them."""

import pytest

from scripts.programs import locate


def required(name):
    return locate(name) or pytest.skip(f"{name} is not installed; `make test` installs it")
