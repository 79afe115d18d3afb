"""Draws one cell, with its half of each wall and passage."""

from mazerender.geometry import Box
from mazerender.history.vocabulary import Role
from mazerender.maze.grid import DIRECTIONS, EAST, NORTH, SOUTH, Direction
from mazerender.raster import masks
from mazerender.raster.brush import Brush
from mazerender.raster.palette import Palette, Pixels
from mazerender.scene.cells import CellSize
from mazerender.scene.theme import ROLE_INKS, Ink
from mazerender.scene.tiles import Tile
from mazerender.typeface.font import Font

_LEAST_CONTRAST = 3
_DASHES = ((0.1, 0.29), (0.405, 0.595), (0.71, 0.9))  # along a wall


class TilePainter:
    def __init__(self, size: CellSize, number_font: Font | None, palette: Palette) -> None:
        self._size, self._font, self._palette = size, number_font, palette
        self._body = Box.sized(size.inset, size.inset, size.corridor, size.corridor)

    def draw(self, tile: Tile) -> Pixels:
        pitch = self._size.pitch
        brush = Brush.blank(pitch, pitch, Ink.CARD, self._palette)
        if self._size.has_wall_lines:
            self._draw_walls(brush, tile)
            self._draw_corridor(brush, tile)
        else:
            self._draw_small(brush, tile)
        return brush.pixels

    def _ink(self, role: Role, tile: Tile) -> int:
        return (tile.tint or Ink.TREE) if role is Role.EXPLORED else ROLE_INKS[role]

    def _arm(self, way: Direction, core: Box) -> Box:
        """From the middle of `core` to the tile's edge."""
        left, top, right, bottom = core
        x, y, pitch = (left + right) // 2, (top + bottom) // 2, self._size.pitch
        return Box(
            *((left, 0, right, y), (x, top, pitch, bottom), (left, y, right, pitch), (0, top, x, bottom))[way]
        )

    def _wall(self, way: Direction, thickness: int, start: int, end: int) -> Box:
        """A stretch of one side, reaching into the next tile."""
        near = (self._size.pitch if way in (EAST, SOUTH) else 0) - (thickness + 1) // 2
        if way in (NORTH, SOUTH):
            return Box(start, near, end, near + thickness)
        return Box(near, start, near + thickness, end)

    def _draw_walls(self, brush: Brush, tile: Tile) -> None:
        pitch, wall = self._size.pitch, self._size.wall
        closed = [way for way in DIRECTIONS if tile.sides[way] is Role.UNTOUCHED]
        for is_reached, ink in ((False, Ink.GRID), (True, Ink.WALL)):
            for way in closed:
                if tile.reached[2 * way] == is_reached:
                    brush.fill(*self._wall(way, wall, 0, pitch), ink)
        # A post stands at each corner, and rounds off a wall that ends there.
        post, back = masks.disc(wall), (wall + 1) // 2
        for corner, (x, y) in zip(
            (1, 3, 5, 7), ((pitch, 0), (pitch, pitch), (0, pitch), (0, 0)), strict=True
        ):
            is_reached = any(tile.reached[place % 8] for place in (corner - 1, corner, corner + 1))
            brush.stamp(post, x - back, y - back, Ink.WALL if is_reached else Ink.GRID)
        for way in DIRECTIONS:
            if tile.sides[way] is Role.CANDIDATE:
                thickness = wall + 2 * (self._size.gap // 3)
                for start, end in _DASHES:
                    brush.fill(
                        *self._wall(way, thickness, round(start * pitch), round(end * pitch)), Ink.FRONTIER
                    )

    def _draw_corridor(self, brush: Brush, tile: Tile) -> None:
        body, radius = self._body, self._size.radius

        def bed(role: Role) -> int:
            """The path is a line on a corridor like any other, so that it differs in shape too."""
            return self._ink(Role.EXPLORED if role is Role.PATH else role, tile)

        for way in DIRECTIONS:
            if tile.sides[way] >= Role.FLOOR:
                brush.fill(*self._arm(way, body), bed(tile.sides[way]))
        fill = bed(tile.role)
        if tile.role is Role.QUEUED:
            fill = Ink.FLOOR
            brush.ringed(body, radius, Ink.FRONTIER, max(2, round(body.width / 14)), fill)
        else:
            brush.rounded(body, radius, fill)
        if tile.role is Role.PATH:
            fill = Ink.PATH
            line = body.inset(round(body.width * (0.38 if self._font else 0.3)))
            for way in DIRECTIONS:
                if tile.sides[way] is Role.PATH:
                    brush.fill(*self._arm(way, line), fill)
            bead = body.inset(round(body.width * 0.07)) if self._font else line
            brush.stamp(masks.disc(bead.width), bead.left, bead.top, fill)
        if self._font and tile.number is not None:
            brush.write(str(tile.number), self._font, body, self._palette.text_on(fill))

    def _draw_small(self, brush: Brush, tile: Tile) -> None:
        """A strong colour is a corridor with a gap round it. A faint one needs lines to show its walls,
        until cells are so small that the lines would drown the path."""
        pitch, wall = self._size.pitch, self._size.wall
        ink = self._ink(tile.role, tile)
        is_faint = self._palette.contrast(ink, Ink.CARD) < _LEAST_CONTRAST
        if tile.role is Role.UNTOUCHED or not is_faint or pitch < (3 if tile.role is Role.FLOOR else 4):
            for way in DIRECTIONS:
                if tile.sides[way] >= Role.FLOOR:
                    brush.fill(*self._arm(way, self._body), self._ink(tile.sides[way], tile))
            brush.rounded(self._body, self._size.radius, ink)
        else:
            ground, line = (Ink.CARD, Ink.GRID) if tile.role is Role.FLOOR else (ink, Ink.WALL)
            brush.fill(0, 0, pitch, pitch, ground)
            brush.fill(pitch - 1, pitch - 1, pitch, pitch, line)
            for way in (EAST, SOUTH):
                if tile.sides[way] < Role.FLOOR:
                    brush.fill(*self._wall(way, 1, 0, pitch), line)
        for way in DIRECTIONS:
            if tile.sides[way] is Role.CANDIDATE:
                start = self._body.left
                brush.fill(*self._wall(way, wall, start, start + self._size.corridor), Ink.FRONTIER)
