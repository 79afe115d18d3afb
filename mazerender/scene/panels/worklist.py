"""A pane's stack, queue or frontier, as chips that start from the next one out."""

from collections.abc import Sequence
from typing import NamedTuple

from mazerender.geometry import Box
from mazerender.history.snapshot import Snapshot
from mazerender.history.vocabulary import WorklistKind
from mazerender.scene import wording
from mazerender.scene.items import Item, Plate, text_at
from mazerender.scene.panels import NoRoom
from mazerender.scene.scale import ACTION, LABEL, Scale
from mazerender.scene.story import Pane
from mazerender.scene.theme import Ink


class _Widths(NamedTuple):
    chip: int
    first_chip: int
    more: int


class WorklistPanel:
    """With no `rows`, it is one line: the name and then the chips. Otherwise the name stands above them."""

    def __init__(self, panes: Sequence[Pane], scale: Scale, width: int, rows: int) -> None:
        self._scale, self._rows = scale, rows
        self._font, self._small = scale.font(LABEL, bold=True), scale.font(LABEL)
        self._name_font = scale.font(ACTION, bold=True) if rows else self._small
        self._gap = scale.px(10)
        self._chip_height = self._font.line_height + scale.px(18 if rows else 12)
        self._name_height = self._name_font.line_height + scale.px(14) if rows else 0
        self._widths: dict[Pane, _Widths] = {}
        for pane in panes:
            if kind := pane.history.algorithm.worklist:
                widths = self._widths[pane] = self._measure(pane, kind)
                first_line = self._indent(kind) + widths.first_chip + (rows < 2) * (self._gap + widths.more)
                if max(first_line, widths.more, self._name_font.width(kind.label)) > width:
                    raise NoRoom
        for count in range(1, max(1, rows) + 1):  # no more rows than the longest list fills
            self.height = self._name_height + count * (self._chip_height + self._gap) - self._gap
            if all(self._holds_all(pane, width) for pane in panes):
                break

    def _holds_all(self, pane: Pane, width: int) -> bool:
        kind, peak = pane.history.algorithm.worklist, pane.history.final.worklist_peak
        return (
            not kind or len(self._slots(kind, self._widths[pane], Box(0, 0, width, self.height), peak)) > peak
        )

    def _measure(self, pane: Pane, kind: WorklistKind) -> _Widths:
        name = wording.widest_cell_name(pane.history)
        name = f"{name}–{name}" if kind.holds_walls else name
        padding = self._scale.px(30)
        return _Widths(
            self._font.width(name) + padding,
            self._font.width(f"{kind.next_label} {name}".strip()) + padding,
            max(map(self._small.width, (wording.more(pane.history.final.worklist_peak), wording.EMPTY))),
        )

    def _indent(self, kind: WorklistKind) -> int:
        return 0 if self._rows else self._name_font.width(kind.label) + 2 * self._gap

    def _slots(self, kind: WorklistKind, widths: _Widths, box: Box, count: int) -> list[Box]:
        """Boxes for as many chips as fit, and one more for the words that end the list."""
        slots: list[Box] = []
        left, top = box.left + self._indent(kind), box.top + self._name_height
        last_top = box.top + self.height - self._chip_height
        while len(slots) < count:
            width = widths.chip if slots else widths.first_chip
            is_last_item = len(slots) == count - 1
            reserved = 0 if is_last_item or top < last_top else self._gap + widths.more
            if left + width + reserved <= box.right:
                slots.append(Box.sized(left, top, width, self._chip_height))
                left += width + self._gap
            elif top < last_top:
                left, top = box.left, top + self._chip_height + self._gap
            else:
                break
        return [*slots, Box.sized(left, top, widths.more, self._chip_height)]

    def items(self, pane: Pane, now: Snapshot, box: Box) -> list[Item]:
        kind = pane.history.algorithm.worklist
        if kind is None:
            return []
        lift = (self._chip_height - self._small.line_height) // 2
        name_top, name_ink = (box.top, Ink.TEXT) if self._rows else (box.top + lift, Ink.MUTED)
        items: list[Item] = [text_at(box.left, name_top, kind.label, self._name_font, name_ink)]

        *slots, tail = self._slots(kind, self._widths[pane], box, now.worklist_size)
        colour = Ink.BRANCH if kind.newest_first else Ink.FRONTIER
        radius, edge = self._scale.px(11), self._scale.px(3)
        for slot, entry in zip(slots, now.worklist(len(slots)), strict=True):
            name, fill, ink = pane.history.grid.name(entry), Ink.FLOOR, Ink.TEXT
            if slot is slots[0] and kind.next_label:
                name, fill, ink = f"{kind.next_label} {name}", colour, Ink.KEYLINE
            items.append(Plate(slot, radius, fill, Ink.CARD, colour, edge, name, self._font, ink))
        if (hidden := now.worklist_size - len(slots)) or not slots:
            words = wording.more(hidden) if hidden else wording.EMPTY
            items.append(text_at(tail.left, tail.top + lift, words, self._small, Ink.MUTED))
        return items
