import json

import pytest
from typer.testing import CliRunner

from sobremesa.cli import app


@pytest.fixture
def replay(tmp_path):
    """Run the command on a record, given as bytes or as JSON's values. A crash fails the test."""

    def run(record, *flags):
        file = tmp_path / "record.json"
        file.write_bytes(record if isinstance(record, bytes) else json.dumps(record).encode())
        return CliRunner().invoke(app, ["replay", str(file), *flags], catch_exceptions=False)

    return run
