"""The readers of decks, under Pyodide."""

import json
from pathlib import Path

import pytest

from sobremesa.tables.api.jobs import deck_as_json
from tests.browser.pocket.playing import READY_OFFLINE, wait_for

SAMPLES = Path(__file__).parents[2] / "decks/samples"
# In the worker, as if its page had asked.
READ = """(bytes) => new Promise((resolve) => {
  self.postMessage = ({ id, text }) => id === -1 && resolve(JSON.parse(text));
  const body = new Blob([new Uint8Array(bytes)]);
  const data = { type: "request", id: -1, method: "POST", path: "decks", body };
  dispatchEvent(new MessageEvent("message", { data }));
})"""


@pytest.mark.thorough
def test_it_reads_each_sample_as_a_server_does_and_has_a_cure_for_word(device, files):
    page = device.open()
    wait_for(page, READY_OFFLINE)
    files.stop()
    samples = [it for it in SAMPLES.rglob("*.*") if it.stem not in ("expected", ".gitattributes")]
    assert {".yaml", ".xls", ".ods", ".js", ".docx"} <= {sample.suffix for sample in samples}
    for data, sample in [*((it.read_bytes(), it) for it in samples), (b"# A\n- *Sing*", SAMPLES)]:
        answer = page.workers[-1].evaluate(READ, list(data))
        if sample.suffix == ".docx":
            assert "paste them as text" in answer["message"]
        else:
            assert answer == json.loads(deck_as_json(data, "")), sample.name
