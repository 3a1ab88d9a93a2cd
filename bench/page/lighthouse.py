"""Lighthouse's mobile run, on a first visit."""

import json
import os
import subprocess
from pathlib import Path

from tests.browser.support.chromium import FLAGS

CATEGORIES = ("performance", "accessibility", "best-practices")
_PROGRAM = Path(__file__).with_name("node_modules") / ".bin" / "lighthouse"


def audit(url: str, chromium: str) -> dict[str, float]:
    """The scores out of 100, the largest paint in ms, the KB, and how quick the machine was."""
    flags = ["--headless", *(flag for flag in FLAGS if " " not in flag)]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        flags.append("--no-sandbox")
    options = ["--quiet", "--output=json", "--no-enable-error-reporting"]
    options += [f"--only-categories={','.join(CATEGORIES)}", f"--chrome-flags={' '.join(flags)}"]
    environment = os.environ | {"CHROME_PATH": chromium}
    report = json.loads(subprocess.check_output([_PROGRAM, url, *options], env=environment))
    if keep := os.environ.get("SOBREMESA_REPORTS"):
        Path(keep, f"{report['fetchTime']}.json").write_text(json.dumps(report))
    figures = {name: 100 * report["categories"][name]["score"] for name in CATEGORIES}
    paint, weight = (
        report["audits"][it] for it in ("largest-contentful-paint", "total-byte-weight")
    )
    figures |= {"paint": paint["numericValue"], "weight": weight["numericValue"] / 1024}
    return figures | {"machine": report["environment"]["benchmarkIndex"]}
