"""What just happened in a pane, and why."""

from collections.abc import Sequence

from mazerender.geometry import Box
from mazerender.history.snapshot import Snapshot
from mazerender.scene import wording
from mazerender.scene.items import Item, text_at
from mazerender.scene.panels import lines_needed
from mazerender.scene.scale import ACTION, LABEL, Scale
from mazerender.scene.story import Pane
from mazerender.scene.theme import Ink


class ActionPanel:
    def __init__(self, panes: Sequence[Pane], scale: Scale, width: int, with_reason: bool) -> None:
        widest = [lines for pane in panes for lines in wording.widest_action_lines(pane.history)]
        self._fonts = [scale.font(ACTION, bold=True), scale.font(LABEL)][: 1 + with_reason]
        self._gap = scale.px(3)
        self.height = sum(
            self._gap * index
            + font.line_height * lines_needed([each[index] for each in widest], font, width, 2)
            for index, font in enumerate(self._fonts)
        )

    def items(self, pane: Pane, now: Snapshot, box: Box) -> list[Item]:
        failed = now.is_finished and not pane.history.outcome.succeeded
        inks = (Ink.REJECT if failed else Ink.TEXT, Ink.MUTED)
        items: list[Item] = []
        top = box.top
        for font, text, ink in zip(self._fonts, wording.action_lines(now), inks, strict=False):
            for line in font.wrap(text, box.width) or ():
                items.append(text_at(box.left, top, line, font, ink))
                top += font.line_height
            top += self._gap
        return items
