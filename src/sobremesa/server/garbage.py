"""When to look for garbage in cycles.

Python looks whenever objects have piled up, which with thousands of sockets stops every table for
up to a second. Play leaves almost none, so the server looks only when its memory has grown by more
than its sockets explain, or when nobody is there to notice.
"""

import asyncio
import gc
import sys
from collections.abc import Callable

_SECONDS_BETWEEN_LOOKS = 1
_BLOCKS_FOR_A_SOCKET = 400
_GROWTH_WHILE_BUSY = 2.0
_GROWTH_WHILE_EMPTY = 1.02


async def collect_seldom(count_sockets: Callable[[], int]) -> None:
    gc.disable()
    try:
        least = sys.getallocatedblocks()
        while True:
            await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
            blocks, sockets = sys.getallocatedblocks(), count_sockets()
            if is_time_to_collect(blocks, least, sockets):
                gc.collect()
                least = sys.getallocatedblocks()
            least = min(least, blocks)
    finally:
        gc.enable()


def is_time_to_collect(blocks: int, least: int, sockets: int) -> bool:
    """`least` is the fewest blocks of memory that have been in use since the last collection."""
    growth = _GROWTH_WHILE_BUSY if sockets else _GROWTH_WHILE_EMPTY
    return blocks >= growth * max(least, sockets * _BLOCKS_FOR_A_SOCKET)
