"""Mulberry32. Any change here changes every released maze."""

from collections.abc import Iterator
from itertools import chain, count

import numpy as np

MAX_SEED = 2**32 - 1
_INCREMENT = 0x6D2B79F5
_BLOCK = 2048


def mulberry32(seed: int) -> Iterator[int]:
    """The generator's 32-bit outputs. Its state is a plain counter, so a block is mixed at once."""

    def block(first: int) -> list[int]:
        state = np.arange(first, first + _BLOCK, dtype=np.uint32) * np.uint32(_INCREMENT) + np.uint32(seed)
        mixed = (state ^ state >> 15) * (state | 1)
        mixed ^= mixed + (mixed ^ mixed >> 7) * (mixed | 61)
        outputs: list[int] = (mixed ^ mixed >> 14).tolist()
        return outputs

    return chain.from_iterable(map(block, count(1, _BLOCK)))


class Random:
    def __init__(self, seed: int) -> None:
        self._outputs = mulberry32(seed)

    def below(self, limit: int) -> int:
        """Uses one draw, even when there is no choice."""
        return next(self._outputs) * limit >> 32

    def shuffled[T](self, items: list[T]) -> list[T]:
        """Fisher–Yates from the top, in place."""
        for last in range(len(items) - 1, 0, -1):
            pick = self.below(last + 1)
            items[last], items[pick] = items[pick], items[last]
        return items
