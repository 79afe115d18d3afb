"""Checks on where outputs will go, made before any work."""

import math
import re
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path

from mazerender.errors import InputError, Problem
from mazerender.jobs.job import FRAME_NUMBER, Job, Output

# H.264 level 5.1, in 16×16 blocks, where the decoder that comes with Windows ends.
_MOST_BLOCKS, _MOST_BLOCKS_A_SECOND, _LONGEST_SIDE = 36864, 983040, 4096


def _identity(path: Path) -> str:
    """On macOS and Windows, names that differ in case are one file."""
    return unicodedata.normalize("NFC", str(path.resolve())).casefold()


def collisions(jobs: Sequence[Job], folder: Path) -> Iterator[Problem]:
    """Outputs that would be one file."""
    targets = [(job, output, folder / output.path) for job in jobs for output in job.outputs]
    sequences = [
        (re.compile(re.escape(_identity(path)).replace(re.escape(FRAME_NUMBER), r"\d{6}")), job)
        for job, output, path in targets
        if output.is_sequence
    ]
    writers: dict[str, Job] = {}
    for job, _, path in targets:
        identity = _identity(path)
        numbering = (each for names, each in sequences if names.fullmatch(identity))
        if rival := writers.get(identity) or next(numbering, None):
            other = "this job" if rival is job else rival.source
            yield Problem(job.source, "output", f"{path} is also written by {other}; give each its own path")
        writers[identity] = job


def _obstacle(path: Path, folder: Path, inputs: set[str]) -> str | None:
    if _identity(path) in inputs:
        return "would replace an input file"
    if path.is_dir():
        return "is a folder"
    if blocker := next((parent for parent in path.parents if parent.is_file()), None):
        return f"needs {blocker} to be a folder, but it is a file"
    if not path.parent.resolve().is_relative_to(folder.resolve()):
        return "leaves the output folder through a link"
    return None


def check_destinations(jobs: Sequence[Job], folder: Path) -> None:
    """No output may leave the folder, or replace an input or another output."""
    inputs = {_identity(path) for job in jobs for path in job.inputs}
    problems = [
        Problem(job.source, "output", f"{folder / output.path} {obstacle}; choose another path")
        for job in jobs
        for output in job.outputs
        if (obstacle := _obstacle(folder / output.path, folder, inputs))
    ]
    if problems := [*problems, *collisions(jobs, folder)]:
        raise InputError(problems)


def playback_warnings(output: Output) -> Iterator[str]:
    """Each goes after the output's name."""
    if output.format != "mp4":
        return
    blocks = math.prod(math.ceil(side / 16) for side in output.resolution)
    if (
        blocks > _MOST_BLOCKS
        or blocks * output.fps > _MOST_BLOCKS_A_SECOND
        or max(output.resolution) > _LONGEST_SIDE
    ):
        yield (
            "is past H.264 level 5.1 (4k at 30 fps) and may not play on Windows; lower `resolution` or `fps`"
        )
    if output.fps < 5:
        yield "is under 5 fps, which VLC shows as black; raise `fps`, and slow it with `speed`"
