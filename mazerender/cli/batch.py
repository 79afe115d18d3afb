"""Renders jobs one after another, and reports on each."""

import json
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import typer

from mazerender.cli.progress import progress_bar
from mazerender.cli.reporting import FAILED, complain
from mazerender.errors import RenderError
from mazerender.jobs.destinations import check_destinations
from mazerender.jobs.job import Job
from mazerender.jobs.recording import record
from mazerender.jobs.rendering import render_each


def render_jobs(jobs: Sequence[Job], folder: Path, as_json: bool) -> None:
    """A job that fails doesn't stop the others."""
    check_destinations(jobs, folder)
    reports = []
    for job in jobs:
        written, error = [], None
        try:
            with progress_bar() as on_progress:
                on_warning = partial(complain, f"warning: {job.source}")
                for path in render_each(record(job), folder, on_progress, on_warning):
                    written.append(str(path))
        except RenderError as failure:
            error = str(failure)
            complain(f"error: {job.source}", error)
        status = "failed" if error else "rendered"
        reports.append({"name": job.name, "outputs": written, "status": status, "error": error})
        if written and not as_json:
            print(*written, sep="\n", flush=True)
    if as_json:
        print(json.dumps(reports))
    if any(report["error"] for report in reports):
        raise typer.Exit(FAILED)
