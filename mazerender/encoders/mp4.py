"""MP4: H.264 in the form that every player takes."""

import struct
from collections.abc import Buffer, Iterator
from pathlib import Path

from mazerender.encoders.atomic import replacing
from mazerender.encoders.ffmpeg import run_ffmpeg
from mazerender.encoders.frames import Frames
from mazerender.encoders.yuv import Nv12Picture

_KEYFRAME_SECONDS = 10
_COLOUR = ["-color_range", "tv", "-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "bt709"]
# Flat colours that mostly stand still gain little from slower presets, but much from CABAC and,
# in text, from 4×4 blocks.
_QUALITY = ["-preset", "ultrafast", "-qp", "25", "-coder", "cabac", "-partitions", "i4x4"]
# x264's bytes depend on its thread count and on the CPU unless both are pinned.
_X264 = "threads=2:sync-lookahead=0:cpu-independent=1"


def write_mp4(frames: Frames, path: Path) -> None:
    with replacing(path) as scratch:
        keyframes = f"keyint={round(frames.fps * _KEYFRAME_SECONDS)}"
        run_ffmpeg(
            [
                *("-f", "ivf", "-probesize", "32", "-analyzeduration", "0", *_COLOUR, "-i", "pipe:0"),
                *("-vf", f"fps={frames.fps}", "-frames:v", str(frames.count), "-an"),
                *("-c:v", "libx264", *_QUALITY, "-x264-params", f"{_X264}:{keyframes}", *_COLOUR),
                *("-fflags", "+bitexact", "-flags:v", "+bitexact", "-movflags", "+faststart"),
                *("-f", "mp4", str(scratch)),
            ],
            _changed_frames(frames),
        )


def _changed_frames(frames: Frames) -> Iterator[Buffer]:
    """Raw frames in IVF, which gives each a time: ffmpeg repeats the still ones without our sending them."""
    height, width = frames.pixels.shape
    rate = frames.fps.as_integer_ratio()
    yield struct.pack("<4sHH4sHHIIII", b"DKIF", 0, 32, b"NV12", width, height, *rate, frames.count, 0)
    picture = Nv12Picture(frames.pixels, frames.palette)
    for frame in range(frames.count):
        if box := frames.draw(frame):
            picture.update(box)
        if box or frame == frames.count - 1:
            yield struct.pack("<IQ", picture.planes.nbytes, frame)
            yield picture.planes.data
