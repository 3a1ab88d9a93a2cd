"""The command line, run as a person would."""

import subprocess
import sys


def sobremesa(*arguments):
    command = [sys.executable, "-m", "sobremesa", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120, check=False)


def output_of(*arguments):
    ran = sobremesa(*arguments)
    assert (ran.returncode, ran.stderr) == (0, "")
    return ran.stdout


def failure_of(*arguments):
    ran = sobremesa(*arguments)
    assert ran.returncode == 1
    assert ran.stderr.startswith("sobremesa: ")
    assert "Traceback" not in ran.stderr
    return ran.stderr


def refusal_to_serve(folder, *flags):
    return failure_of("serve", "--host", "127.0.0.1", "--port", 0, "--data", folder, *flags)
