import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mazerender.algorithms import GENERATORS
from mazerender.history.history import record_history
from mazerender.maze.grid import Grid
from mazerender.maze.random import Random


@given(st.sampled_from(list(GENERATORS.values())), st.lists(st.floats(0, 1), max_size=8))
def test_seeking_either_way_finds_the_state_that_the_algorithm_had(algorithm, stops):
    states = []

    def watched(board, random):
        steps = algorithm.run(board, random)
        try:
            while True:
                step = next(steps)
                states.append(board.state.tolist())
                yield step
        except StopIteration as stop:
            states[-1] = board.state.tolist()
            return stop.value

    history = record_history(algorithm._replace(run=watched), Grid(5, 4), Random(3), every_check=True)
    snapshot = history.snapshot(0)
    for stop in stops:
        step = round(stop * history.steps)
        snapshot.seek(step)
        assert snapshot.state[: len(states[step])].tolist() == states[step]


@pytest.mark.parametrize("step", [-1, 4])
def test_a_step_outside_the_run_is_refused(step):
    history = record_history(GENERATORS["dfs"], Grid(2, 2), Random(0))
    with pytest.raises(IndexError, match="outside 0 to 3"):
        history.snapshot(step)


def test_two_large_histories_with_every_check_fit_in_32_mib():
    # In a process of its own, so that nothing else's memory is counted.
    script = """
import tracemalloc
from mazerender.algorithms import GENERATORS, SOLVERS
from mazerender.history.history import record_history
from mazerender.maze.grid import Grid
from mazerender.maze.random import Random

tracemalloc.start()
grid = Grid(201, 201)
carved = record_history(GENERATORS["backtracker"], grid, Random(1), every_check=True)
walled_off = -1  # no such target: the search takes in the whole maze
searched = record_history(SOLVERS["bfs"], carved.maze, 0, walled_off, every_check=True)
print(carved.steps, searched.steps, tracemalloc.get_traced_memory()[1])
"""
    printed = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    ).stdout
    carve_steps, search_steps, peak_bytes = map(int, printed.split())
    assert carve_steps == search_steps == 5 * 201 * 201
    assert peak_bytes < 32 * 2**20
