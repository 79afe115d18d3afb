"""Runs a job's algorithms once, for all of its outputs."""

from array import array
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from mazerender.algorithms import GENERATORS, SOLVERS, still
from mazerender.errors import InputError, Problem, RenderError
from mazerender.history.history import History, record_history
from mazerender.jobs.job import MAX_FRAMES, Job
from mazerender.maze.random import Random
from mazerender.scene.story import Chapter, Pane, Story
from mazerender.timeline.positions import locate
from mazerender.timeline.timeline import Moment, Schedule, Timeline

if TYPE_CHECKING:
    from PIL.Image import Image

    from mazerender.jobs.film import Film


class Recording:
    """A job's histories on a timeline."""

    def __init__(self, job: Job) -> None:
        self.job = job
        carved = [
            record_history(GENERATORS[name], job.grid, Random(job.seed), every_check=job.every_check)
            for name in job.generators
        ]
        mazes = [(job.maze, "")] if job.maze else [(each.maze, each.algorithm.label) for each in carved]
        self.maze = mazes[0][0]

        chapters = []
        if "generate" in job.chapters:
            chapters.append(Chapter("generate", tuple(map(Pane, carved))))
        if "solve" in job.chapters:
            ends = job.start, job.target
            panes = tuple(
                Pane(record_history(SOLVERS[name], maze, *ends, every_check=job.every_check), origin, ends)
                for maze, origin in mazes
                for name in job.solvers
            )
            chapters.append(Chapter("solve", panes))
        if not chapters:
            chapters.append(Chapter("maze", (Pane(record_history(still.ALGORITHM, self.maze)),)))

        self.story = Story(tuple(chapters), None if job.maze else job.seed, job.title, job.show)
        self.timeline = Timeline([chapter.steps for chapter in chapters], job.timing)
        self._schedule = Schedule(self.timeline, job.fps)
        self._film: Film | None = None
        most = Schedule(self.timeline, max(job.fps, *(each.fps for each in job.outputs))).frame_count
        if most > MAX_FRAMES:
            raise RenderError(
                f"speed: the clip would have {most:,} frames, past the limit of {MAX_FRAMES:,}; "
                "raise `speed` or set `duration`"
            )

    @property
    def frame_count(self) -> int:
        return self._schedule.frame_count

    @property
    def duration(self) -> Fraction:
        """In seconds."""
        return self.frame_count / self.job.fps

    @property
    def histories(self) -> dict[str, list[History]]:
        """For each chapter, the run in each pane."""
        chapters = (chapter for chapter in self.story.chapters if chapter.name in self.job.chapters)
        return {chapter.name: [pane.history for pane in chapter.panes] for chapter in chapters}

    def runs(self) -> list[dict[str, Any]]:
        """Each run's final results, as plain values."""
        return [
            {
                "chapter": chapter,
                "algorithm": history.algorithm.name,
                "steps": history.steps,
                "width": history.grid.width,
                "height": history.grid.height,
                **({} if self.job.maze else {"seed": self.job.seed}),
                **{key: it.tolist() if isinstance(it, array) else it for key, it in history.results.items()},
                "walls": list(history.maze.walls),
            }
            for chapter, histories in self.histories.items()
            for history in histories
        ]

    def moment(self, at: int | str) -> Moment:
        if isinstance(at, str):
            try:
                return locate(at, self._schedule, [chapter.name for chapter in self.story.chapters])
            except ValueError as error:
                raise InputError([Problem(self.job.source, "at", str(error))]) from None
        return self._schedule.moment(at + self.frame_count if -self.frame_count <= at < 0 else at)

    def frame(self, at: int | str) -> Image:
        """An RGB picture of a frame, by its number or by a position such as "50%" or "generate:12"."""
        from mazerender.jobs.film import Film  # brings Pillow, which recording alone doesn't need

        self._film = self._film or Film(self, self.job.resolution, self.job.fps)
        self._film.show(self.moment(at))
        return self._film.image().convert("RGB")


def record(job: Job) -> Recording:
    """Runs the job's algorithms. Nothing is drawn or written."""
    return Recording(job)
