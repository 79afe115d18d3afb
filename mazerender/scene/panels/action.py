"""What just happened in a pane, and why."""

from collections.abc import Sequence

from mazerender.geometry import Box
from mazerender.history.snapshot import Snapshot
from mazerender.scene import wording
from mazerender.scene.items import Item, paragraph, text_at
from mazerender.scene.panels import lines_needed
from mazerender.scene.scale import ACTION, LABEL, Scale
from mazerender.scene.story import Pane
from mazerender.scene.theme import Ink


class ActionPanel:
    """The reason stands under the action or, if the panel is to be low and there is room, after it."""

    def __init__(self, panes: Sequence[Pane], scale: Scale, width: int, with_reason: bool, low: bool) -> None:
        widest = [lines for pane in panes for lines in wording.widest_action_lines(pane.history)]
        what_font, why_font = self._fonts = scale.font(ACTION, bold=True), scale.font(LABEL)
        self._with_reason, self._space, self._leading = with_reason, scale.px(22), scale.px(3)
        self._is_one_line = low and all(
            what_font.width(what) + self._space + why_font.width(why) <= width for what, why in widest
        )
        self.height = what_font.line_height * lines_needed([what for what, _ in widest], what_font, width, 2)
        if with_reason and not self._is_one_line:
            lines = lines_needed([why for _, why in widest], why_font, width, 2)
            self.height += self._leading + why_font.line_height * lines

    def items(self, pane: Pane, now: Snapshot, box: Box) -> list[Item]:
        (what, why), (what_font, why_font) = wording.action_lines(now), self._fonts
        ink = Ink.REJECT if now.is_finished and not pane.history.outcome.succeeded else Ink.TEXT
        items = paragraph(box, what, what_font, ink)
        if not self._with_reason:
            return items
        last = items[-1].box
        if self._is_one_line:
            top = last.top + what_font.baseline - why_font.baseline
            return [*items, text_at(last.right + self._space, top, why, why_font, Ink.MUTED)]
        return items + paragraph(box._replace(top=last.bottom + self._leading), why, why_font, Ink.MUTED)
