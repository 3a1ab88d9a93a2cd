"""Built and installed, Sobremesa runs away from its checkout, with its page and its content."""

import re
import subprocess
import sys
from pathlib import Path

from tests.support.server import Server
from tests.support.wire import Api, begin_race

CHECKOUT = Path(__file__).parents[2]


def files_under(folder):
    every = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder) for path in every if "__pycache__" not in path.parts}


async def test_the_wheel_serves_the_page_and_deals_a_race(tmp_path, monkeypatch):
    built, installed = tmp_path / "built", tmp_path / "installed"
    python = [sys.executable, "-m"]
    subprocess.run([*python, "build", "--no-isolation", "--outdir", built, CHECKOUT], check=True)
    [wheel] = built.glob("*.whl")
    only_it = ["--quiet", "--no-deps", "--no-index", "--target", installed]
    subprocess.run([*python, "pip", "install", *only_it, wheel], check=True)
    assert files_under(installed / "sobremesa") == files_under(CHECKOUT / "src" / "sobremesa")

    monkeypatch.setenv("PYTHONPATH", str(installed))
    where = [sys.executable, "-c", "import sobremesa; print(sobremesa.__file__)"]
    assert subprocess.check_output(where, text=True).startswith(str(installed))
    with Server(tmp_path / "data", program=[installed / "bin" / "sobremesa"]) as server:
        async with Api(server.url) as api:
            page = (await api.call("GET", "/")).data.decode()
            script = re.search(r'<script[^>]* src="([^"]+)"', page)[1]
            assert (await api.call("GET", f"/{script}")).content_type == "text/javascript"
            phones = await api.table("race")
            await begin_race(phones)
            assert [set(card["text"]) for card in phones[0].view["hand"]] == [{"es", "en"}] * 4
