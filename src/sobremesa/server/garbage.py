"""When to look for garbage in cycles.

Python looks whenever objects have piled up, which with thousands of sockets stops every table for a
tenth of a second or more. Play leaves almost none, so the server looks only when memory has grown.
"""

import asyncio
import gc
import sys
from collections.abc import Callable

_SECONDS_BETWEEN_LOOKS = 1
_GROWTH_WHILE_BUSY = 2.0
_GROWTH_WHILE_EMPTY = 1.02


async def collect_seldom(is_empty: Callable[[], bool]) -> None:
    gc.disable()
    try:
        least = sys.getallocatedblocks()
        while True:
            await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
            blocks = sys.getallocatedblocks()
            allowed = _GROWTH_WHILE_EMPTY if is_empty() else _GROWTH_WHILE_BUSY
            if blocks >= least * allowed:
                gc.collect()
                least = sys.getallocatedblocks()
            least = min(least, blocks)
    finally:
        gc.enable()
