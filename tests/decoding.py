"""Reads outputs back, as a player would."""

import subprocess
from pathlib import Path

import numpy as np
from imageio_ffmpeg import get_ffmpeg_exe
from PIL import Image, ImageSequence

ROOT = Path(__file__).parent.parent
CONFIGS = ROOT / "configs"


def rgb(source):
    if isinstance(source, Image.Image):
        return np.asarray(source.convert("RGB"))
    with Image.open(source) as image:
        return rgb(image)


def gif_frames(path):
    """Each picture, with when it starts and how long it lasts, in milliseconds."""
    time = 0
    with Image.open(path) as image:
        for frame in ImageSequence.Iterator(image):
            yield time, frame.info["duration"], rgb(frame)
            time += frame.info["duration"]


def ffmpeg(*arguments):
    command = [get_ffmpeg_exe(), "-hide_banner", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, check=True, stdin=subprocess.DEVNULL)


def video_description(path):
    return (
        ffmpeg("-i", path.absolute(), "-frames:v", 1, "-f", "null", "-")
        .stderr.decode()
        .split("Stream mapping")[0]
    )


def video_frames(path, width, height):
    """Decoded by the file's own colour tags, with no frame added or dropped."""
    options = ["-fps_mode", "passthrough", "-sws_flags", "accurate_rnd+full_chroma_int", "-pix_fmt", "rgb24"]
    data = ffmpeg("-i", path.absolute(), *options, "-f", "rawvideo", "-").stdout
    return np.frombuffer(data, np.uint8).reshape(-1, height, width, 3)


def files_under(folder):
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*"))
