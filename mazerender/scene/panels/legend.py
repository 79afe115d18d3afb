"""The key to the symbols in use, and the note that closes a comparison."""

import math
from collections.abc import Sequence
from collections.abc import Set as AbstractSet
from typing import NamedTuple

from mazerender.geometry import Box
from mazerender.history.vocabulary import Role, Symbol
from mazerender.scene import wording
from mazerender.scene.cells import MARKERS_FROM
from mazerender.scene.items import Item, Swatch, text_at
from mazerender.scene.panels import NoRoom
from mazerender.scene.scale import LABEL, Scale
from mazerender.scene.story import Chapter
from mazerender.scene.theme import Ink

MOST_ROWS = 3


class Entry(NamedTuple):
    subject: Role | Symbol | None  # none for a note
    label: str


def legend_entries(
    chapter: Chapter, parts: AbstractSet[str], closing: bool, pitch: float = math.inf
) -> list[Entry]:
    """For cells of that pitch; with none given, the most that there can be."""
    entries = _symbols_in_use(chapter, closing, pitch) if "legend" in parts else []
    if closing and _has_note(chapter, parts):
        entries.append(Entry(None, wording.STEPS_ARE_NOT_TIME))
    return entries


def legends_to_fit(chapters: Sequence[Chapter], parts: AbstractSet[str]) -> list[list[Entry]]:
    """Without the note, a closing legend is no longer than its chapter's."""
    lists = [legend_entries(chapter, parts, closing=False) for chapter in chapters]
    if _has_note(chapters[-1], parts):
        lists.append(legend_entries(chapters[-1], parts, closing=True))
    return lists


def _has_note(chapter: Chapter, parts: AbstractSet[str]) -> bool:
    return "summary" in parts and len(chapter.panes) > 1


def _symbols_in_use(chapter: Chapter, finished: bool, pitch: float) -> list[Entry]:
    """Until the end, the path is listed whether or not there will be one."""
    labels: dict[Role | Symbol, str] = {}
    for pane in chapter.panes:
        history = pane.history
        in_use: set[Role | Symbol] = {
            *(history.final.roles_in_use() if finished else history.roles_painted | {Role.PATH})
        }
        if pitch == 1:  # walls are not drawn
            in_use.discard(Role.CANDIDATE)
        if pitch >= MARKERS_FROM and not finished:
            in_use.update(symbol for action in history.actions_taken for symbol, _ in action.marks)
        for subject, label in history.algorithm.legend.items():
            if subject in in_use:
                labels.setdefault(subject, label)
    entries = [Entry(subject, label) for subject, label in labels.items()]
    entries.sort(key=lambda entry: (isinstance(entry.subject, Symbol), entry.subject is Role.PATH))
    return entries


class Legend:
    def __init__(self, lists: Sequence[list[Entry]], scale: Scale, width: int) -> None:
        self._scale, self._width = scale, width
        self._font = scale.font(LABEL)
        self._row_pitch = self._font.line_height + scale.px(8)
        rows = max((row + 1 for entries in lists for _, row in self._places(entries)), default=0)
        if not 0 < rows <= MOST_ROWS:
            raise NoRoom
        self.height = rows * self._row_pitch - scale.px(8)

    def _indent(self, entry: Entry) -> int:
        return 0 if entry.subject is None else self._font.line_height + self._scale.px(12)

    def _places(self, entries: list[Entry]) -> list[tuple[int, int]]:
        """Each entry's left edge and row."""
        places, left, row = [], 0, 0
        for entry in entries:
            width = self._indent(entry) + self._font.width(entry.label)
            if width > self._width:
                raise NoRoom
            if left + width > self._width:
                left, row = 0, row + 1
            places.append((self._width - width if entry.subject is None and left else left, row))
            left += width + self._scale.px(36)
        return places

    def items(self, entries: list[Entry], box: Box) -> list[Item]:
        items: list[Item] = []
        side = self._font.line_height
        for entry, (offset, row) in zip(entries, self._places(entries), strict=True):
            left, top = box.left + offset, box.top + row * self._row_pitch
            if entry.subject is not None:
                items.append(Swatch(Box.sized(left, top, side, side), entry.subject))
            ink = Ink.TEXT if entry.subject is None else Ink.MUTED
            items.append(text_at(left + self._indent(entry), top, entry.label, self._font, ink, Ink.PAGE))
        return items
