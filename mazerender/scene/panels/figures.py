"""A pane's counters while it runs, and its column of the closing table."""

from collections.abc import Sequence
from itertools import accumulate

from mazerender.geometry import Box
from mazerender.history.history import History
from mazerender.history.snapshot import Snapshot
from mazerender.scene import wording
from mazerender.scene.items import Item, Plate, text_at
from mazerender.scene.panels import NoRoom
from mazerender.scene.scale import ACTION, LABEL, VALUE, Scale
from mazerender.scene.story import Pane
from mazerender.scene.theme import Ink

type Rows = list[tuple[str, str]]  # label and value


class _Table:
    """Labels on the left and values on the right. Rows spread out where there is height to spare."""

    def __init__(self, tables: Sequence[Rows], scale: Scale, width: int) -> None:
        self._scale = scale
        self._fonts = [(scale.font(ACTION), scale.font(VALUE, bold=True))]
        self._fonts.append((scale.font(LABEL), scale.font(LABEL + 2, bold=True)))
        self._fonts = [
            (labels, values)
            for labels, values in self._fonts
            if all(
                labels.width(label) + scale.px(16) + values.width(value) <= width
                for rows in tables
                for label, value in rows
            )
        ]
        if not self._fonts:
            raise NoRoom
        self._rule = scale.px(1.5)
        self.height = max(map(len, tables)) * (self._fonts[-1][1].line_height + self._rule)

    def items(self, rows: Rows, box: Box) -> list[Item]:
        pitch = min(box.height // max(1, len(rows)), self._scale.px(104))
        labels, values = self._fonts[0 if pitch >= self._fonts[0][1].line_height * 1.15 else -1]
        items: list[Item] = []
        top = box.top + (box.height - pitch * len(rows)) // 2
        for index, (label, value) in enumerate(rows):
            if index:
                items.append(Plate(Box.sized(box.left, top, box.width, self._rule), 0, Ink.RULE, Ink.CARD))
            line = top + (pitch + self._rule - values.line_height) // 2
            items.append(
                text_at(box.left, line + values.baseline - labels.baseline, label, labels, Ink.MUTED)
            )
            items.append(text_at(box.right - values.width(value), line, value, values, Ink.TEXT))
            top += pitch
        return items


class SummaryPanel:
    def __init__(self, panes: Sequence[Pane], scale: Scale, width: int) -> None:
        self._table = _Table([wording.summary_rows(pane) for pane in panes], scale, width)
        self.height = self._table.height

    def items(self, pane: Pane, now: Snapshot, box: Box) -> list[Item]:
        return self._table.items(wording.summary_rows(pane), box)


def _widest_counters(history: History) -> Rows:
    """A counter only rises, only falls, or is the size of the worklist."""
    first, final = history.snapshot(0), history.final
    return [
        (counter.label, f"{max(first.count(counter), final.count(counter), final.worklist_peak):,}")
        for counter in history.algorithm.counters
    ]


class CounterPanel:
    """Large figures side by side or, in a narrow pane, a table."""

    def __init__(self, panes: Sequence[Pane], scale: Scale, width: int) -> None:
        self._labels, self._values = scale.font(LABEL), scale.font(VALUE, bold=True)
        self.height = self._values.line_height + self._labels.line_height
        self._table: _Table | None = None
        self._lefts: dict[Pane, list[int]] = {}
        widest = {pane: _widest_counters(pane.history) for pane in panes}
        for pane, rows in widest.items():
            widths = [max(self._labels.width(label), self._values.width(value)) for label, value in rows]
            gap = min((width - sum(widths)) // max(1, len(rows) - 1), scale.px(110))
            if gap < scale.px(20):
                self._table = _Table(list(widest.values()), scale, width)
                self.height = self._table.height
                return
            self._lefts[pane] = list(accumulate((each + gap for each in widths), initial=0))

    def items(self, pane: Pane, now: Snapshot, box: Box) -> list[Item]:
        rows = [(counter.label, f"{now.count(counter):,}") for counter in pane.history.algorithm.counters]
        if self._table:
            return self._table.items(rows, box)
        items: list[Item] = []
        below = box.top + self._values.line_height
        for left, (label, value) in zip(self._lefts[pane], rows, strict=False):
            items.append(text_at(box.left + left, box.top, value, self._values, Ink.TEXT))
            items.append(text_at(box.left + left, below, label, self._labels, Ink.MUTED))
        return items
