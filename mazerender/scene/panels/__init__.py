"""The words and figures round the mazes.

A panel is made for a width, and measures itself against the longest thing that it will ever
show, so that nothing moves or is cut off later. It raises NoRoom if that doesn't fit.
"""

from typing import Protocol

from mazerender.geometry import Box
from mazerender.history.snapshot import Snapshot
from mazerender.scene.items import Item
from mazerender.scene.story import Pane
from mazerender.typeface.font import Font


class NoRoom(Exception):
    pass


class PanePanel(Protocol):
    """One panel serves every pane, so that they line up."""

    @property
    def height(self) -> int: ...

    def items(self, pane: Pane, now: Snapshot, box: Box) -> list[Item]: ...


def lines_needed(texts: list[str], font: Font, width: int, most: int) -> int:
    count = 0
    for text in texts:
        lines = font.wrap(text, width)
        if lines is None or len(lines) > most:
            raise NoRoom
        count = max(count, len(lines))
    return count
