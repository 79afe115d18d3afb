"""Reads a job's settings from TOML and from `--set`, and lays one over the other."""

import re
import tomllib
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple

from mazerender.errors import InputError, Problem
from mazerender.jobs.keys import EXCLUSIONS, output_tables

MAX_JOB_BYTES = 2**20
SET_OPTION = "--set"
_TEXT_KEYS = ("title", "maze", "size")  # `--set title=2027` and `--set size=0x7` are not numbers


class Layer(NamedTuple):
    source: str  # how messages name it
    table: Mapping[str, object]
    folder: Path = Path()  # where its input paths start


def read_text(path: Path, most_bytes: int) -> str:
    """Raises ValueError, with the cure."""
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
        if len(data) > most_bytes:
            raise ValueError(f"is larger than the limit of {most_bytes // 2**20} MiB")
        return data.decode("utf-8-sig")
    except FileNotFoundError:
        raise ValueError("there is no such file; check the path") from None
    except OSError as error:
        raise ValueError(f"cannot be read: {error.strerror}") from None
    except UnicodeDecodeError:
        raise ValueError('is not UTF-8 (it may be UTF-16, or "ANSI"); save it again as UTF-8') from None


def file_layer(path: Path) -> Layer:
    text = ""
    try:
        if path.suffix.lower() in (".yaml", ".yml"):
            raise ValueError('jobs are TOML, not YAML; write lines such as size = "9x7" in a .toml file')
        text = read_text(path, MAX_JOB_BYTES)
        return Layer(str(path), tomllib.loads(text, parse_float=Decimal), path.parent)
    except tomllib.TOMLDecodeError as error:
        line = text.split("\n")[error.lineno - 1]
        problem = Problem(
            str(path), f"line {error.lineno}", f"not valid TOML ({error.msg}); {_syntax_cure(line)}"
        )
    except RecursionError:
        problem = Problem(str(path), "", "is nested too deeply to be a job")
    except (ValueError, ArithmeticError) as error:
        problem = Problem(str(path), "", str(error))
    raise InputError([problem])


def _syntax_cure(line: str) -> str:
    excerpt = "".join(each if each.isprintable() else " " for each in line.strip()[:80])
    for pattern, cure in (
        ("[“”‘’«»„]", 'replace the curly quotes with straight ones (")'),
        ("[\u00a0\u200b\u202f]", "it holds an invisible or non-breaking space, so type it again"),
        ("\r.", "save the file with ordinary line endings (LF or CRLF)"),
        ("^```", "remove the Markdown fence"),
        (r"^\s*\{", 'this looks like JSON; name a maze file in a job, as maze = "FILE"'),
        (r"^\s*(?:[\w-]+\s*:|---)", "write key = value, not YAML's key: value"),
        (r'"[^"]*\\', "write / between folders, not \\"),
        (r"=\s*\d+,\d+\s*$", "write a decimal point, not a comma"),
        (r"=\s*(?:True|False|TRUE|FALSE)\b", "write true and false in lower case"),
        (r"=\s*[^\s\"'\[{]", "put text in quotes"),
    ):
        if re.search(pattern, line):
            return f"{cure}: {excerpt}"
    return f"check this line: {excerpt}"


def settings_layer(settings: Iterable[str]) -> Layer:
    """From KEY=VALUE, where the value is TOML or else plain text. A dotted key reaches into a table."""
    layer, problems = Layer(SET_OPTION, {}), []
    for setting in settings:
        key, equals, text = (part.strip() for part in setting.partition("="))
        if not key or not equals:
            problems.append(Problem(SET_OPTION, setting, "write KEY=VALUE, such as seed=7"))
            continue
        try:
            # In brackets, so that a `#` and what follows it cannot pass for a comment.
            ((value,),) = tomllib.loads(f"value = [{text}]", parse_float=Decimal).values()
        except ValueError, ArithmeticError, RecursionError:
            value = text
        if key in _TEXT_KEYS and not (isinstance(value, str) or (key == "size" and isinstance(value, list))):
            value = text
        first, *inner = key.split(".")
        for name in reversed(inner):
            value = {name: value}
        layer = layer._replace(table=_overlaid(layer.table, {first: value}))
    if problems:
        raise InputError(problems)
    return layer


def _merged(earlier: Mapping[str, object], later: Mapping[str, object]) -> dict[str, object]:
    merged = dict(earlier)
    for key, value in later.items():
        old = merged.get(key)
        merged[key] = (
            _merged(old, value) if isinstance(old, Mapping) and isinstance(value, Mapping) else value
        )
    return merged


def _overlaid(earlier: Mapping[str, object], later: Mapping[str, object]) -> dict[str, object]:
    """As `_merged`, but output settings with no path, such as `output.fps=10`, reach each earlier output."""
    table = _merged(earlier, later)
    outputs, change = earlier.get("output"), later.get("output")
    if outputs and not isinstance(outputs, Mapping) and isinstance(change, Mapping) and "path" not in change:
        table["output"] = [_merged(each, change) for each in output_tables(outputs)]
    return table


def flatten(layers: Sequence[Layer], default_output: str) -> tuple[dict[str, object], dict[str, Layer]]:
    """The settings that win, and the layer that each came from. Tables merge, and lists replace."""
    table: dict[str, object] = {}
    origins: dict[str, Layer] = {}
    for layer in layers:
        for pair in EXCLUSIONS:
            for one, other in (pair, pair[::-1]):
                if one in layer.table:
                    table.pop(other, None)
        if layer is not layers[0] and "output" in layer.table:
            table.setdefault("output", default_output)
        table = _overlaid(table, layer.table)
        origins.update(dict.fromkeys(layer.table, layer))
    return table, origins
