"""The words on screen. Each algorithm brings those for its own steps."""

from collections.abc import Mapping
from functools import cache

from mazerender.history.history import History
from mazerender.history.snapshot import Snapshot
from mazerender.maze.grid import NOWHERE, column_name
from mazerender.scene.story import Chapter, Pane, Story
from mazerender.typeface.font import Font

SUCCEEDED, FAILED, DONE = "✓", "✗", "Done"
EMPTY = "empty"
STEPS_ARE_NOT_TIME = "Steps are not running time"
_DIRECTIONS = ("north", "east", "south", "west")
_COUNTS = {2: "Two", 3: "Three", 4: "Four", 5: "Five", 6: "Six"}


def _counted(count: object, noun: str) -> str:
    return f"{count or 0:,} {noun}{'' if count == 1 else 's'}"


def more(count: int) -> str:
    return f"+{count:,} more"


def _has_several_mazes(chapter: Chapter) -> bool:
    return len({pane.origin for pane in chapter.panes}) > 1


def title(story: Story, chapter: Chapter) -> str:
    if story.title is not None:
        return story.title
    first, count = chapter.panes[0], len(chapter.panes)
    if count == 1:
        return first.history.algorithm.title
    if _has_several_mazes(chapter):
        return f"{first.history.algorithm.title} on {_COUNTS[count].lower()} mazes"
    return f"{_COUNTS[count]} ways to {'search' if first.ends else 'grow'} a maze"


def heading(chapter: Chapter, pane: Pane, brief: bool) -> str:
    algorithm = pane.history.algorithm
    if _has_several_mazes(chapter):
        return pane.origin if brief else f"{pane.origin} · {algorithm.label}"
    is_plain = pane.ends is None and len(chapter.panes) > 1  # "Prim", beside "Kruskal"
    return algorithm.label if brief or is_plain else algorithm.title


def status(story: Story, chapter: Chapter, step: int) -> str:
    first = chapter.panes[0]
    parts = [f"{first.history.grid.width} × {first.history.grid.height}"]
    if first.origin and not _has_several_mazes(chapter):
        parts.append(first.origin)
    if story.seed is not None:
        parts.append(f"seed {story.seed}")
    if chapter.steps:
        parts.append(f"{'round' if len(chapter.panes) > 1 else 'step'} {step:,} of {chapter.steps:,}")
    return "  ·  ".join(parts)


def _outcome_lines(history: History) -> tuple[str, str]:
    action, results, _ = history.outcome
    values = {"steps": _counted(history.steps, "step"), "moves": _counted(results.get("path_length"), "move")}
    return action.what.format_map(values), action.why.format_map(values)


def action_lines(now: Snapshot) -> tuple[str, str]:
    """What just happened, and why."""
    history, grid = now.history, now.history.grid
    if now.is_finished:
        return _outcome_lines(history)
    action, cell, way = history.action(now.step)
    values: dict[str, object] = {}
    if cell != NOWHERE:
        values.update(cell=grid.name(cell), number=f"{now.number(cell) or 0:,}")
    if way != NOWHERE:
        values["direction"] = _DIRECTIONS[way]
        if (neighbour := grid.neighbour(cell, way)) != NOWHERE:
            values.update(neighbour=grid.name(neighbour), wall=f"{values['cell']}–{grid.name(neighbour)}")
    return action.what.format_map(values), action.why.format_map(values)


def widest_cell_name(history: History) -> str:
    return f"{_widest_column_name(history.grid.width)}{history.grid.height}"


@cache
def _widest_column_name(columns: int) -> str:
    if len(last := column_name(columns - 1)) > 2:
        return "W" * len(last)  # too many to measure, and no letter is wider
    return max(map(column_name, range(columns)), key=Font(100, bold=True).width)


def widest_action_lines(history: History) -> list[tuple[str, str]]:
    """Each kind of step that the run takes, at its longest."""
    cell = widest_cell_name(history)
    values: Mapping[str, object] = {
        "cell": cell,
        "neighbour": cell,
        "wall": f"{cell}–{cell}",
        "direction": max(_DIRECTIONS, key=Font(100).width),
        "number": f"{history.final.highest_number:,}",
    }
    lines = [
        (action.what.format_map(values), action.why.format_map(values)) for action in history.actions_taken
    ]
    return [*lines, _outcome_lines(history)]


def summary_rows(pane: Pane) -> list[tuple[str, str]]:
    labels = {"passages": "Passages", "dead_ends": "Dead ends", "junctions": "Junctions"}
    if pane.ends:
        labels = {
            "path_length": "Path length",
            "discovered": "Discovered",
            "activated": "Activated",
            "direction_checks": "Checks",
        }
        if worklist := pane.history.algorithm.worklist:
            labels["peak_worklist"] = f"Peak {worklist.label.lower()}"
    results = pane.history.results
    return [(label, "none" if results[key] is None else f"{results[key]:,}") for key, label in labels.items()]
