"""A pane's name, and the badge that says it has finished."""

from collections.abc import Sequence
from itertools import product

from mazerender.geometry import Box
from mazerender.history.snapshot import Snapshot
from mazerender.scene import wording
from mazerender.scene.items import Item, Plate, text_at
from mazerender.scene.panels import NoRoom
from mazerender.scene.scale import HEADING, LABEL, SHRINKING, Scale
from mazerender.scene.story import Chapter, Pane
from mazerender.scene.theme import Ink


class HeadingPanel:
    def __init__(self, chapters: Sequence[Chapter], scale: Scale, width: int) -> None:
        self._badge_font = scale.font(LABEL, bold=True)
        self._badge_height = self._badge_font.line_height + scale.px(6)
        for brief, shrink, word in product((False, True), SHRINKING, (f" {wording.DONE}", "")):
            self._names = {
                pane: wording.heading(chapter, pane, brief) for chapter in chapters for pane in chapter.panes
            }
            self._font, self._word = scale.font(HEADING * shrink, bold=True), word
            self._badge_width = self._badge_height
            if word:
                self._badge_width = self._badge_font.width(wording.SUCCEEDED + word) + scale.px(32)
            if max(map(self._font.width, self._names.values())) + scale.px(12) + self._badge_width <= width:
                self.height = max(self._font.line_height, self._badge_height)
                return
        raise NoRoom

    def items(self, pane: Pane, now: Snapshot, box: Box) -> list[Item]:
        top = box.top + (self.height - self._font.line_height) // 2
        name = text_at(box.left, top, self._names[pane], self._font, Ink.TEXT)
        if not (now.is_finished and now.step):
            return [name]
        succeeded = pane.history.outcome.succeeded
        slot = box._replace(left=box.right - self._badge_width).centred(self._badge_width, self._badge_height)
        badge = Plate(
            slot,
            self._badge_height // 2,
            Ink.START if succeeded else Ink.REJECT,
            Ink.CARD,
            text=(wording.SUCCEEDED if succeeded else wording.FAILED) + self._word,
            font=self._badge_font,
            ink=Ink.KEYLINE,
        )
        return [name, badge]
