"""Keeps one maze's pixels in step with its snapshot."""

import numpy as np

from mazerender.geometry import Box
from mazerender.history.snapshot import Snapshot
from mazerender.raster.palette import Palette, Pixels
from mazerender.raster.tiles import TilePainter
from mazerender.scene.cells import CellSize, MazeView
from mazerender.scene.tiles import Tile, TileMap
from mazerender.typeface.font import Font


class Atlas(dict[int, int]):
    """Each tile's place in `pictures`, by its key. A tile is drawn when it is first asked for."""

    def __init__(self, size: CellSize, number_font: Font | None, palette: Palette) -> None:
        self._painter = TilePainter(size, number_font, palette)
        self.pictures = np.empty((4, size.pitch, size.pitch), np.uint8)

    def __missing__(self, key: int) -> int:
        place = self[key] = len(self)
        if place == len(self.pictures):
            self.pictures = np.concatenate([self.pictures, np.empty_like(self.pictures)])
        self.pictures[place] = self._painter.draw(Tile.from_key(key))
        return place


class MazePainter:
    def __init__(self, view: MazeView, atlas: Atlas, pixels: Pixels) -> None:
        self._map, self._atlas = TileMap(view), atlas
        self._box, self._pitch = view.box, view.size.pitch
        shape = (self._map.rows, self._pitch, self._map.columns, self._pitch)
        self._cells = pixels[view.box.slices].reshape(shape, copy=False).swapaxes(1, 2)
        self._shown = np.full(self._map.rows * self._map.columns, -1)
        self._step: int | None = None

    def paint(self, now: Snapshot) -> Box | None:
        """Repaints the tiles that differ, and returns a box round them."""
        if now.step == self._step:
            return None
        tiles = np.arange(len(self._shown)) if self._step is None else self._map.changed(self._step, now.step)
        self._step = now.step
        if not len(tiles):
            return None
        keys = self._map.keys(now, tiles)
        differing = (keys != self._shown[tiles]).nonzero()
        tiles, keys = tiles[differing], keys[differing]
        if not len(tiles):
            return None
        self._shown[tiles] = keys
        places = list(map(self._atlas.__getitem__, keys.tolist()))
        rows, columns = np.divmod(tiles, self._map.columns)
        self._cells[rows, columns] = self._atlas.pictures.take(places, axis=0)

        (left, top, _, _), pitch = self._box, self._pitch
        columns.sort()
        return Box(
            left + columns.item(0) * pitch,
            top + rows.item(0) * pitch,
            left + (columns.item(-1) + 1) * pitch,
            top + (rows.item(-1) + 1) * pitch,
        )
