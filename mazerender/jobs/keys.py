"""The keys of a job file: how each is read, and how the JSON Schema describes it."""

from collections.abc import Callable, Collection, Mapping
from fractions import Fraction
from functools import partial
from pathlib import PurePosixPath
from typing import Annotated, Any, Required, TypedDict, cast

from pydantic import (
    BeforeValidator,
    ConfigDict,
    PlainValidator,
    TypeAdapter,
    ValidationError,
    WithJsonSchema,
    with_config,
)

from mazerender.algorithms import GENERATORS, SOLVERS
from mazerender.geometry import Size
from mazerender.jobs import values
from mazerender.maze.random import MAX_SEED
from mazerender.scene.story import PANELS
from mazerender.scene.theme import THEMES

CHAPTERS = ("generate", "solve")
DETAILS = ("moves", "checks")
# Keys that a job may not have together. A later layer's key drops those that it excludes.
EXCLUSIONS = (("duration", "speed"), ("maze", "size"), ("maze", "seed"), ("maze", "generate"))

type _Schema = dict[str, Any]


class _Key:
    """Annotates a key with its reader and its description."""

    def __init__(self, read: Callable[[Any], object], description: str, **schema: Any) -> None:
        self._parts = PlainValidator(read), WithJsonSchema({"description": description, **schema})

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> Any:
        return handler(Annotated[Any, self._parts[0], self._parts[1]])


def _names(among: Collection[str], description: str, least: int = 0, most: int | None = None) -> _Key:
    name: _Schema = {"enum": list(among)}
    several = {"type": "array", "items": name, "minItems": least} | ({"maxItems": most} if most else {})
    return _Key(
        partial(values.choices, among=among, least=least, most=most), description, anyOf=[name, several]
    )


def _name(among: Collection[str], description: str) -> _Key:
    return _Key(partial(values.choice, choices=among), description, enum=list(among))


_PAIR: _Schema = {"items": {"type": "integer", "minimum": 1}, "minItems": 2, "maxItems": 2}
_TIME: _Schema = {"type": ["string", "number"], "minimum": 0, "examples": ["2s", "500ms", "1m30s"]}
_RESOLUTION = _Key(
    values.resolution,
    "Width x height in pixels, or 720p, 1080p or 4k",
    type=["string", "array"],
    examples=["1920x1080", *values.RESOLUTIONS],
    **_PAIR,
)
_FPS = _Key(values.frame_rate, "Frames a second", type="number", minimum=1, maximum=240)
_LOOP = _Key(
    values.plays,
    "GIF: true for ever, false once, or a number of plays",
    type=["boolean", "integer"],
    minimum=1,
)
_STRICT = ConfigDict(extra="forbid")


@with_config(_STRICT)
class HoldKeys(TypedDict, total=False):
    """Still time."""

    start: Annotated[Fraction, _Key(values.time, "Before the first chapter", **_TIME)]
    between: Annotated[Fraction, _Key(values.time, "Between chapters", **_TIME)]
    end: Annotated[Fraction, _Key(values.time, "After the last chapter", **_TIME)]


@with_config(_STRICT)
class OutputKeys(TypedDict, total=False):
    """An output with settings of its own."""

    path: Required[
        Annotated[PurePosixPath, _Key(values.output_path, "Ends in .mp4, .gif, .png or .json", type="string")]
    ]
    resolution: Annotated[Size, _RESOLUTION]
    fps: Annotated[Fraction, _FPS]
    loop: Annotated[int | None, _LOOP]


def output_tables(value: object) -> list[Mapping[str, object]]:
    listed = value if isinstance(value, list | tuple) else [value]
    if not listed:
        raise ValueError('needs at least one path, such as "clip.mp4"')
    return [each if isinstance(each, Mapping) else {"path": each} for each in listed]


@with_config(_STRICT)
class JobKeys(TypedDict, total=False):
    """A mazerender job. Every key is optional."""

    size: Annotated[
        Size, _Key(values.size, "Columns x rows", type=["string", "array"], examples=["9x7"], **_PAIR)
    ]
    seed: Annotated[
        int,
        _Key(
            partial(values.whole_number, least=0, most=MAX_SEED),
            "Picks the maze",
            type="integer",
            minimum=0,
            maximum=MAX_SEED,
        ),
    ]
    generate: Annotated[
        tuple[str, ...], _names(GENERATORS, "A generator, or several in lockstep", 1, values.MAX_PANES)
    ]
    maze: Annotated[str, _Key(values.path, "A maze file, in place of size, seed and generate", type="string")]
    solve: Annotated[
        tuple[str, ...], _names(SOLVERS, "A solver, or several side by side", 0, values.MAX_PANES)
    ]
    start: Annotated[tuple[int, int], _Key(values.place, "S, as [column, row] from 1", type="array", **_PAIR)]
    target: Annotated[
        tuple[int, int], _Key(values.place, "T, as [column, row] from 1", type="array", **_PAIR)
    ]
    chapters: Annotated[tuple[str, ...], _names(CHAPTERS, "The chapters to show", 1)]
    detail: Annotated[str, _name(DETAILS, "checks makes every direction check a step")]
    speed: Annotated[Fraction, _Key(values.speed, "Steps a second", type="number", exclusiveMinimum=0)]
    duration: Annotated[
        Fraction, _Key(values.duration, "The whole clip's length, in place of speed", **_TIME)
    ]
    hold: HoldKeys
    resolution: Annotated[Size, _RESOLUTION]
    fps: Annotated[Fraction, _FPS]
    loop: Annotated[int | None, _LOOP]
    title: Annotated[str, _Key(values.title, "Plain text", type="string", maxLength=values.MAX_TITLE)]
    show: Annotated[tuple[str, ...], _names(PANELS, "The panels to show; [] is the bare maze")]
    theme: Annotated[str, _name(THEMES, "The colours")]
    smooth: Annotated[bool, _Key(values.smooth, "Motion within a step; only false is available", const=False)]
    output: Annotated[
        list[OutputKeys],
        BeforeValidator(output_tables, json_schema_input_type=str | OutputKeys | list[str | OutputKeys]),
    ]


_ADAPTER = TypeAdapter(JobKeys)
_TABLES: dict[str, Collection[str]] = {
    "": tuple(JobKeys.__annotations__),
    "hold": tuple(HoldKeys.__annotations__),
    "output": tuple(OutputKeys.__annotations__),
}


def json_schema() -> dict[str, Any]:
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        **_ADAPTER.json_schema(),
        "title": "mazerender job",
    }


def read_keys(table: Mapping[str, object]) -> tuple[JobKeys, list[tuple[str, str]]]:
    """The keys that are right, and the name and fault of each that isn't."""
    try:
        return _ADAPTER.validate_python(table), []
    except ValidationError as error:
        details = cast("list[dict[str, Any]]", error.errors())
    wrong = {detail["loc"][0] for detail in details}
    right = _ADAPTER.validate_python({key: value for key, value in table.items() if key not in wrong})
    return right, [(_key_name(detail["loc"], table), _fault(detail)) for detail in details]


def _key_name(location: tuple[str | int, ...], table: Mapping[str, object]) -> str:
    """`hold.end`, or `output[2].fps` for the second of several outputs."""
    name = str(location[0])
    for part in location[1:]:
        if isinstance(part, str):
            name += f".{part}"
        elif isinstance(table[str(location[0])], list):
            name += f"[{part + 1}]"
    return name.removesuffix(".path")


def _fault(detail: dict[str, Any]) -> str:
    *parents, key = detail["loc"]
    match detail["type"]:
        case "value_error":
            return str(detail["ctx"]["error"])
        case "missing":
            return f'needs a `{key}`, such as {key} = "clip.mp4"'
        case "extra_forbidden" if parents and key in _TABLES[""]:
            return f"is not a key of `{parents[0]}`; it is the job's own, so move it above the table"
        case "extra_forbidden":
            return f"unknown key; {values.suggestion(key, _TABLES[parents[0] if parents else ''])}"
    return f'must be a table, such as {{ start = "1s", end = "2s" }}, not {values.shown(detail["input"])}'
