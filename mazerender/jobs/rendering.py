"""Writes a job's outputs."""

import os
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from mazerender.encoders.atomic import replacing
from mazerender.jobs.destinations import check_destinations, playback_warnings
from mazerender.jobs.film import Film
from mazerender.jobs.job import Job, Output
from mazerender.jobs.recording import Recording, record
from mazerender.maze.file import MazeFile, dump_maze_file
from mazerender.scene.story import PANELS

type OnProgress = Callable[[Path, int, int], None]  # the output, frames done, frames in all
type OnWarning = Callable[[str], None]


def render(
    job: Job | Recording,
    out: str | os.PathLike[str] = "out",
    *,
    on_progress: OnProgress | None = None,
    on_warning: OnWarning | None = None,
) -> list[Path]:
    """Writes every output under `out`, and returns their paths."""
    check_destinations([job.job if isinstance(job, Recording) else job], Path(out))
    recording = job if isinstance(job, Recording) else record(job)
    return list(render_each(recording, Path(out), on_progress, on_warning))


def render_each(
    recording: Recording, folder: Path, on_progress: OnProgress | None, on_warning: OnWarning | None
) -> Iterator[Path]:
    """Yields each output's path once it is in place. The caller has checked the destinations."""
    for output in recording.job.outputs:
        path = folder / output.path
        if output.format == "json":
            _write_maze(recording, path)
        else:
            film = Film(recording, output.resolution, output.fps)
            film.on_frame = on_progress and partial(on_progress, path)
            if on_warning:
                for warning in (*playback_warnings(output), *_layout_warnings(recording.job, film)):
                    on_warning(f"{output.path} {warning}")
            _encode(film, output, path)
        yield path


def render_frame(recording: Recording, at: int | str, path: Path, on_warning: OnWarning) -> None:
    """Writes one position as a PNG file."""
    from mazerender.encoders.png import write_png

    moment = recording.moment(at)
    film = Film(recording, recording.job.resolution, recording.job.fps)
    for warning in _layout_warnings(recording.job, film):
        on_warning(f"{path} {warning}")
    film.show(moment)
    write_png(film, path)


def _layout_warnings(job: Job, film: Film) -> Iterator[str]:
    named = set(job.show if job.show is not None else ["title"] if job.title else [])
    if job.title == "":
        named.discard("title")
    if lost := [part for part in PANELS if part in named and film.director.left_out(part)]:
        yield f"has no room for {', '.join(lost)}; show less, or enlarge the cells"


def _encode(film: Film, output: Output, path: Path) -> None:
    # Each encoder is imported when it is needed: start-up is much of a short clip's time.
    match output.format:
        case "mp4":
            from mazerender.encoders.mp4 import write_mp4

            write_mp4(film, path)
        case "gif":
            from mazerender.encoders.gif import write_gif

            write_gif(film, path, output.plays)
        case "png":
            from mazerender.encoders.png import write_png, write_png_sequence

            if output.is_sequence:
                write_png_sequence(film, path)
            else:
                film.draw(film.count - 1)
                write_png(film, path)


def _write_maze(recording: Recording, path: Path) -> None:
    job = recording.job
    method = job.solvers[0] if len(job.solvers) == 1 else None
    with replacing(path) as scratch:
        scratch.write_bytes(dump_maze_file(MazeFile(recording.maze, job.start, job.target, method)).encode())
