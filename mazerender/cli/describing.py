"""What `info` and `list` print."""

import json
from collections.abc import Sequence
from pathlib import Path

import typer

from mazerender.algorithms import GENERATORS, SOLVERS
from mazerender.cli.reporting import FAILED, complain
from mazerender.errors import RenderError
from mazerender.jobs.destinations import collisions
from mazerender.jobs.job import Job
from mazerender.jobs.recording import Recording, record
from mazerender.scene.theme import THEMES

_RESULTS = {
    "generate": ("passages", "dead_ends", "junctions"),
    "solve": ("path_length", "discovered", "activated", "direction_checks", "peak_worklist"),
}


def describe_jobs(jobs: Sequence[Job], as_json: bool) -> None:
    # `render` would refuse these; here the listing helps to mend them.
    for problem in collisions(jobs, Path()):
        complain("warning", problem)
    reports, any_failed = [], False
    for job in jobs:
        try:
            recording = record(job)
        except RenderError as error:
            complain(f"error: {job.source}", error)
            any_failed = True
            continue
        if as_json:
            reports.append(_as_object(recording))
        else:
            print(_as_text(recording))
    if as_json:
        print(json.dumps(reports))
    if any_failed:
        raise typer.Exit(FAILED)


def _as_object(recording: Recording) -> dict[str, object]:
    return {
        "name": recording.job.name,
        "outputs": [str(output.path) for output in recording.job.outputs],
        "frames": recording.frame_count,
        "duration": float(recording.duration),
        "runs": recording.runs(),
    }


def _as_text(recording: Recording) -> str:
    job = recording.job
    lines = [
        f"{job.name}: {job.grid.width}x{job.grid.height}, {float(recording.duration):g}s, "
        f"{recording.frame_count} frames at {float(job.fps):g} fps"
    ]
    for chapter, histories in recording.histories.items():
        for history in histories:
            results = [
                "no path" if (value := history.results[key]) is None else f"{key.replace('_', ' ')} {value}"
                for key in _RESULTS[chapter]
            ]
            lines.append(f"  {chapter} {history.algorithm.name}: steps {history.steps}, {', '.join(results)}")
    for output in job.outputs:
        lines.append(
            f"  output {output.path}" + (f" ({output.resolution})" if output.format != "json" else "")
        )
    return "\n".join(lines)


def describe_catalogue() -> None:
    sections = {
        "Generators": {name: algorithm.title for name, algorithm in GENERATORS.items()},
        "Solvers": {name: algorithm.title for name, algorithm in SOLVERS.items()},
        "Themes": {name: theme.description for name, theme in THEMES.items()},
    }
    for heading, entries in sections.items():
        print(heading, *(f"  {name:<13}{description}" for name, description in entries.items()), sep="\n")
