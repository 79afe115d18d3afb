"""Finds job files and loads them."""

import os
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from mazerender.errors import InputError, Problem
from mazerender.jobs.job import Job
from mazerender.jobs.layers import Layer, file_layer
from mazerender.jobs.resolving import resolve


def load_job(path: str | os.PathLike[str], /, **overrides: object) -> Job:
    """Reads a job file. Keyword arguments are job keys, and override the file's."""
    file = Path(path)
    return resolve(file.stem, [file_layer(file), Layer("load_job()", overrides)], file)


def make_job(name: str = "maze", /, **keys: object) -> Job:
    """A job with no file. Keyword arguments are job keys."""
    return resolve(name, [Layer("make_job()", keys)])


def load_jobs(paths: Iterable[Path], overrides: Sequence[Layer] = ()) -> list[Job]:
    """Every job in these files and folders, or one InputError with the faults of them all."""
    jobs: list[Job] = []
    problems: list[Problem] = []
    seen: set[Path] = set()
    for path in paths:
        found = list(_job_files(path)) if path.is_dir() else [(path, path.stem)]
        if not found:
            problems.append(Problem(str(path), "", "holds no job file; `mazerender init` writes one"))
        for file, name in found:
            if (real := file.resolve()) in seen:
                continue
            seen.add(real)
            try:
                jobs.append(resolve(name, [file_layer(file), *overrides], file))
            except InputError as error:
                problems += error.problems
    if problems:
        raise InputError(problems)
    return jobs


def _job_files(folder: Path) -> Iterator[tuple[Path, str]]:
    for file in sorted(folder.rglob("*.toml", case_sensitive=False)):
        relative = file.relative_to(folder)
        # Hidden files are other programs' own: macOS leaves a `._job.toml` beside each `job.toml`.
        is_hidden = any(part.startswith(".") for part in relative.parts)
        if not (is_hidden or file.name.startswith("_") or file.is_dir()):
            yield file, relative.with_suffix("").as_posix()
