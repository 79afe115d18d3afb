import json
from fractions import Fraction

import numpy as np
import pytest
from decoding import CONFIGS

from mazerender import InputError, load_job, make_job, record, render

CYCLE = json.loads((CONFIGS / "cycle.json").read_text())


def problems(path, **overrides):
    with pytest.raises(InputError) as caught:
        load_job(path, **overrides)
    return caught.value.problems


def test_defaults(job_file):
    job = load_job(job_file("", "week 1.toml"))
    assert (job.grid.width, job.grid.height, job.seed, job.start, job.target) == (9, 7, 0, 0, 62)
    assert (job.generators, job.solvers, job.chapters, job.theme) == (
        ("backtracker",),
        (),
        ("generate",),
        "dark",
    )
    assert [(str(path), *rest) for path, *rest in job.outputs] == [("week 1.mp4", (1920, 1080), 30, None)]


def test_numpys_numbers_are_numbers():
    job = make_job(seed=np.int64(3), speed=np.float64(0.1))
    assert (job.seed, job.timing.speed) == (3, Fraction(1, 10))


def test_an_outputs_own_settings_win(job_file):
    text = (
        'fps = 24\nloop = 2\noutput = ["a.gif", { path = "b.gif", fps = 10, loop = true, resolution = "4k" }]'
    )
    assert [output[1:] for output in load_job(job_file(text)).outputs] == [
        ((1920, 1080), 24, 2),
        ((3840, 2160), 10, None),
    ]


@pytest.mark.parametrize("size", ['"9x7"', '"9 × 7"', '"9X7"', '"9х7"', "[9, 7]"])
def test_a_file_as_windows_saves_it_and_people_type_it(job_file, size):
    lines = [
        f"size = {size}",
        'seed = "34"',
        'generate = "Prim"',
        'duration = "1,5 s"',
        r"output = 'week 3\CLIP.MP4'",
    ]
    job = load_job(job_file("\ufeff" + "\r\n".join(lines)))
    assert (job.grid.width, job.grid.height, job.seed, job.generators) == (9, 7, 34, ("prim",))
    assert job.timing.duration == Fraction(3, 2)
    assert (str(job.outputs[0].path), job.outputs[0].format) == ("week 3/CLIP.MP4", "mp4")


@pytest.mark.parametrize(
    ("typed", "seconds"),
    [("0.1", "1/10"), ('"2s"', 2), ('"500ms"', "1/2"), ('"1m30s"', 90), ('"1 min 5 s"', 65)],
)
def test_lengths_of_time_are_exact(job_file, typed, seconds):
    assert load_job(job_file(f"duration = {typed}")).timing.duration == Fraction(seconds)


@pytest.mark.parametrize(
    ("text", "key", "cure"),
    [
        ("sped = 3", "sped", "did you mean `speed`?"),
        ('generate = "primm"', "generate", "did you mean `prim`?"),
        ("generate = []", "generate", "at least one"),
        (f"generate = {['dfs'] * 7}", "generate", "at most 6"),
        ('generate = ["dfs", "prim"]\nsolve = ["bfs", "dfs"]', "solve", "keep one solver or one generator"),
        ("speed = nan", "speed", "a number of steps"),
        ("speed = inf", "speed", "a number of steps"),
        ("speed = 1e999999", "speed", "a number of steps"),
        ("speed = 0", "speed", "above 0"),
        ('speed = "1,500"', "speed", "a number of steps"),
        ("seed = true", "seed", "whole number"),
        ("seed = 4294967296", "seed", "0 to 4294967295"),
        ("fps = true", "fps", "1 to 240"),
        ("speed = 2\nduration = 9", "speed", "cannot go with `duration`"),
        ("duration = 01:30:00", "duration", '"1m30s"'),
        ('duration = "1:30"', "duration", '"1m30s"'),
        ('duration = "20h"', "duration", "limit of 1,000,000 frames"),
        ("duration = 3\nhold = { start = 1, end = 2 }", "hold", "shorten them"),
        ("hold = 2", "hold", "must be a table"),
        ("[hold]\nend = 1\nspeed = 3", "hold.speed", "move it above"),
        ("hold.ned = 1", "hold.ned", "did you mean `end`?"),
        ('size = "0x7"', "size", "1 or more"),
        ('size = "99999x99999"', "size", "limit of 1,000,000 cells"),
        ("start = [10, 1]", "start", "column from 1 to 9"),
        ("target = [0, 0]", "target", "counted from 1"),
        ('chapters = ["solve"]', "chapters", "add a solver"),
        ('resolution = "641x361"', "resolution", "use 642x362"),
        ('resolution = "9000x100"', "resolution", "16 to 8192"),
        ('show = ["code"]', "show", "not known"),
        ("smooth = true", "smooth", "false"),
        ("loop = 0", "loop", "true (for ever)"),
        ('title = "迷路"', "title", "U+8FF7"),
        ('output = "out\\new\\table.mp4"', "output", "write / between folders"),
        ('output = "../a.mp4"', "output", "leaves the output folder"),
        ('output = "/a.mp4"', "output", "leaves the output folder"),
        (r"output = 'C:\a.mp4'", "output", "leaves the output folder"),
        ('output = "a.avi"', "output", "must end in .mp4"),
        ('output = "{frame}.gif"', "output", "only a .png"),
        ('output = ["a.gif", { path = "b.gif", fsp = 1 }]', "output[2].fsp", "did you mean `fps`?"),
        ("output = { fps = 1 }", "output", "needs a `path`"),
        ('generate = ["dfs", "prim"]\noutput = "a.json"', "output", "one maze"),
        ('maze = "absent.json"\nstart = [20, 20]', "maze", "no such file"),
        ("title = “Maze”", "line 1", "curly quotes"),
        ("seed = 1\nsize: 9x7", "line 2", "not YAML"),
        ("seed = 1\rfps = 9", "line 1", "line endings"),
        ("```toml\nseed = 1\n```", "line 1", "Markdown fence"),
        ("size = 9x7", "line 1", "in quotes"),
        ('maze = "C:\\Users\\a.json"', "line 1", "write / between folders"),
        ('size = "9x7"'.encode("utf-16"), "", "save it again as UTF-8"),
        pytest.param("a = " + "[" * 5000, "", "nested", id="nested"),
        pytest.param("#" * 2**21, "", "limit of 1 MiB", id="huge"),
    ],
)
def test_a_fault_names_the_file_the_key_and_the_cure(job_file, text, key, cure):
    path = job_file(text)
    (problem,) = problems(path)
    assert (problem.source, problem.key) == (str(path), key)
    assert cure in problem.message


def test_every_fault_is_reported_at_once(job_file):
    text = (
        'sped = 1\ntheme = "drak"\nstart = [99, 1]\nresolution = "101x100"\nhold = { start = "x", end = -1 }'
    )
    keys = sorted(problem.key for problem in problems(job_file(text)))
    assert keys == ["hold.end", "hold.start", "resolution", "sped", "start", "theme"]


def test_a_maze_files_ends_and_method_apply_unless_the_job_overrides_them(job_file):
    job_file("\ufeff" + json.dumps(CYCLE | {"width": 3.0}), "mazes/a.json")
    path = job_file('maze = "a.json"', "mazes/job.toml")
    (run,) = record(load_job(path)).runs()
    assert (run["chapter"], run["algorithm"], run["path"]) == ("solve", "bfs", [0, 3])
    assert record(load_job(path, solve="dfs", target=[2, 2])).runs()[0]["path"] == [0, 1, 2, 5, 4]
    assert record(load_job(path, start=[1, 2])).runs()[0]["path"] == [3]
    unsolved = record(load_job(path, solve=[]))
    assert (unsolved.runs(), unsolved.frame_count, unsolved.frame("end").size) == ([], 90, (1920, 1080))


@pytest.mark.parametrize(("solve", "method"), [("dfs", "dfs"), ([], "bfs"), (["dfs", "bfs"], "bfs")])
def test_a_saved_maze_loads_again(tmp_path, solve, method):
    saved = record(make_job(size="7x5", seed=2, start=[2, 3], solve=solve, output="m.json"))
    (path,) = render(saved, tmp_path)
    assert json.loads(path.read_text()) == {
        "format": "grundyjs-maze",
        "version": 1,
        "width": 7,
        "height": 5,
        "walls": saved.runs()[0]["walls"],
        "start": {"column": 2, "row": 3},
        "target": {"column": 7, "row": 5},
        "method": method,
    }
    loaded = make_job(maze=path)
    assert (loaded.maze.walls, loaded.start, loaded.target, loaded.solvers) == (
        saved.maze.walls,
        15,
        34,
        (method,),
    )


@pytest.mark.parametrize(
    ("change", "key", "message"),
    [
        ({"format": "other"}, "format", "grundyjs-maze"),
        ({"version": 2}, "version", "must be 1"),
        ({"width": True}, "width", "whole number"),
        ({"width": 100_000, "height": 100_000}, "width", "limit"),
        ({"walls": [9, 1, 3]}, "walls", "6 masks, not 3"),
        ({"walls": [9, 1, 3, 12, 16, 6]}, "walls", "B2 (column 2, row 2) has 16"),
        ({"walls": [9, 0, 3, 12, 4, 6]}, "walls", "B1 (column 2, row 1) is open to the north border"),
        (
            {"walls": [9, 3, 3, 12, 4, 6]},
            "walls",
            "B1 (column 2, row 1) and cell C1 (column 3, row 1) disagree",
        ),
        ({"start": {"column": 4, "row": 1}}, "start", '"column": 1 to 3'),
        ({"method": "astar"}, "method", '"bfs" or "dfs"'),
    ],
)
def test_a_fault_in_a_maze_file_names_the_cell_or_key(job_file, change, key, message):
    maze = job_file(json.dumps(CYCLE | change), "a.json")
    (problem,) = problems(job_file('maze = "a.json"'))
    assert (problem.source, problem.key) == (str(maze), key)
    assert message in problem.message
