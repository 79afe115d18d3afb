"""Reads single values as people type them. Each reader raises ValueError with the cure."""

import json
import re
import unicodedata
from collections.abc import Collection
from decimal import Decimal
from difflib import get_close_matches
from fractions import Fraction
from numbers import Rational
from pathlib import PurePath, PurePosixPath

from mazerender.geometry import Size
from mazerender.jobs.job import FRAME_NUMBER
from mazerender.maze.grid import MAX_CELLS
from mazerender.timeline.lengths import parse_number, parse_time

MAX_PANES = 6
MAX_PLAYS = 65536  # a GIF counts its repeats in 16 bits
MAX_SECONDS = 86400
MAX_TITLE = 200
SMALLEST_SIDE, LARGEST_SIDE = 16, 8192
FORMATS = (".mp4", ".gif", ".png", ".json")
RESOLUTIONS = {"720p": Size(1280, 720), "1080p": Size(1920, 1080), "4k": Size(3840, 2160)}


def shown(value: object) -> str:
    """Much as it was typed."""
    if isinstance(value, list | tuple):
        text = f"[{', '.join(map(shown, value[:20]))}]"
    elif isinstance(value, str | bool):
        text = json.dumps(value, ensure_ascii=False)
    elif isinstance(value, int) and value.bit_length() > 200:
        text = "a number that large"
    else:
        text = "a table" if isinstance(value, dict) else str(value)
    return text if len(text) <= 80 else f"{text[:77]}..."


def suggestion(word: str, choices: Collection[str]) -> str:
    if close := get_close_matches(word.lower(), choices, n=1):
        return f"did you mean `{close[0]}`?"
    return f"choose from {', '.join(choices)}"


def _number(value: object) -> Fraction | None:
    match value:
        case bool():
            return None
        case Rational():  # NumPy's integers too
            return Fraction(int(value.numerator), int(value.denominator))
        case float():
            return _number(Decimal(str(value)))
        case Decimal() if value.is_finite() and abs(value.adjusted()) < 30:
            return Fraction(value)
        case str():
            return parse_number(value)
    return None


def whole_number(value: object, least: int, most: int) -> int:
    found = _number(value)
    if found is None or not found.is_integer() or not least <= found <= most:
        raise ValueError(f"must be a whole number from {least} to {most}, not {shown(value)}")
    return int(found)


def speed(value: object) -> Fraction:
    found = _number(value)
    if found is None or found <= 0:
        raise ValueError(f"must be a number of steps a second, above 0, not {shown(value)}")
    return found


def frame_rate(value: object) -> Fraction:
    found = _number(value)
    if found is None or not 1 <= found <= 240:
        raise ValueError(f"must be a number from 1 to 240, not {shown(value)}")
    return found.limit_denominator(1001)


def time(value: object) -> Fraction:
    found = _number(value)
    if found is None and isinstance(value, str):
        found = parse_time(value)
    if found is None or not 0 <= found <= MAX_SECONDS:
        raise ValueError(
            f'must be a time up to 24 hours, such as 2, "2s", "500ms" or "1m30s", not {shown(value)}'
        )
    return found


def duration(value: object) -> Fraction:
    if not (found := time(value)):
        raise ValueError("must be longer than 0s")
    return found


def _pair(value: object, separators: str) -> tuple[int, int] | None:
    parts = re.split(separators, value) if isinstance(value, str) else value
    if not isinstance(parts, list | tuple):
        return None
    match [_number(part) for part in parts]:
        case [Fraction() as one, Fraction() as other] if one.is_integer() and other.is_integer():
            return (int(one), int(other)) if min(one, other) >= 1 else None
    return None


_TIMES = "[xX×хХ*]"  # х and Х are Cyrillic


def size(value: object) -> Size:
    if not (found := _pair(value, _TIMES)):
        raise ValueError(f'must be columns x rows, each 1 or more, such as "9x7", not {shown(value)}')
    if found[0] * found[1] > MAX_CELLS:
        raise ValueError(f"{shown(value)} is past the limit of {MAX_CELLS:,} cells; use a smaller maze")
    return Size(*found)


def resolution(value: object) -> Size:
    found = RESOLUTIONS.get(value.strip().lower()) if isinstance(value, str) else None
    if not (pair := found or _pair(value, _TIMES)):
        raise ValueError(
            f'must be width x height, such as "1280x720", or "720p", "1080p" or "4k", not {shown(value)}'
        )
    if not all(SMALLEST_SIDE <= side <= LARGEST_SIDE for side in pair):
        raise ValueError(
            f"each side must be from {SMALLEST_SIDE} to {LARGEST_SIDE} pixels, not {shown(value)}"
        )
    return Size(*pair)


def place(value: object) -> tuple[int, int]:
    if not (found := _pair(value, ",")):
        raise ValueError(f"must be [column, row], counted from 1, such as [1, 1], not {shown(value)}")
    return found


def choice(value: object, choices: Collection[str]) -> str:
    if not isinstance(value, str):
        raise ValueError(f"must be a name in quotes, not {shown(value)}; choose from {', '.join(choices)}")
    if (name := value.strip().lower()) not in choices:
        raise ValueError(f"{shown(value)} is not known; {suggestion(name, choices)}")
    return name


def choices(
    value: object, among: Collection[str], least: int = 0, most: int | None = None
) -> tuple[str, ...]:
    """One name, a list of them, or names with commas between."""
    if isinstance(value, str):  # a shell takes the quotes out of ["dfs","prim"] and leaves the brackets
        value = [] if value.strip().lower() == "none" else value.strip("[] ").split(",")
    listed = value if isinstance(value, list | tuple) else [value]
    if len(listed) < least:
        raise ValueError(f"needs at least one of {', '.join(among)}")
    if most and len(listed) > most:
        raise ValueError(f"lists {len(listed)}, but at most {most} fit side by side")
    names, faults = [], []
    for each in listed:
        try:
            names.append(choice(each, among))
        except ValueError as fault:
            faults.append(str(fault))
    if faults:
        raise ValueError(" Also, ".join(faults))
    return tuple(names)


def plays(value: object) -> int | None:
    if isinstance(value, bool):
        return None if value else 1
    try:
        return whole_number(value, 1, MAX_PLAYS)
    except ValueError:
        raise ValueError(
            f"must be true (for ever), false (once) or 1 to {MAX_PLAYS} plays, not {shown(value)}"
        ) from None


def smooth(value: object) -> bool:
    if value is not False:
        raise ValueError("motion within a step is not available; set it to false or remove it")
    return False


def title(value: object) -> str:
    if not isinstance(value, str):
        raise ValueError(f"must be text in quotes, not {shown(value)}")
    text = " ".join(unicodedata.normalize("NFC", value).split())
    if len(text) > MAX_TITLE:
        raise ValueError(f"has {len(text)} characters; shorten it to {MAX_TITLE}")
    if unusual := [each for each in dict.fromkeys(text) if not " " <= each <= "~"]:
        from mazerender.typeface.glyphs import has_glyph  # Pillow is slow to import

        if missing := [each for each in unusual if not has_glyph(each)]:
            names = ", ".join(
                f"{shown(each)} (U+{ord(each):04X} {unicodedata.name(each, 'control')})"
                for each in missing[:5]
            )
            raise ValueError(
                f"the font has no {names}; it covers Latin, Cyrillic and Greek, so reword the title"
            )
    return text


def path(value: object) -> str:
    """With forward slashes, whichever way they were typed."""
    if not isinstance(value, str | PurePath) or not (text := str(value).strip()):
        raise ValueError(f"must be a path in quotes, not {shown(value)}")
    if any(unicodedata.category(each) == "Cc" for each in text):
        raise ValueError(
            f"{shown(text)} holds a control character, as a \\ in double quotes makes; "
            "write / between folders"
        )
    return text.replace("\\", "/")


def output_path(value: object) -> PurePosixPath:
    found = PurePosixPath(path(value))
    if PurePath(found).anchor or re.match("[A-Za-z]:", str(found)) or ".." in found.parts:
        raise ValueError(
            f"{shown(value)} leaves the output folder; write a path inside it, and choose it with --out"
        )
    if found.suffix.lower() not in FORMATS:
        raise ValueError(f"{shown(value)} must end in {', '.join(FORMATS[:-1])} or {FORMATS[-1]}")
    numbered = found.name.replace(FRAME_NUMBER, "") if found.suffix.lower() == ".png" else found.name
    if placeholder := re.search(r"\{[^{}]*\}", f"{found.parent}/{numbered}"):
        raise ValueError(
            f"{placeholder[0]} has no meaning there; only a .png file's name may hold {FRAME_NUMBER}"
        )
    return found
