"""Turns maze algorithms into MP4 and GIF clips.

job = mazerender.load_job("configs/compare.toml")
recording = mazerender.record(job)
recording.frame("50%").show()
mazerender.render(recording, "out")
"""

from importlib import import_module
from typing import TYPE_CHECKING

from mazerender.errors import InputError, MazerenderError, RenderError

if TYPE_CHECKING:
    from mazerender.jobs.job import Job
    from mazerender.jobs.loading import load_job, make_job
    from mazerender.jobs.recording import Recording, record
    from mazerender.jobs.rendering import render

__all__ = [
    "InputError",
    "Job",
    "MazerenderError",
    "Recording",
    "RenderError",
    "load_job",
    "make_job",
    "record",
    "render",
]

# Imported on first use, so that a command pays only for what it needs.
_HOMES = {
    "Job": "job",
    "load_job": "loading",
    "make_job": "loading",
    "Recording": "recording",
    "record": "recording",
    "render": "rendering",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'mazerender' has no attribute {name!r}")
        return getattr(import_module(f"mazerender.jobs.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return __all__
