"""Positions: the names that users give to a point in a clip."""

import math
import re
from collections.abc import Sequence

from mazerender.timeline.lengths import parse_number, parse_time
from mazerender.timeline.timeline import Moment, Schedule

EXAMPLES = "start, end, 50%, 3.2s, frame:120, generate:12 or solve:end"


def locate(position: str, schedule: Schedule, chapter_names: Sequence[str]) -> Moment:
    """Raises ValueError, with the cure, for a position that the clip doesn't have."""
    text = position.strip().lower()
    last = schedule.frame_count - 1
    if text in ("start", "end"):
        return schedule.moment(0 if text == "start" else last)
    if text.endswith("%") and (percent := parse_number(text[:-1])) is not None:
        if percent > 100:
            raise ValueError(f"{position} is past the end; use 0% to 100%")
        return schedule.moment(min(last, math.floor(percent / 100 * schedule.frame_count)))
    if (seconds := parse_time(text)) is not None:
        length = max(schedule.timeline.length, schedule.frame_count / schedule.fps)
        if seconds > length:
            raise ValueError(f"{position} is past the end; the clip lasts {float(length):g}s")
        return schedule.moment(min(last, math.floor(seconds * schedule.fps)))

    match = re.fullmatch(r"([a-z]+)\s*:\s*(start|end|\d{1,15})", text)
    if not match:
        raise ValueError(f'"{position}" is not a position; write one like {EXAMPLES}')
    scope, place = match.groups()
    if scope == "frame":
        return schedule.moment(_index(place, last, "the clip has frames"))
    if scope not in chapter_names:
        raise ValueError(f"the job has no `{scope}` chapter; it has {' and '.join(chapter_names)}")
    chapter = chapter_names.index(scope)
    step = _index(place, schedule.timeline.chapter_steps[chapter], f"`{scope}` has steps")
    return schedule.timeline.after_step(chapter, step)


def _index(place: str, last: int, what: str) -> int:
    index = 0 if place == "start" else last if place == "end" else int(place)
    if index > last:
        raise ValueError(f"{index} is past the end; {what} 0 to {last}")
    return index
