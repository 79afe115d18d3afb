"""Compares a scene with the one that it shows, and repaints what differs."""

from functools import cache, partial

import numpy as np

from mazerender.geometry import Box, Size, enclose
from mazerender.raster.brush import Brush
from mazerender.raster.items import ItemPainter
from mazerender.raster.maze import Atlas, MazePainter
from mazerender.raster.palette import Palette, Pixels
from mazerender.raster.symbols import draw_marker
from mazerender.scene.items import Backdrop, Item, Marker, Scene


class Canvas:
    """The same scene gives the same pixels, whatever was shown before."""

    def __init__(self, size: Size, palette: Palette) -> None:
        self.pixels = np.zeros((size.height, size.width), np.uint8)
        self._brush = Brush(self.pixels, palette)
        self._atlas = cache(partial(Atlas, palette=palette))
        self._painter = ItemPainter(palette)
        self._backdrop: Backdrop | None = None
        self._backdrop_pixels = self.pixels
        self._mazes: list[MazePainter] = []
        self._items: set[Item] = set()
        self._markers: list[Marker] = []
        self._under_markers: list[Pixels] = []

    def show(self, scene: Scene) -> Box | None:
        """Returns a box round all that changed."""
        damage = []
        if scene.backdrop is not self._backdrop:
            self._start_afresh(scene.backdrop)
            damage.append(self._brush.box)
        self._lift_markers()
        for maze, now in zip(self._mazes, scene.snapshots, strict=True):
            if box := maze.paint(now):
                damage.append(box)
        if scene.items or self._items:
            damage += self._replace_items(set(scene.items))
        if scene.markers or self._markers:
            damage += self._place_markers(scene.markers)
        return enclose(damage) if damage else None

    def _start_afresh(self, backdrop: Backdrop) -> None:
        self.pixels[:] = backdrop.paper
        for item in backdrop.items:
            self.pixels[item.box.slices] = self._painter.draw(item)
        self._backdrop, self._backdrop_pixels = backdrop, self.pixels.copy()
        self._mazes = [
            MazePainter(view, self._atlas(view.size, view.number_font), self.pixels)
            for view in backdrop.mazes
        ]
        self._items, self._markers, self._under_markers = set(), [], []

    def _replace_items(self, items: set[Item]) -> list[Box]:
        gone, new = self._items - items, items - self._items
        for item in gone:
            self.pixels[item.box.slices] = self._backdrop_pixels[item.box.slices]
        for item in new:
            self.pixels[item.box.slices] = self._painter.recall(item)
        self._items = items
        return [item.box for item in (*gone, *new)]

    def _lift_markers(self) -> None:
        for marker in reversed(self._markers):
            self.pixels[marker.box.slices] = self._under_markers.pop()

    def _place_markers(self, markers: list[Marker]) -> list[Box]:
        for marker in markers:
            self._under_markers.append(self.pixels[marker.box.slices].copy())
            draw_marker(self._brush, marker)
        moved = set(markers).symmetric_difference(self._markers)
        self._markers = markers
        return [marker.box for marker in moved]
