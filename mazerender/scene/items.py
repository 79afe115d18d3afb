"""The values that a scene is made of."""

from typing import NamedTuple

from mazerender.geometry import Box
from mazerender.history.snapshot import Snapshot
from mazerender.history.vocabulary import Role, Symbol
from mazerender.maze.grid import NOWHERE, Direction
from mazerender.scene.cells import MazeView
from mazerender.scene.theme import Ink
from mazerender.typeface.font import Font


class Text(NamedTuple):
    box: Box
    text: str
    font: Font
    ink: Ink
    paper: Ink


def text_at(left: int, top: int, text: str, font: Font, ink: Ink, paper: Ink = Ink.CARD) -> Text:
    return Text(Box.sized(left, top, font.width(text), font.line_height), text, font, ink, paper)


def paragraph(box: Box, text: str, font: Font, ink: Ink, paper: Ink = Ink.CARD) -> list[Item]:
    """Wrapped to the box's width, from its top. The text is known to fit."""
    lines = font.wrap(text, box.width)
    assert lines is not None
    return [
        text_at(box.left, box.top + row * font.line_height, line, font, ink, paper)
        for row, line in enumerate(lines)
    ]


class Plate(NamedTuple):
    """A rounded rectangle, with a line of text in its middle if it has one."""

    box: Box
    radius: int
    fill: Ink
    paper: Ink
    edge: Ink = Ink.RULE
    edge_width: int = 0
    text: str = ""
    font: Font = Font(0)
    ink: Ink = Ink.TEXT


class Swatch(NamedTuple):
    """A role or a symbol, as the legend shows it."""

    box: Box
    subject: Role | Symbol


class ProgressBar(NamedTuple):
    box: Box
    filled: int  # pixels
    breaks: tuple[int, ...]  # where chapters meet


type Item = Text | Plate | Swatch | ProgressBar


class Marker(NamedTuple):
    """A symbol over a maze."""

    box: Box
    symbol: Symbol
    direction: Direction = NOWHERE
    text: str = ""
    font: Font = Font(0)


class Backdrop(NamedTuple):
    """What stays the same for a whole chapter, or for the last hold. Items are painted in order."""

    paper: Ink
    items: tuple[Item, ...]
    mazes: tuple[MazeView, ...]


class Scene(NamedTuple):
    backdrop: Backdrop
    snapshots: list[Snapshot]  # one for each maze
    items: list[Item]  # these never overlap each other or a maze
    markers: list[Marker]
