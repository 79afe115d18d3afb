"""Places the symbols that stand over a maze: S, T, and the marks of the last step."""

from mazerender.geometry import Box
from mazerender.history.snapshot import Snapshot
from mazerender.history.vocabulary import Symbol
from mazerender.maze.grid import NOWHERE, Cell
from mazerender.scene.cells import MARKERS_FROM, MazeView
from mazerender.scene.items import Marker
from mazerender.scene.scale import SMALLEST_TEXT, Scale
from mazerender.typeface.font import Font

_HEADINGS = ((0, -1), (1, 0), (0, 1), (-1, 0))
_SHARES = {Symbol.DOT: 0.5, Symbol.CROSS: 0.66, Symbol.ARROW: 0.46}  # of a cell's pitch


def _square(centre: tuple[int, int], side: int, frame: Box) -> Box:
    """Round a centre given in half pixels, and moved into the frame if need be."""
    side = min(side, frame.width, frame.height)
    left = min(max((centre[0] - side) // 2, 0), frame.right - side)
    top = min(max((centre[1] - side) // 2, 0), frame.bottom - side)
    return Box.sized(left, top, side, side)


def _even_with_corridor(view: MazeView, side: float) -> int:
    """A side that centres exactly in a cell."""
    return round(side) + (round(side) + view.size.corridor) % 2


def end_markers(view: MazeView, ends: tuple[Cell, Cell], scale: Scale, frame: Box) -> list[Marker]:
    """S and T stay readable however small the cells are."""
    least = min(scale.px(34), max(view.box.width, view.box.height) / 6)
    markers = []
    for cell, symbol, letter, share, lean in (
        (ends[1], Symbol.TARGET, "T", 1.0, 1),
        (ends[0], Symbol.START, "S", 0.78, -1),
    ):
        across = max(view.size.pitch * 0.88, least, 5)
        x, y = view.centre(cell)
        if ends[0] == ends[1]:
            across *= 0.68
            x += round(lean * across * 0.66)
        font = Font(round(across * 0.46), bold=True)
        box = _square((x, y), _even_with_corridor(view, across * share), frame)
        markers.append(Marker(box, symbol, NOWHERE, letter if font.size >= SMALLEST_TEXT else "", font))
    return markers


def step_markers(view: MazeView, now: Snapshot, frame: Box) -> list[Marker]:
    size = view.size
    if size.pitch < MARKERS_FROM or now.is_finished:
        return []
    action, cell, way = view.history.action(now.step)
    markers = []
    for symbol, anchor in action.marks:
        x, y = view.centre(cell)
        reach = anchor.value * size.pitch
        centre = x + _HEADINGS[way][0] * reach, y + _HEADINGS[way][1] * reach
        if symbol is not Symbol.CURRENT:
            side = _even_with_corridor(view, size.pitch * _SHARES[symbol])
            markers.append(Marker(_square(centre, side, frame), symbol, way))
            continue
        marker = Marker(_square(centre, size.corridor + 2 * size.gap, frame), symbol)
        if view.number_font:
            number = now.number(view.history.grid.neighbour(cell, way) if reach else cell)
            marker = marker._replace(text="" if number is None else str(number), font=view.number_font)
        markers.append(marker)
    return markers
