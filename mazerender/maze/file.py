"""The maze file: JSON that the grundyjs maze player also reads and writes."""

import json
from typing import Any, NamedTuple

import numpy as np

from mazerender.maze.grid import DIRECTIONS, MAX_CELLS, NOWHERE, Cell, Grid, opposite
from mazerender.maze.maze import Maze

FORMAT = "grundyjs-maze"
VERSION = 1
METHODS = ("bfs", "dfs")
_SIDES = ("north", "east", "south", "west")


class MazeFileError(ValueError):
    def __init__(self, key: str, message: str) -> None:
        super().__init__(message)
        self.key = key


class MazeFile(NamedTuple):
    maze: Maze
    start: Cell
    target: Cell
    method: str | None


def dump_maze_file(file: MazeFile) -> str:
    grid = file.maze.grid

    def place(cell: Cell) -> dict[str, int]:
        return {"column": cell % grid.width + 1, "row": cell // grid.width + 1}

    document = {
        "format": FORMAT,
        "version": VERSION,
        "width": grid.width,
        "height": grid.height,
        "walls": list(file.maze.walls),
        "start": place(file.start),
        "target": place(file.target),
        "method": file.method if file.method in METHODS else METHODS[0],  # the player knows no others
    }
    return json.dumps(document) + "\n"


def parse_maze_file(text: str) -> MazeFile:
    try:
        document = json.loads(text, parse_float=_whole_if_exact)
    except (ValueError, RecursionError) as error:
        raise MazeFileError("", f"not valid JSON: {error}") from None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise MazeFileError("format", f'a maze file is a JSON object with "format": "{FORMAT}"')
    if not _is_whole(document.get("version"), VERSION, VERSION):
        raise MazeFileError("version", f"must be {VERSION}, not {_shown(document.get('version'))}")
    grid = _grid(document)
    method = document.get("method")
    if method is not None and (method := str(method).strip().lower()) not in METHODS:
        raise MazeFileError("method", f'must be "bfs" or "dfs", not {_shown(document["method"])}')
    return MazeFile(
        Maze(grid, _walls(document.get("walls"), grid)),
        _cell(document, "start", grid, default=0),
        _cell(document, "target", grid, default=grid.cell_count - 1),
        method,
    )


def _whole_if_exact(text: str) -> float:
    """Some programs write every number with a point."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _is_whole(value: object, least: int, most: int) -> bool:
    return type(value) is int and least <= value <= most


def _shown(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)[:60]


def _grid(document: dict[str, Any]) -> Grid:
    for key in ("width", "height"):
        if not _is_whole(document.get(key), 1, MAX_CELLS):
            raise MazeFileError(
                key, f"must be a whole number from 1 to {MAX_CELLS:,}, not {_shown(document.get(key))}"
            )
    width, height = document["width"], document["height"]
    if width * height > MAX_CELLS:
        raise MazeFileError("width", f"{width}x{height} is past the limit of {MAX_CELLS:,} cells")
    return Grid(width, height)


def _walls(masks: object, grid: Grid) -> bytes:
    if not isinstance(masks, list) or len(masks) != grid.cell_count:
        found = len(masks) if isinstance(masks, list) else _shown(masks)
        raise MazeFileError(
            "walls", f"a {grid.width}x{grid.height} maze needs a list of {grid.cell_count} masks, not {found}"
        )

    def named(cell: Cell) -> str:
        return f"cell {grid.name(cell)} (column {cell % grid.width + 1}, row {cell // grid.width + 1})"

    for cell, mask in enumerate(masks):
        if not _is_whole(mask, 0, 15):
            raise MazeFileError("walls", f"{named(cell)} has {_shown(mask)}; a mask is from 0 to 15")
    walls = np.array(masks, np.uint8)
    for way in DIRECTIONS:
        across = np.roll(walls, -grid.neighbour_offsets[way]) >> opposite(way)
        expected = (across | np.frombuffer(grid.borders, np.uint8) >> way) & 1
        for cell in np.flatnonzero(walls >> way & 1 != expected)[:1].tolist():
            if (other := grid.neighbour(cell, way)) == NOWHERE:
                fault = f"is open to the {_SIDES[way]} border; add {1 << way} to its mask"
            else:
                fault = (
                    f"and {named(other)} disagree about the wall between them; close it in both or neither"
                )
            raise MazeFileError("walls", f"{named(cell)} {fault}")
    return walls.tobytes()


def _cell(document: dict[str, Any], key: str, grid: Grid, default: Cell) -> Cell:
    match document.get(key):
        case None:
            return default
        case {"column": column, "row": row} if _is_whole(column, 1, grid.width) and _is_whole(
            row, 1, grid.height
        ):
            return int((row - 1) * grid.width + column - 1)
        case other:
            raise MazeFileError(
                key,
                f'must be {{"column": 1 to {grid.width}, "row": 1 to {grid.height}}}, not {_shown(other)}',
            )
