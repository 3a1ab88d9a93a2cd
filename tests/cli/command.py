import subprocess
import sys


def run(*arguments):
    command = [sys.executable, "-m", "sobremesa", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
