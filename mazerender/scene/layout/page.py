"""Lays out the page, and decides what to leave out when not everything fits."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from mazerender.geometry import Box, Size
from mazerender.maze.grid import Grid
from mazerender.scene.cells import CellSize, fit_cells
from mazerender.scene.layout.panes import LARGEST_PITCH, PaneLayout, bare_panes, best_panes, pitch_in
from mazerender.scene.panels import NoRoom
from mazerender.scene.panels.coordinates import Coordinates
from mazerender.scene.panels.header import Header
from mazerender.scene.panels.legend import Legend, legends_to_fit
from mazerender.scene.scale import SHRINKING, Scale
from mazerender.scene.story import PANELS, Chapter, Story

# Parts go in this order until the mazes are large enough. "reason" is the action's second line,
# and "heading" is a pane's own title.
_LEFT_OUT_IN_TURN = (
    "worklist",
    "reason",
    "legend",
    "counters",
    "action",
    "summary",
    "title",
    "heading",
    "progress",
)
_INSIDE_MAZE = {"numbers", "coordinates"}
# The least size of a maze, as a share of what it would have with the frame to itself.
_SHARE, _SHARE_TO_KEEP_EXTRAS = 0.38, 0.5


class Page(NamedTuple):
    parts: frozenset[str]  # those that found room
    panes: list[PaneLayout]
    header: tuple[Header, Box] | None = None
    legend: tuple[Legend, Box] | None = None
    progress: Box | None = None


class Layout(NamedTuple):
    page: Page
    cell_size: CellSize
    maze_boxes: list[Box]
    coordinates: Coordinates | None


def lay_out(story: Story, chapters: Sequence[Chapter], size: Size) -> Layout:
    """One layout for chapters with the same number of panes, so that their mazes stay put."""
    scale, grid = Scale.of(size), chapters[0].panes[0].history.grid
    page = _best_page(story, chapters, size)
    largest = math.inf if page.parts <= _INSIDE_MAZE else scale.px(LARGEST_PITCH)
    cell_size, coordinates = _fit_maze(grid, page, scale, largest, insisted=story.show is not None)
    boxes = []
    for pane in page.panes:
        room = pane.maze_room
        if coordinates:
            room = room._replace(left=room.left + coordinates.width, top=room.top + coordinates.height)
        boxes.append(room.centred(cell_size.span(grid.width), cell_size.span(grid.height)))
    return Layout(page, cell_size, boxes, coordinates)


def _fit_maze(
    grid: Grid, page: Page, scale: Scale, largest: float, insisted: bool
) -> tuple[CellSize, Coordinates | None]:
    room = page.panes[0].maze_room
    alone = fit_cells(grid, max(1, room.width), max(1, room.height), scale, largest)
    for shrink in SHRINKING if "coordinates" in page.parts else ():
        labels = Coordinates(grid, scale, shrink)
        if labels.width < room.width and labels.height < room.height:
            size = fit_cells(grid, room.width - labels.width, room.height - labels.height, scale, largest)
            if labels.fits(size) and (insisted or size.pitch >= 0.85 * alone.pitch):
                return size, labels
    return alone, None


def _best_page(story: Story, chapters: Sequence[Chapter], size: Size) -> Page:
    scale, grid, count = Scale.of(size), chapters[0].panes[0].history.grid, len(chapters[0].panes)
    wanted = set(PANELS if story.show is None else story.show)
    if "action" in wanted:
        wanted.add("reason")
    if "title" in wanted and (count > 1 or story.title is not None):
        wanted.add("heading")
    if story.title == "":
        wanted.discard("title")
    if chapters[-1] is not story.chapters[-1]:
        wanted.discard("summary")

    bare = bare_panes(grid, count, Box(0, 0, *size))
    for parts, shrink, share in _attempts(wanted, insisted=story.show is not None):
        with suppress(NoRoom):
            page = _page(story, chapters, parts, size, shrink)
            if pitch_in(grid, page.panes[0].maze_room, scale) >= share * pitch_in(
                grid, bare[0].maze_room, scale
            ):
                return page
    return Page(frozenset(wanted & _INSIDE_MAZE), bare)


def _attempts(wanted: set[str], insisted: bool) -> Iterator[tuple[set[str], float, float]]:
    """Parts, how far to shrink their text, and the share that the mazes must keep; from the richest down."""
    parts = set(wanted)
    for part in _LEFT_OUT_IN_TURN:
        if part == "worklist" and part in parts and not insisted:
            yield set(parts), 1, _SHARE_TO_KEEP_EXTRAS  # not worth smaller text
        elif part in parts:
            yield from ((set(parts), shrink, _SHARE) for shrink in SHRINKING)
        parts.discard(part)


def _page(story: Story, chapters: Sequence[Chapter], parts: set[str], size: Size, shrink: float) -> Page:
    scale = Scale.of(size)
    text_scale = scale.shrunk(shrink)
    area = Box(scale.px(56), scale.px(36), size.width - scale.px(56), size.height - scale.px(32))
    header = legend = progress = None
    if "title" in parts:
        with suppress(NoRoom):
            title = Header(story, chapters, scale, area.width)
            header = title, area._replace(bottom=area.top + title.height)
            area = area._replace(top=area.top + title.height + scale.px(18))
    if "progress" in parts:
        progress = area._replace(top=area.bottom - scale.px(8))
        area = area._replace(bottom=progress.top - scale.px(20))

    lists = legends_to_fit(chapters, parts)
    with suppress(NoRoom):
        key = Legend(lists, text_scale, area.width)
        legend = key, area._replace(top=area.bottom - key.height)
        area = area._replace(bottom=area.bottom - key.height - scale.px(20))

    lost = {
        name for name, is_lost in (("title", not header), ("legend", any(lists) and not legend)) if is_lost
    }
    return Page(
        frozenset(parts - lost),
        best_panes(chapters, parts, area, scale, text_scale),
        header,
        legend,
        progress,
    )
