"""Fills in a job's defaults, and checks its keys against each other."""

from collections.abc import Sequence
from fractions import Fraction
from pathlib import Path, PurePosixPath

from mazerender.errors import InputError, Problem
from mazerender.geometry import Size
from mazerender.jobs.job import MAX_FRAMES, Job, Output
from mazerender.jobs.keys import CHAPTERS, EXCLUSIONS, OutputKeys, read_keys
from mazerender.jobs.layers import Layer, flatten, read_text
from mazerender.jobs.values import RESOLUTIONS
from mazerender.maze.file import MazeFile, MazeFileError, parse_maze_file
from mazerender.maze.grid import Cell, Grid
from mazerender.timeline.timeline import Timing

MAX_MAZE_BYTES = 16 * 2**20


def resolve(name: str, layers: Sequence[Layer], file: Path | None = None) -> Job:
    """Raises InputError with every fault that it can find."""
    return _Resolver(name, layers).job(file)


class _Resolver:
    """Carries on past a fault, but draws no conclusion from a key that is itself wrong."""

    def __init__(self, name: str, layers: Sequence[Layer]) -> None:
        self._name, self._source = name, layers[0].source
        self._default_output = f"{PurePosixPath(name).name}.mp4"
        self._table, self._origins = flatten(layers, self._default_output)
        self._keys, faults = read_keys(self._table)
        self._wrong = self._table.keys() - self._keys.keys()
        self._problems: list[Problem] = []
        for key, message in faults:
            self._report(key, message)

    def _report(self, key: str, message: str, unless_wrong: Sequence[str] = ()) -> None:
        if self._wrong.isdisjoint(unless_wrong):
            origin = self._origins.get(key.partition(".")[0].partition("[")[0])
            self._problems.append(Problem(origin.source if origin else self._source, key, message))

    def job(self, file: Path | None) -> Job:
        keys = self._keys
        for one, other in EXCLUSIONS:
            if one in self._table and other in self._table:
                self._report(other, f"cannot go with `{one}`; remove one of them")

        maze_path = self._origins["maze"].folder / keys["maze"] if "maze" in keys else None
        loaded = self._maze_file(maze_path) if maze_path else None
        grid = loaded.maze.grid if loaded else Grid(*keys.get("size", (9, 7)))
        generators = () if "maze" in self._table else keys.get("generate", ("backtracker",))
        solvers = keys.get("solve", (loaded.method,) if loaded and loaded.method else ())
        if len(generators) > 1 and len(solvers) > 1:
            self._report(
                "solve", "cannot list several when `generate` does too; keep one solver or one generator"
            )
        chapters = self._chapters(generators, solvers)
        resolution, fps = keys.get("resolution", RESOLUTIONS["1080p"]), keys.get("fps", Fraction(30))
        outputs = self._outputs(resolution, fps, len(generators))
        job = Job(
            name=self._name,
            source=self._source,
            inputs=tuple(path for path in (file, maze_path) if path),
            grid=grid,
            seed=keys.get("seed", 0),
            generators=generators,
            maze=loaded.maze if loaded else None,
            solvers=solvers,
            start=self._cell("start", keys.get("start"), grid, loaded.start if loaded else 0),
            target=self._cell(
                "target", keys.get("target"), grid, loaded.target if loaded else grid.cell_count - 1
            ),
            chapters=chapters,
            every_check=keys.get("detail") == "checks",
            timing=self._timing(len(chapters), max([fps, *(output.fps for output in outputs)])),
            resolution=resolution,
            fps=fps,
            title=keys.get("title"),
            show=frozenset(keys["show"]) if "show" in keys else None,
            theme=keys.get("theme", "dark"),
            outputs=outputs,
        )
        if self._problems:
            raise InputError(self._problems)
        return job

    def _maze_file(self, path: Path) -> MazeFile | None:
        try:
            return parse_maze_file(read_text(path, MAX_MAZE_BYTES))
        except MazeFileError as error:
            self._problems.append(Problem(str(path), error.key, str(error)))
        except ValueError as error:
            self._report("maze", f"{path}: {error}")
        self._wrong.add("maze")
        return None

    def _cell(self, key: str, place: tuple[int, int] | None, grid: Grid, default: Cell) -> Cell:
        if place is None:
            return default
        column, row = place
        if column > grid.width or row > grid.height:
            self._report(
                key,
                f"[{column}, {row}] is outside the {grid.width}x{grid.height} maze; "
                f"use a column from 1 to {grid.width} and a row from 1 to {grid.height}",
                unless_wrong=("size", "maze"),
            )
        return (row - 1) * grid.width + column - 1

    def _chapters(self, generators: Sequence[str], solvers: Sequence[str]) -> tuple[str, ...]:
        possible = [name for name, runs in zip(CHAPTERS, (generators, solvers), strict=True) if runs]
        asked = self._keys.get("chapters", possible)
        cures = {"generate": "a loaded maze has none", "solve": 'add a solver, such as solve = "bfs"'}
        for name in asked:
            if name not in possible:
                self._report("chapters", f"there is no `{name}` chapter; {cures[name]}", ("solve", "maze"))
        return tuple(name for name in possible if name in asked)

    def _timing(self, chapters: int, fps: Fraction) -> Timing:
        holds = {
            name: time for name, time in self._keys.get("hold", {}).items() if isinstance(time, Fraction)
        }
        timing = Timing(self._keys.get("speed"), self._keys.get("duration"), holds)
        held = timing.time_held(max(1, chapters))
        if timing.duration and held >= timing.duration:
            self._report(
                "hold",
                f"the holds take {float(held):g}s, which leaves no time for steps in a `duration` of "
                f"{float(timing.duration):g}s; shorten them or lengthen it",
            )
        if (timing.duration or held) * fps > MAX_FRAMES:
            key = "duration" if timing.duration else "hold"
            self._report(
                key, f"makes more than the limit of {MAX_FRAMES:,} frames; shorten it or lower `fps`"
            )
        return timing

    def _outputs(self, resolution: Size, fps: Fraction, mazes: int) -> tuple[Output, ...]:
        default: list[OutputKeys] = [{"path": PurePosixPath(self._default_output)}]
        outputs = []
        for table in self._keys.get("output", [] if "output" in self._wrong else default):
            plays = table.get("loop", self._keys.get("loop"))
            output = Output(table["path"], table.get("resolution", resolution), table.get("fps", fps), plays)
            width, height = output.resolution
            if output.format == "mp4" and (width % 2 or height % 2):
                self._report(
                    "output.resolution" if "resolution" in table else "resolution",
                    f"{output.path} needs an even width and height, not {output.resolution}; "
                    f"use {width + width % 2}x{height + height % 2}",
                )
            if output.format == "json" and mazes > 1:
                self._report(
                    "output", f"{output.path} holds one maze, but `generate` lists {mazes}; keep one"
                )
            outputs.append(output)
        return tuple(outputs)
