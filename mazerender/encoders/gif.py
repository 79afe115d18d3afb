"""GIF: one palette, and for each frame only the pixels that changed."""

import struct
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray

from mazerender.encoders.atomic import replacing
from mazerender.encoders.frames import Frames
from mazerender.encoders.lzw import compress, compress_each
from mazerender.geometry import Box

# Times are in hundredths of a second.
_SHORTEST_DELAY = 2  # browsers stretch anything shorter to 10
_LONGEST_DELAY = 65535
_TRANSPARENT = 0


def write_gif(frames: Frames, path: Path, plays: int | None) -> None:
    """`plays` is None to loop for ever."""
    with replacing(path) as scratch, scratch.open("wb") as file:
        file.write(_header(frames, plays))
        pictures = compress_each(_changes(frames))
        (since, box), data = next(pictures)
        for (time, next_box), next_data in pictures:  # the next change tells how long a picture lasts
            _write_frame(file, box, data, time - since)
            since, box, data = time, next_box, next_data
        _write_frame(file, box, data, _length(frames) - since)
        file.write(b";")


def _changes(frames: Frames) -> Iterator[tuple[tuple[int, Box], NDArray[np.uint8]]]:
    """When and where the picture changes, and its new pixels there, with the rest transparent."""
    shown = np.zeros_like(frames.pixels)
    for time, frame in _ticks(frames):
        if box := frames.draw(frame):
            area = box.slices
            new, old = frames.pixels[area], shown[area]
            changed = new != old
            if np.count_nonzero(changed):
                old[:] = new
                yield (time, box), new * changed.view(np.uint8)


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


def _write_frame(file: BinaryIO, box: Box, data: bytes, delay: int) -> None:
    part = delay if delay <= _LONGEST_DELAY else min(_LONGEST_DELAY, delay - _SHORTEST_DELAY)
    keep_and_see_through, bits = 0b101, 8
    control = struct.pack("<3sBHBB", b"!\xf9\x04", keep_and_see_through, part, _TRANSPARENT, 0)
    descriptor = struct.pack("<cHHHHBB", b",", box.left, box.top, box.width, box.height, 0, bits)
    file.write(control + descriptor + data + b"\0")
    if delay > part:  # the rest goes to a frame that changes nothing
        _write_frame(file, Box(0, 0, 1, 1), compress(np.full((1, 1), _TRANSPARENT, np.uint8)), delay - part)
