"""Turns a moment into a scene."""

from functools import cached_property
from itertools import accumulate

from mazerender.geometry import Box, Size
from mazerender.scene.cells import MazeView, number_font
from mazerender.scene.items import Backdrop, Item, Marker, Plate, ProgressBar, Scene
from mazerender.scene.layout.page import Layout, lay_out
from mazerender.scene.markers import end_markers, step_markers
from mazerender.scene.panels.legend import legend_entries
from mazerender.scene.scale import Scale
from mazerender.scene.story import Story
from mazerender.scene.theme import Ink
from mazerender.timeline.timeline import Moment


class Director:
    """A scene depends on its moment alone, but its snapshots move on with the next one asked for."""

    def __init__(self, story: Story, size: Size) -> None:
        layouts = {
            count: lay_out(
                story, [chapter for chapter in story.chapters if len(chapter.panes) == count], size
            )
            for count in {len(chapter.panes) for chapter in story.chapters}
        }
        self._stages = [
            _Stage(story, index, layouts[len(chapter.panes)], size)
            for index, chapter in enumerate(story.chapters)
        ]

    def scene(self, moment: Moment) -> Scene:
        return self._stages[moment.chapter].scene(moment)

    def left_out(self, part: str) -> bool:
        """Whether a chapter that has a use for that part has no room for it."""
        stages = self._stages[-1:] if part == "summary" else self._stages
        return any(stage.lacks(part) for stage in stages)


class _Stage:
    """One chapter, in its layout."""

    def __init__(self, story: Story, index: int, layout: Layout, size: Size) -> None:
        self._chapter, self._layout, self._page = story.chapters[index], layout, layout.page
        self._scale, self._frame = Scale.of(size), Box(0, 0, *size)
        self._chapter_starts = [0, *accumulate(chapter.steps for chapter in story.chapters)]
        self._steps_before = self._chapter_starts[index]
        panes = self._chapter.panes
        self._snapshots = [pane.history.snapshot(0) for pane in panes]

        self._highest = max(pane.history.final.highest_number for pane in panes)
        self._number_font = None
        if "numbers" in self._page.parts:
            self._number_font = number_font(layout.cell_size, self._highest, self._scale)
        self._views = tuple(
            MazeView(pane.history, box, layout.cell_size, self._number_font)
            for pane, box in zip(panes, layout.maze_boxes, strict=True)
        )
        self._ends = [
            marker
            for pane, view in zip(panes, self._views, strict=True)
            if pane.ends
            for marker in end_markers(view, pane.ends, self._scale, self._frame)
        ]

    def lacks(self, part: str) -> bool:
        if part == "numbers":
            return self._highest >= 0 and self._number_font is None
        if part == "coordinates":
            return self._layout.coordinates is None
        return part not in self._page.parts

    def scene(self, moment: Moment) -> Scene:
        items: list[Item] = []
        markers: list[Marker] = []
        for pane, view, place, now in zip(
            self._chapter.panes, self._views, self._page.panes, self._snapshots, strict=True
        ):
            now.seek(min(moment.step, pane.history.steps))
            for panel, box in (place.closing if moment.closing else place.running).panels:
                items += panel.items(pane, now, box)
            markers += step_markers(view, now, self._frame)
        if self._page.header:
            header, box = self._page.header
            items += header.status(self._chapter, moment.step, box)
        if self._page.progress:
            items.append(self._progress(moment.step, self._page.progress))
        backdrop = self._closing_backdrop if moment.closing else self._running_backdrop
        return Scene(backdrop, self._snapshots, items, markers + self._ends)

    def _progress(self, step: int, box: Box) -> ProgressBar:
        """It counts steps, not time, so that the frames of a hold are all the same."""
        total = self._chapter_starts[-1]
        if not total:
            return ProgressBar(box, box.width, ())
        breaks = tuple(start * box.width // total for start in self._chapter_starts if 0 < start < total)
        return ProgressBar(box, (self._steps_before + step) * box.width // total, breaks)

    @cached_property
    def _running_backdrop(self) -> Backdrop:
        return self._backdrop(closing=False)

    @cached_property
    def _closing_backdrop(self) -> Backdrop:
        return self._backdrop(closing=True)

    def _backdrop(self, closing: bool) -> Backdrop:
        page, scale = self._page, self._scale
        cards = [card for place in page.panes for card in (place.closing if closing else place.running).cards]
        items: list[Item] = [
            Plate(card, scale.px(20), Ink.CARD, Ink.PAGE, Ink.RULE, scale.px(1.5)) for card in cards
        ]
        for view in self._views:
            if self._frame.contains(view.border):
                items.append(Plate(view.border, view.size.wall // 2, Ink.WALL, Ink.CARD))
            if self._layout.coordinates:
                items += self._layout.coordinates.items(view)
        if page.header:
            header, box = page.header
            items += header.title(self._chapter, box)
        if page.legend:
            legend, box = page.legend
            entries = legend_entries(self._chapter, page.parts, closing, self._layout.cell_size.pitch)
            items += legend.items(entries, box)
        return Backdrop(Ink.PAGE if cards else Ink.CARD, tuple(items), self._views)
