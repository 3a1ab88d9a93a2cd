"""The log says what went wrong and where, and never with what: that may be somebody's words."""

import logging
import traceback
from typing import Any


def start_logging() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Discreet("%(asctime)s %(levelname)s %(message)s"))
    logging.basicConfig(handlers=[handler])


class _Discreet(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        if record.name == "asyncio":
            # The lines after the first show the task or callback, with its arguments.
            record.msg, record.args = record.getMessage().partition("\n")[0].partition("(")[0], ()
        return super().format(record)

    def formatException(self, ei: Any) -> str:  # noqa: N802
        """The frames and the kind of error, without its message."""
        kind, _, trace = ei
        frames = "".join(traceback.format_tb(trace))
        return f"Traceback (most recent call last):\n{frames}{kind.__name__}"
