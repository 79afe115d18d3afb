"""PNG: one still, or a file for every frame."""

from io import BytesIO
from itertools import count
from pathlib import Path

from PIL import Image, PngImagePlugin

from mazerender.encoders.atomic import replacing, reporting, staging
from mazerender.encoders.frames import Frames, to_image

_SEQUENCE_MARK = {"Software": "mazerender (frame sequence)"}


def write_png(frames: Frames, path: Path) -> None:
    """Writes the picture as it is now drawn."""
    with replacing(path) as scratch:
        to_image(frames.pixels, frames.palette).save(scratch, "PNG")


def write_png_sequence(frames: Frames, pattern: Path) -> None:
    """No file is replaced until every frame has been written."""

    def name(frame: int) -> str:
        return pattern.name.replace("{frame}", f"{frame:06}")

    mark = PngImagePlugin.PngInfo()
    for key, value in _SEQUENCE_MARK.items():
        mark.add_text(key, value)
    with reporting(pattern):
        with staging(pattern.parent) as scratch:
            encoded = BytesIO()
            for frame in range(frames.count):
                if frames.draw(frame):
                    encoded = BytesIO()
                    to_image(frames.pixels, frames.palette).save(
                        encoded, "PNG", compress_level=3, pnginfo=mark
                    )
                (scratch / name(frame)).write_bytes(encoded.getvalue())
        # The tail of an earlier, longer sequence would pass for part of this one.
        for frame in count(frames.count):
            if not _is_our_frame(stale := pattern.with_name(name(frame))):
                break
            stale.unlink()


def _is_our_frame(path: Path) -> bool:
    try:
        with Image.open(path, formats=["PNG"]) as image:
            return _SEQUENCE_MARK.items() <= image.info.items()
    except OSError:
        return False
