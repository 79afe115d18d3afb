"""Draws the items of a scene, each as an opaque rectangle of its own."""

from mazerender.geometry import Box
from mazerender.history.vocabulary import Role, Symbol
from mazerender.maze.grid import EAST
from mazerender.raster import masks
from mazerender.raster.brush import Brush
from mazerender.raster.palette import Palette, Pixels
from mazerender.raster.symbols import draw_marker
from mazerender.scene.items import Item, Marker, Plate, ProgressBar, Swatch, Text
from mazerender.scene.theme import ROLE_INKS, TINTS, Ink
from mazerender.typeface.font import Font


def draw_item(item: Item, palette: Palette) -> Pixels:
    paper = item.paper if isinstance(item, Text | Plate) else Ink.PAGE
    brush = Brush.blank(item.box.width, item.box.height, paper, palette)
    match item:
        case Text():
            brush.stamp(masks.lettering(item.text, item.font), 0, 0, item.ink)
        case Plate():
            if item.edge_width:
                brush.ringed(brush.box, item.radius, item.edge, item.edge_width, item.fill)
            else:
                brush.rounded(brush.box, item.radius, item.fill)
            if item.text:
                brush.write(item.text, item.font, brush.box, item.ink)
        case Swatch():
            _draw_swatch(brush, item.subject)
        case ProgressBar():
            height = brush.box.height
            brush.rounded(brush.box, height // 2, Ink.RULE)
            brush.rounded(brush.box._replace(right=item.filled), height // 2, Ink.ACCENT)
            for place in item.breaks:
                brush.fill(place - height // 2, 0, place + (height + 1) // 2, height, Ink.PAGE)
    return brush.pixels


def _draw_swatch(brush: Brush, subject: Role | Symbol) -> None:
    side = brush.box.width
    body, radius = brush.box.inset(side // 12), side // 5
    match subject:
        case Symbol.START | Symbol.TARGET:
            letter = subject.name[0] if side >= 18 else ""
            draw_marker(brush, Marker(brush.box, subject, text=letter, font=Font(side // 2, bold=True)))
        case Symbol():
            draw_marker(brush, Marker(body if subject is Symbol.DOT else brush.box, subject, EAST))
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
