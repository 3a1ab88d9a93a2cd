"""The web page's own pictures, colours and words, read from its files so that none is copied."""

from pathlib import Path

WEB = Path(__file__).parents[2] / "web"
