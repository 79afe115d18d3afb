"""Tries the ways to set out the panes, and keeps the one with the largest mazes."""

import math
from collections.abc import Iterator, Sequence
from collections.abc import Set as AbstractSet
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from mazerender.geometry import Box
from mazerender.maze.grid import Grid
from mazerender.scene.cells import WALL_LINES_FROM
from mazerender.scene.layout.column import Arrangement, Column
from mazerender.scene.panels import NoRoom
from mazerender.scene.scale import Scale
from mazerender.scene.story import Chapter

LARGEST_PITCH = 190  # at 1080p, unless the maze has the frame to itself
_PADDING, _GAP = 26, 24
_LEAST_ROOM = 16  # pixels, each way, for a maze in a card
_SIDES = (
    (680, 1.02),
    (600, 0.98),
    (520, 0.92),
    (440, 0.85),
    (360, 0.75),
)  # widths of a column, and their merits


class PaneLayout(NamedTuple):
    maze_room: Box
    running: Arrangement
    closing: Arrangement


def pitch_in(grid: Grid, room: Box, scale: Scale) -> float:
    """Before rounding to whole pixels."""
    return min(room.width / grid.width, room.height / grid.height, scale.px(LARGEST_PITCH))


def _slots(area: Box, count: int, columns: int, gap: int, height: int | None = None) -> list[Box]:
    """Equal boxes, centred as a whole and in a last row that isn't full."""
    rows = math.ceil(count / columns)
    width = (area.width - gap * (columns - 1)) // columns
    height = height or (area.height - gap * (rows - 1)) // rows
    whole = area.centred(area.width, rows * (height + gap) - gap)
    slots = []
    for index in range(count):
        row, column = divmod(index, columns)
        line = whole.centred(min(columns, count - row * columns) * (width + gap) - gap, whole.height)
        slots.append(
            Box.sized(line.left + column * (width + gap), whole.top + row * (height + gap), width, height)
        )
    return slots


def bare_panes(grid: Grid, count: int, area: Box) -> list[PaneLayout]:
    gap, nothing = min(area.width, area.height) // 40, Arrangement([], [])
    options = [_slots(area, count, columns, gap) for columns in range(count, 0, -1)]
    slots = max(options, key=lambda each: min(each[0].width / grid.width, each[0].height / grid.height))
    return [PaneLayout(slot, nothing, nothing) for slot in slots]


def best_panes(
    chapters: Sequence[Chapter], parts: AbstractSet[str], area: Box, scale: Scale, text_scale: Scale
) -> list[PaneLayout]:
    """For chapters with the same number of panes. Raises NoRoom if the panels fit no way at all."""
    arranger = _Arranger(chapters, parts, area, scale, text_scale)
    if not (options := list(arranger.options())):
        raise NoRoom
    return max(options, key=lambda option: option[0])[1]


class _Arranger:
    def __init__(
        self, chapters: Sequence[Chapter], parts: AbstractSet[str], area: Box, scale: Scale, text_scale: Scale
    ) -> None:
        self._grid, self._count = chapters[0].panes[0].history.grid, len(chapters[0].panes)
        self._area, self._scale, self._text_scale = area, scale, text_scale
        self._padding, self._gap = text_scale.px(_PADDING), scale.px(_GAP)
        self._column = partial(Column, chapters, parts, text_scale)

    def options(self) -> Iterator[tuple[float, list[PaneLayout]]]:
        """Each way that fits, rated by the size of its mazes and the comfort of its panels."""
        for columns in range(self._count, 0, -1):
            fullness = self._count / (columns * math.ceil(self._count / columns))
            ways = [(merit, partial(self._below, columns, low)) for low, merit in ((False, 1), (True, 0.94))]
            ways += [
                (merit, partial(self._beside, columns, self._text_scale.px(width))) for width, merit in _SIDES
            ]
            if self._count == 1:
                ways.append((1.01, partial(self._over_own_cards)))
            for merit, way in ways:
                with suppress(NoRoom):
                    panes = way()
                    room = panes[0].maze_room
                    if min(room.width, room.height) >= _LEAST_ROOM:
                        yield pitch_in(self._grid, room, self._scale) * fullness**0.5 * merit, panes

    def _maze_room(self, inside: Box) -> Box:
        """A maze of tiny cells may use half of the padding, where a pixel more to a cell is a large gain."""
        return (
            inside.inset(-self._padding // 2)
            if pitch_in(self._grid, inside, self._scale) < WALL_LINES_FROM
            else inside
        )

    def _below(self, columns: int, low: bool) -> list[PaneLayout]:
        inside = _slots(self._area, self._count, columns, self._gap)[0].inset(self._padding)
        column = self._column(inside.width, low=low)
        above = column.heading.height + column.gap if column.heading else 0
        below = column.height(with_heading=False)
        below += column.gap if below else 0
        # A card is no taller than its maze needs, with some air.
        wanted = math.ceil(pitch_in(self._grid, inside, self._scale) * self._grid.height) + self._scale.px(60)
        height = min(inside.height, above + wanted + below) + 2 * self._padding
        if height <= above + below + 2 * self._padding:
            raise NoRoom

        panes = []
        for card in _slots(self._area, self._count, columns, self._gap, height):
            inside = card.inset(self._padding)
            heading = column.stack([column.heading] if column.heading else [], inside)
            rest = inside._replace(top=inside.bottom - below + 2 * column.gap)
            room = inside._replace(top=inside.top + above, bottom=inside.bottom - below)
            running, closing = (
                Arrangement([card], heading + column.in_one_card(rest, False, closing))
                for closing in (False, True)
            )
            panes.append(PaneLayout(room if above else self._maze_room(room), running, closing))
        return panes

    def _beside(self, columns: int, width: int) -> list[PaneLayout]:
        if self._count == 1:
            side = self._area._replace(left=self._area.right - width)
            return self._in_own_cards(self._area._replace(right=side.left - self._gap), side)
        column = self._column(width - 2 * self._padding)
        height = column.height(with_heading=True) - column.gap
        panes = []
        for card in _slots(self._area, self._count, columns, self._gap):
            inside = card.inset(self._padding)
            if not 0 < height <= inside.height:
                raise NoRoom
            side = inside._replace(left=inside.right - width + 2 * self._padding)
            side = side.centred(side.width, height)
            running, closing = (
                Arrangement([card], column.in_one_card(side, True, closing)) for closing in (False, True)
            )
            panes.append(
                PaneLayout(
                    self._maze_room(inside._replace(right=side.left - self._padding)), running, closing
                )
            )
        return panes

    def _in_own_cards(self, maze_card: Box, side: Box) -> list[PaneLayout]:
        """A lone pane, with a card for each of its panels."""
        padding = self._text_scale.px(32)
        for worklist_rows in (3, 2, 1):
            column = self._column(side.width - 2 * padding, worklist_rows)
            if 0 < column.height_in_own_cards(padding, self._gap) <= side.height:
                running, closing = (
                    column.in_own_cards(side, padding, self._gap, closing) for closing in (False, True)
                )
                running.cards.append(maze_card)
                closing.cards.append(maze_card)
                return [PaneLayout(self._maze_room(maze_card.inset(self._padding)), running, closing)]
        raise NoRoom

    def _over_own_cards(self) -> list[PaneLayout]:
        """For a tall frame, where the maze leaves height to spare."""
        area = self._area
        pitch = pitch_in(self._grid, area, self._scale)
        height = max(
            math.ceil(pitch * self._grid.height) + 2 * self._padding, area.height - self._scale.px(840)
        )
        card = area._replace(bottom=area.top + height)
        return self._in_own_cards(card, area._replace(top=card.bottom + self._gap))
