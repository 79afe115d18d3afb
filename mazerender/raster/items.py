"""Draws the items of a scene, each as an opaque rectangle of its own."""

from functools import lru_cache

from mazerender.geometry import Box
from mazerender.history.vocabulary import Role, Symbol
from mazerender.maze.grid import EAST
from mazerender.raster import masks
from mazerender.raster.brush import Brush
from mazerender.raster.palette import Palette, Pixels
from mazerender.raster.symbols import draw_marker
from mazerender.scene.items import Item, Marker, Plate, ProgressBar, Swatch, Text
from mazerender.scene.theme import ROLE_INKS, TINTS, Ink


class ItemPainter:
    """Remembers recent pictures: labels, figures and chips keep coming back, often in new places."""

    def __init__(self, palette: Palette) -> None:
        self._palette = palette
        self._remembered = lru_cache(256)(self.draw)

    def recall(self, item: Item) -> Pixels:
        return self._remembered(item._replace(box=Box(0, 0, item.box.width, item.box.height)))

    def draw(self, item: Item) -> Pixels:
        if isinstance(item, Text):
            return self._palette.blend_on_flat(item.ink, masks.lettering(item.text, item.font), item.paper)
        if isinstance(item, Plate) and item.text:
            brush = Brush(self.recall(item._replace(text="")).copy(), self._palette)
            brush.write(item.text, item.font, brush.box, item.ink)
            return brush.pixels
        paper = item.paper if isinstance(item, Plate) else Ink.PAGE
        brush = Brush.blank(item.box.width, item.box.height, paper, self._palette)
        match item:
            case Plate() if item.edge_width:
                brush.ringed(brush.box, item.radius, item.edge, item.edge_width, item.fill)
            case Plate():
                brush.rounded(brush.box, item.radius, item.fill)
            case Swatch():
                _draw_swatch(brush, item.subject)
            case ProgressBar():
                _draw_progress(brush, item)
        return brush.pixels


def _draw_progress(brush: Brush, bar: ProgressBar) -> None:
    height = brush.box.height
    brush.rounded(brush.box, height // 2, Ink.RULE)
    brush.rounded(brush.box._replace(right=bar.filled), height // 2, Ink.ACCENT)
    for place in bar.breaks:
        brush.fill(place - height // 2, 0, place + (height + 1) // 2, height, Ink.PAGE)


def _draw_swatch(brush: Brush, subject: Role | Symbol) -> None:
    side = brush.box.width
    body, radius = brush.box.inset(side // 12), side // 5
    match subject:
        case Symbol():
            draw_marker(brush, Marker(brush.box, subject, EAST))
        case Role.CANDIDATE:
            for dash in range(3):
                left = dash * side * 3 // 8
                brush.fill(*Box.sized(left, side * 2 // 5, side // 4, max(2, side // 5)), Ink.FRONTIER)
        case Role.QUEUED:
            brush.ringed(body, radius, Ink.FRONTIER, max(1, side // 10), Ink.FLOOR)
        case Role.PATH:
            brush.rounded(brush.box.centred(side, max(2, side // 4)), side, Ink.PATH)
        case Role.EXPLORED:
            brush.rounded(body, radius, TINTS[0])
            for left in range(body.left + radius, body.right):
                column = brush.pixels[:, left]
                column[column == TINTS[0]] = TINTS[(left - body.left) * len(TINTS) // body.width]
        case Role():
            brush.rounded(body, radius, ROLE_INKS[subject])
