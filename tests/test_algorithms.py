"""The algorithms against the grundyjs reference vectors, and on mazes that the vectors don't have."""

import json
from array import array
from itertools import islice
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mazerender.algorithms import GENERATORS, SOLVERS
from mazerender.history.history import record_history
from mazerender.history.vocabulary import Role
from mazerender.maze.grid import Grid, column_name
from mazerender.maze.maze import Maze
from mazerender.maze.random import Random, mulberry32


def vectors(name):
    lines = (Path(__file__).parent / "vectors" / f"{name}.jsonl").read_text().splitlines()
    return [json.loads(line) for line in lines]


def generate(name, width, height, seed, every_check=False):
    return record_history(GENERATORS[name], Grid(width, height), Random(seed), every_check=every_check)


def actions(history):
    steps = map(history.action, range(1, history.steps + 1))
    return [[action.name, cell, history.grid.neighbour(cell, way)] for action, cell, way in steps if way >= 0]


def observed(history):
    results = {key: list(it) if isinstance(it, array) else it for key, it in history.results.items()}
    return results | {
        "algorithm": history.algorithm.name,
        "width": history.grid.width,
        "height": history.grid.height,
        "walls": list(history.maze.walls),
        "steps": history.steps,
        "actions": actions(history),
        "carves": [cells for name, *cells in actions(history) if name == "carve"],
    }


@pytest.mark.parametrize("vector", vectors("random"))
def test_random_vector(vector):
    assert list(islice(mulberry32(vector["seed"]), len(vector["uint32"]))) == vector["uint32"]


def test_random_numbers_run_on_across_blocks():
    later_seed = (7 + 5000 * 0x6D2B79F5) % 2**32
    assert list(islice(mulberry32(7), 5000, 9000)) == list(islice(mulberry32(later_seed), 4000))


@pytest.mark.parametrize("every_check", [False, True])
@pytest.mark.parametrize("vector", vectors("generators"))
def test_generator_vector(vector, every_check):
    history = generate(vector["algorithm"], vector["width"], vector["height"], vector["seed"], every_check)
    expected = {key: value for key, value in vector.items() if key != "seed"}
    if every_check and vector["algorithm"] == "backtracker":
        expected["steps"] = 5 * vector["width"] * vector["height"]
    found = observed(history)
    assert {key: found[key] for key in expected} == expected


@pytest.mark.parametrize("every_check", [False, True])
@pytest.mark.parametrize("vector", vectors("solvers"))
def test_solver_vector(vector, every_check):
    maze = Maze(Grid(vector["width"], vector["height"]), bytes(vector["walls"]))
    solver = SOLVERS[vector["algorithm"]]
    history = record_history(solver, maze, vector["start"], vector["target"], every_check=every_check)
    found = observed(history)
    assert {key: found[key] for key in vector} == vector | {
        "steps": vector["steps"] + every_check * vector["direction_checks"]
    }
    steps = [history.action(step) for step in range(1, history.steps + 1)]
    activations = [cell for action, cell, _ in steps if action.name in ("activate", "reach-target")]
    assert activations == vector["activation_order"]
    assert [cell for action, cell, _ in steps if action.name.endswith("trace")] == vector["path"][::-1]


@given(st.sampled_from(list(GENERATORS)), st.integers(1, 9), st.integers(1, 9), st.integers(0, 2**32 - 1))
def test_every_generator_makes_a_tree_that_both_solvers_cross_alike(name, width, height, seed):
    maze = generate(name, width, height, seed).maze
    assert maze.statistics()["passages"] == width * height - 1
    for target in range(0, width * height, 7):
        by_queue, by_stack = (record_history(each, maze, 0, target).results for each in SOLVERS.values())
        assert by_queue["path"] == by_stack["path"]
        assert by_queue["path"][-1] == target


def test_the_drawn_frontier_is_prims_whole_list():
    history = generate("prim", 9, 7, 34)
    for step in range(history.steps):
        now = history.snapshot(step)
        drawn = {wall for wall in history.grid.inner_walls() if now.role(wall) == Role.CANDIDATE}
        assert sorted(now.worklist()) == sorted(drawn)


@pytest.mark.parametrize("name", ["dfs", "backtracker"])
def test_the_bright_branch_is_the_stack(name):
    history = generate(name, 7, 5, 2)
    for step in range(history.steps):
        now = history.snapshot(step)
        assert sorted(now.worklist()) == [cell for cell in range(35) if now.role(cell) == Role.BRANCH]
        assert now.counters["passages"] == sum(
            now.role(it) >= Role.FLOOR for it in history.grid.inner_walls()
        )


def test_tracing_the_path_changes_no_counter():
    history = record_history(SOLVERS["bfs"], generate("backtracker", 7, 5, 2).maze, 0, 34)
    assert list(history.results["path"]) == [0, 1, 2, 9, 10, 3, 4, 11, 12, 13, 20, 27, 34]
    assert history.snapshot(history.steps - 13).counters == history.snapshot(history.steps).counters


def test_names_follow_a_spreadsheet():
    assert [column_name(index) for index in (0, 25, 26, 27, 701, 702)] == ["A", "Z", "AA", "AB", "ZZ", "AAA"]
    grid = Grid(9, 7)
    assert len(grid.inner_walls()) == 110
    assert [grid.name(place) for place in (21, grid.wall(21, 0), grid.wall(21, 1))] == [
        "D3",
        "D2–D3",
        "D3–E3",
    ]
