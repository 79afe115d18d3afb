"""A pane's panels, stacked."""

from collections.abc import Sequence
from collections.abc import Set as AbstractSet
from typing import NamedTuple

from mazerender.geometry import Box, enclose
from mazerender.scene.panels import PanePanel
from mazerender.scene.panels.action import ActionPanel
from mazerender.scene.panels.figures import CounterPanel, SummaryPanel
from mazerender.scene.panels.heading import HeadingPanel
from mazerender.scene.panels.worklist import WorklistPanel
from mazerender.scene.scale import Scale
from mazerender.scene.story import Chapter


class Placed(NamedTuple):
    panel: PanePanel
    box: Box


class Arrangement(NamedTuple):
    cards: list[Box]
    panels: list[Placed]


class Column:
    """Heading, action, counters and worklist. At the close, the summary takes the place of the last two."""

    def __init__(
        self,
        chapters: Sequence[Chapter],
        parts: AbstractSet[str],
        scale: Scale,
        width: int,
        worklist_rows: int = 0,
        low: bool = False,
    ) -> None:
        panes = [pane for chapter in chapters for pane in chapter.panes]
        algorithms = [pane.history.algorithm for pane in panes]
        self.gap = scale.px(14)
        self.heading = HeadingPanel(chapters, scale, width) if "heading" in parts else None
        self.action = ActionPanel(panes, scale, width, "reason" in parts, low) if "action" in parts else None
        self.figures: list[PanePanel] = []
        if "counters" in parts and any(algorithm.counters for algorithm in algorithms):
            self.figures.append(CounterPanel(panes, scale, width, low))
        if "worklist" in parts and any(algorithm.worklist for algorithm in algorithms):
            self.figures.append(WorklistPanel(panes, scale, width, worklist_rows))
        self.summary = SummaryPanel(chapters[-1].panes, scale, width, low) if "summary" in parts else None

    def _stacked_height(self, panels: Sequence[PanePanel | None]) -> int:
        return sum(panel.height + self.gap for panel in panels if panel)

    def words(self, with_heading: bool) -> list[PanePanel]:
        return [panel for panel in (self.heading if with_heading else None, self.action) if panel]

    def height(self, with_heading: bool) -> int:
        """With the gap that goes above it."""
        figures = max(self._stacked_height(each) for each in (self.figures, [self.summary]))
        return self._stacked_height(self.words(with_heading)) + figures

    def stack(self, panels: Sequence[PanePanel], box: Box) -> list[Placed]:
        placed, top = [], box.top
        for panel in panels:
            placed.append(Placed(panel, box._replace(top=top, bottom=top + panel.height)))
            top += panel.height + self.gap
        return placed

    def in_one_card(self, box: Box, with_heading: bool, closing: bool) -> list[Placed]:
        words = self.words(with_heading)
        rest = box._replace(top=box.top + self._stacked_height(words))
        if closing and self.summary:
            return [*self.stack(words, box), Placed(self.summary, rest)]
        spare = rest.height + self.gap - self._stacked_height(self.figures)
        return self.stack(words, box) + self.stack(self.figures, rest._replace(top=rest.top + spare * 2 // 3))

    def _card_heights(self, padding: int, gap: int) -> list[int]:
        """For the words, if any, and then for each of the figures; each with the gap after it."""
        around = 2 * padding + gap
        figures = [panel.height + around for panel in self.figures]
        if self.summary and (missing := self.summary.height + around - sum(figures)) > 0:
            figures = [*figures[:-1], sum(figures[-1:]) + missing]
        words = self.words(with_heading=True)
        return [self._stacked_height(words) - self.gap + around] * bool(words) + figures

    def height_in_own_cards(self, padding: int, gap: int) -> int:
        return sum(self._card_heights(padding, gap)) - gap

    def in_own_cards(self, box: Box, padding: int, gap: int, closing: bool) -> Arrangement:
        """The cards share out the spare height."""
        heights = self._card_heights(padding, gap)
        spare = box.height + gap - sum(heights)
        cards, top = [], box.top
        for index, height in enumerate(heights):
            height += (spare + index) // len(heights)
            cards.append(box._replace(top=top, bottom=top + height - gap))
            top += height

        words = self.words(with_heading=True)
        groups = [words] * bool(words) + [[panel] for panel in self.figures]
        placed = []
        if closing and self.summary:
            groups = groups[: bool(words)]
            cards[len(groups) :] = [enclose(cards[len(groups) :])]
            placed.append(Placed(self.summary, cards[-1].inset(padding)))
        else:
            del cards[len(groups) :]  # one may have been kept for the summary alone
        for group, card in zip(groups, cards, strict=False):
            inside = card.inset(padding)
            placed += self.stack(group, inside.centred(inside.width, self._stacked_height(group) - self.gap))
        return Arrangement(cards, placed)
