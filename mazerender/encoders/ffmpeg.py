"""Runs the ffmpeg that imageio-ffmpeg ships. That library's own writer never checks how ffmpeg ended."""

import os
import subprocess
from collections.abc import Buffer, Iterable
from contextlib import suppress
from tempfile import TemporaryFile
from typing import IO

from imageio_ffmpeg import get_ffmpeg_exe

from mazerender.errors import RenderError

_PIPE_BYTES = 2**20  # a third faster to feed than the default
_REASON_BYTES = 600


def run_ffmpeg(arguments: list[str], feed: Iterable[Buffer]) -> None:
    """Returns only once ffmpeg has read all of `feed` and succeeded. It never outlives the call."""
    # A file, unlike a pipe, cannot fill up and stall ffmpeg.
    with TemporaryFile() as log:
        try:
            command = [get_ffmpeg_exe(), "-hide_banner", "-loglevel", "error", *arguments]
            process = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=log, stderr=log, pipesize=_PIPE_BYTES
            )
        except (OSError, RuntimeError) as error:
            raise RenderError(
                f"ffmpeg did not start ({error}); reinstall imageio-ffmpeg, or correct IMAGEIO_FFMPEG_EXE"
            ) from error
        assert process.stdin
        try:
            was_fed = _pour(feed, process.stdin)
            status = process.wait()
        finally:
            process.kill()
            process.wait()
            with suppress(OSError):
                process.stdin.close()
        if status or not was_fed:
            log.seek(max(0, log.seek(0, os.SEEK_END) - _REASON_BYTES))
            reason = " ".join(log.read().decode(errors="replace").split())
            ending = (
                f"was killed by signal {-status}" if status < 0 else f"stopped early with status {status}"
            )
            raise RenderError(f"ffmpeg {ending}" + (f": {reason}" if reason else ""))


def _pour(feed: Iterable[Buffer], pipe: IO[bytes]) -> bool:
    """False if ffmpeg stopped reading, in which case its log says why."""
    for chunk in feed:
        try:
            pipe.write(chunk)
            pipe.flush()
        except OSError:
            return False
    pipe.close()
    return True
