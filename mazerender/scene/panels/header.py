"""The title, and the line that says which maze and which step this is."""

from collections.abc import Sequence
from contextlib import suppress

from mazerender.geometry import Box
from mazerender.scene import wording
from mazerender.scene.items import Item, paragraph, text_at
from mazerender.scene.panels import NoRoom, lines_needed
from mazerender.scene.scale import LABEL, SHRINKING, TITLE, Scale
from mazerender.scene.story import Chapter, Story
from mazerender.scene.theme import Ink
from mazerender.typeface.font import Font


class Header:
    """The status stands beside the title if both fit, and otherwise under it."""

    def __init__(self, story: Story, chapters: Sequence[Chapter], scale: Scale, width: int) -> None:
        self._story = story
        titles = [wording.title(story, chapter) for chapter in chapters]
        statuses = [wording.status(story, chapter, chapter.steps) for chapter in chapters]
        self._title_font, lines = _fit_title(titles, scale, width)
        self.height = lines * self._title_font.line_height

        def fits(font: Font, used: list[int]) -> bool:
            return all(
                font.width(status) + each <= width for status, each in zip(statuses, used, strict=True)
            )

        self._status_font: Font | None = None
        self._is_beside = False
        beside_title = [self._title_font.width(title) + scale.px(48) for title in titles]
        sizes = [LABEL + 4, *(LABEL * shrink for shrink in SHRINKING)]
        for size, is_beside in [(size, True) for size in sizes[:2]] + [(size, False) for size in sizes]:
            font = scale.font(size)
            if fits(font, beside_title if is_beside else [0] * len(titles)):
                self._status_font, self._is_beside = font, is_beside
                self.height += 0 if is_beside else font.line_height + scale.px(6)
                break

    def title(self, chapter: Chapter, box: Box) -> list[Item]:
        return paragraph(box, wording.title(self._story, chapter), self._title_font, Ink.TEXT, Ink.PAGE)

    def status(self, chapter: Chapter, step: int, box: Box) -> list[Item]:
        if (font := self._status_font) is None:
            return []
        text = wording.status(self._story, chapter, step)
        left, top = box.left, box.bottom - font.line_height
        if self._is_beside:
            left, top = box.right - font.width(text), box.top + self._title_font.baseline - font.baseline
        return [text_at(left, top, text, font, Ink.MUTED, Ink.PAGE)]


def _fit_title(titles: list[str], scale: Scale, width: int) -> tuple[Font, int]:
    for size, most_lines in [(TITLE, 1), (TITLE - 4, 2), *((TITLE * shrink, 4) for shrink in SHRINKING[1:])]:
        font = scale.font(size, bold=True)
        with suppress(NoRoom):
            return font, lines_needed(titles, font, width, most_lines)
    raise NoRoom
