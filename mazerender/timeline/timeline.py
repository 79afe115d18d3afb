"""When each step happens. Time is exact, so nothing drifts."""

import math
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

DEFAULT_SPEED = Fraction(5)
LONGEST_DEFAULT_CHAPTER = 30  # seconds
DEFAULT_HOLDS = {"start": Fraction(1), "between": Fraction(1), "end": Fraction(2)}


class Moment(NamedTuple):
    """All that a picture depends on."""

    chapter: int
    step: int
    closing: bool = False  # in the last hold


class Timing(NamedTuple):
    """What a job asked for. `holds` has only those that it set."""

    speed: Fraction | None
    duration: Fraction | None
    holds: Mapping[str, Fraction]

    def time_held(self, chapters: int) -> Fraction:
        return _total(self.holds, chapters)


def _total(holds: Mapping[str, Fraction], chapters: int) -> Fraction:
    return sum(
        (time * (chapters - 1 if name == "between" else 1) for name, time in holds.items()), Fraction()
    )


def round_half_up(value: Fraction) -> int:
    return math.floor(value + Fraction(1, 2))


class Span(NamedTuple):
    """A stretch of time in which steps pass at one speed, from `first` on. A hold has no speed."""

    start: Fraction
    first: Moment
    speed: Fraction = Fraction(0)


class Timeline:
    def __init__(self, chapter_steps: Sequence[int], timing: Timing) -> None:
        self.chapter_steps = tuple(chapter_steps)
        holds, common_speed = _fit(timing, self.chapter_steps)
        self.spans = [Span(Fraction(0), Moment(0, 0))]
        time = holds["start"]
        for chapter, steps in enumerate(chapter_steps):
            is_last = chapter == len(chapter_steps) - 1
            speed = common_speed or max(DEFAULT_SPEED, Fraction(steps, LONGEST_DEFAULT_CHAPTER))
            self.spans.append(Span(time, Moment(chapter, 0), speed))
            time += steps / speed
            self.spans.append(Span(time, Moment(chapter, steps, closing=is_last and holds["end"] > 0)))
            time += holds["end" if is_last else "between"]
        self.length = timing.duration or time
        self.end = self.spans[-1].first

    def after_step(self, chapter: int, step: int) -> Moment:
        return self.end if (chapter, step) == self.end[:2] else Moment(chapter, step)


def _fit(timing: Timing, chapter_steps: Sequence[int]) -> tuple[dict[str, Fraction], Fraction | None]:
    """Every hold's length, and the speed if all chapters share one."""
    defaults = {name: time for name, time in DEFAULT_HOLDS.items() if name not in timing.holds}
    if timing.duration is None:
        return {**defaults, **timing.holds}, timing.speed
    free = timing.duration - timing.time_held(len(chapter_steps))
    wanted = _total(defaults, len(chapter_steps))
    granted = min(wanted, free / 2)  # the steps keep at least half
    shrunk = {name: time * granted / (wanted or 1) for name, time in defaults.items()}
    return {**shrunk, **timing.holds}, sum(chapter_steps) / (free - granted)


class Schedule:
    """A timeline at one frame rate: the moment of each frame."""

    def __init__(self, timeline: Timeline, fps: Fraction) -> None:
        self.timeline = timeline
        self.fps = fps
        self.frame_count = max(2, round_half_up(timeline.length * fps))  # the start and the end, at least
        self._first_frames = [math.ceil(span.start * fps) for span in timeline.spans]
        # Steps into a span are (frame × a − b) // c: fractions would cost as much as drawing a frame.
        self._lines = []
        for span in timeline.spans:
            slope, offset = span.speed / fps, span.speed * span.start
            scale = math.lcm(slope.denominator, offset.denominator)
            self._lines.append((span.first, int(slope * scale), int(offset * scale), scale))

    def moment(self, frame: int) -> Moment:
        if not 0 < frame < self.frame_count - 1:
            if frame == 0:
                return Moment(0, 0)
            if frame == self.frame_count - 1:
                return self.timeline.end
            raise IndexError(f"frame {frame} is outside 0 to {self.frame_count - 1}")
        first, slope, offset, scale = self._lines[bisect_right(self._first_frames, frame) - 1]
        return Moment(first.chapter, first.step + (frame * slope - offset) // scale) if slope else first
