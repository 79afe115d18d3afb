"""A pane's counters while it runs, and its part of the closing table."""

import math
from collections.abc import Sequence
from contextlib import suppress
from itertools import accumulate, batched

from mazerender.geometry import Box
from mazerender.history.history import History
from mazerender.history.snapshot import Snapshot
from mazerender.scene import wording
from mazerender.scene.items import Item, Plate, text_at
from mazerender.scene.panels import NoRoom
from mazerender.scene.scale import ACTION, HEADING, LABEL, VALUE, Scale
from mazerender.scene.story import Pane
from mazerender.scene.theme import Ink

type Rows = list[tuple[str, str]]  # label and value


class _Table:
    """Labels on the left and values on the right. It grows where there is height to spare."""

    def __init__(self, tables: Sequence[Rows], scale: Scale, width: int, columns: int = 1) -> None:
        self._scale, self._gutter, self._rule = scale, scale.px(48), scale.px(1.5)
        self._width = (width - (columns - 1) * self._gutter) // columns
        self._row_count = math.ceil(max(map(len, tables)) / columns)
        sizes = [
            (scale.font(label), scale.font(value, bold=True))
            for label, value in ((ACTION, VALUE), (LABEL, 34))
        ]
        self._fonts = [
            (labels, values)
            for labels, values in sizes
            if all(
                labels.width(label) + scale.px(16) + values.width(value) <= self._width
                for rows in tables
                for label, value in rows
            )
        ]
        if not self._fonts:
            raise NoRoom
        self.height = self._row_count * (self._fonts[-1][1].line_height + self._rule)

    def items(self, pane: Pane, rows: Rows, box: Box) -> list[Item]:
        pitch = min(box.height // self._row_count, self._scale.px(104))
        labels, values = self._fonts[0 if pitch >= self._fonts[0][1].line_height * 1.15 + self._rule else -1]
        items: list[Item] = []
        for column, part in enumerate(batched(rows, self._row_count, strict=False)):
            left = box.left + column * (self._width + self._gutter)
            for index, (label, value) in enumerate(part):
                top = box.top + (box.height - pitch * self._row_count) // 2 + index * pitch
                if index:
                    items.append(Plate(Box.sized(left, top, self._width, self._rule), 0, Ink.RULE, Ink.CARD))
                top += (pitch + self._rule - values.line_height) // 2
                items.append(text_at(left, top + values.baseline - labels.baseline, label, labels, Ink.MUTED))
                items.append(text_at(left + self._width - values.width(value), top, value, values, Ink.TEXT))
        return items


class _Line:
    """Figures side by side, each with its label under it or, to be low, after it."""

    def __init__(self, widest: dict[Pane, Rows], scale: Scale, width: int, size: int, low: bool) -> None:
        labels, values = self._fonts = scale.font(LABEL), scale.font(size, bold=True)
        self._space = scale.px(12) if low else None
        self.height = values.line_height + (0 if low else labels.line_height)
        self._lefts: dict[Pane, list[int]] = {}
        for pane, rows in widest.items():
            pairs = [(labels.width(label), values.width(value)) for label, value in rows]
            widths = [sum(pair) + self._space if self._space else max(pair) for pair in pairs]
            gap = min((width - sum(widths)) // max(1, len(rows) - 1), scale.px(110))
            if gap < scale.px(20):
                raise NoRoom
            self._lefts[pane] = list(accumulate((each + gap for each in widths), initial=0))

    def items(self, pane: Pane, rows: Rows, box: Box) -> list[Item]:
        labels, values = self._fonts
        items: list[Item] = []
        for offset, (label, value) in zip(self._lefts[pane], rows, strict=False):
            figure = text_at(box.left + offset, box.top, value, values, Ink.TEXT)
            left, top = figure.box.left, figure.box.bottom
            if self._space:
                left, top = figure.box.right + self._space, box.top + values.baseline - labels.baseline
            items += figure, text_at(left, top, label, labels, Ink.MUTED)
        return items


class SummaryPanel:
    def __init__(self, panes: Sequence[Pane], scale: Scale, width: int, low: bool) -> None:
        tables = [wording.summary_rows(pane) for pane in panes]
        self._table = _Table(tables, scale, width)
        if low and len(tables[0]) > 3:
            with suppress(NoRoom):
                self._table = _Table(tables, scale, width, columns=2)
        self.height = self._table.height

    def items(self, pane: Pane, now: Snapshot, box: Box) -> list[Item]:
        return self._table.items(pane, wording.summary_rows(pane), box)


class CounterPanel:
    def __init__(self, panes: Sequence[Pane], scale: Scale, width: int, low: bool) -> None:
        self._form = _counter_form(
            {pane: _widest_counters(pane.history) for pane in panes}, scale, width, low
        )
        self.height = self._form.height

    def items(self, pane: Pane, now: Snapshot, box: Box) -> list[Item]:
        rows = [(counter.label, f"{now.count(counter):,}") for counter in pane.history.algorithm.counters]
        return self._form.items(pane, rows, box)


def _counter_form(widest: dict[Pane, Rows], scale: Scale, width: int, low: bool) -> _Line | _Table:
    for size, is_low in [(HEADING, True)] * low + [(VALUE, False), (HEADING, False)]:
        with suppress(NoRoom):
            return _Line(widest, scale, width, size, is_low)
    return _Table(list(widest.values()), scale, width)


def _widest_counters(history: History) -> Rows:
    """A counter only rises, only falls, or is the size of the worklist."""
    first, final = history.first_counters, history.final
    return [
        (counter.label, f"{max(first[counter.name], final.count(counter), final.worklist_peak):,}")
        for counter in history.algorithm.counters
    ]
