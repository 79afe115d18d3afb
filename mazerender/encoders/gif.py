"""GIF: one palette, and for each frame only the pixels that changed."""

import struct
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from mazerender.encoders.atomic import replacing
from mazerender.encoders.frames import Frames
from mazerender.geometry import Box

# Times are in hundredths of a second.
_SHORTEST_DELAY = 2  # browsers stretch anything shorter to 10
_LONGEST_DELAY = 65535
_TRANSPARENT = 0


def write_gif(frames: Frames, path: Path, plays: int | None) -> None:
    """`plays` is None to loop for ever."""
    pixels = frames.pixels
    shown = np.zeros_like(pixels)
    with replacing(path) as scratch, scratch.open("wb") as file:
        file.write(_header(frames, plays))
        # A picture waits here until the next change tells how long it lasts.
        waiting, since = b"", 0
        for time, frame in _ticks(frames):
            if (box := frames.draw(frame)) is None:
                continue
            area = box.slices
            new, old = pixels[area], shown[area]
            changed = new != old
            if not np.count_nonzero(changed):
                continue
            if waiting:
                _write_frame(file, waiting, time - since)
            old[:] = new
            waiting, since = _picture(new * changed, box), time
        _write_frame(file, waiting, _length(frames) - since)
        file.write(b";")


def _time(frame: int, numerator: int, denominator: int) -> int:
    """Rounding each frame's start, not its delay, keeps the clip from drifting."""
    return (200 * frame * denominator + numerator) // (2 * numerator)


def _length(frames: Frames) -> int:
    return max(2 * _SHORTEST_DELAY, _time(frames.count, *frames.fps.as_integer_ratio()))


def _ticks(frames: Frames) -> Iterator[tuple[int, int]]:
    """When the picture may change, and to which frame."""
    numerator, denominator = frames.fps.as_integer_ratio()
    if frames.fps * _SHORTEST_DELAY <= 100:
        yield from ((_time(frame, numerator, denominator), frame) for frame in range(frames.count))
        return
    times = range(0, _length(frames) - _SHORTEST_DELAY + 1, _SHORTEST_DELAY)
    yield from ((time, time * numerator // (100 * denominator)) for time in times[:-1])
    yield times[-1], frames.count - 1


def _header(frames: Frames, plays: int | None) -> bytes:
    height, width = frames.pixels.shape
    has_256_colours = 0xF7
    header = struct.pack("<6sHHBBB", b"GIF89a", width, height, has_256_colours, 0, 0) + frames.palette
    if plays == 1:
        return header
    repeats = 0 if plays is None else plays - 1  # browsers play once, and then this many times
    return header + b"!\xff\x0bNETSCAPE2.0" + struct.pack("<BBHB", 3, 1, repeats, 0)


def _picture(pixels: NDArray[np.uint8], box: Box) -> bytes:
    height, width = pixels.shape
    image = Image.frombuffer("L", (width, height), pixels, "raw", "L", 0, 1)
    descriptor = struct.pack("<cHHHHBB", b",", box.left, box.top, width, height, 0, 8)
    return descriptor + image.tobytes("gif", "L") + b"\0"


def _write_frame(file: BinaryIO, picture: bytes, delay: int) -> None:
    while True:
        part = delay if delay <= _LONGEST_DELAY else min(_LONGEST_DELAY, delay - _SHORTEST_DELAY)
        keep_and_see_through = 0b101
        file.write(
            struct.pack("<3sBHBB", b"!\xf9\x04", keep_and_see_through, part, _TRANSPARENT, 0) + picture
        )
        if not (delay := delay - part):
            return
        picture = _picture(np.zeros((1, 1), np.uint8), Box(0, 0, 1, 1))  # changes nothing
