import json
import os
import subprocess
import sys
import tomllib
from contextlib import suppress
from pathlib import Path

import jsonschema
import numpy as np
import pytest
from decoding import CONFIGS, files_under, gif_frames, rgb

from mazerender import load_job, make_job, record
from mazerender.jobs import recording
from mazerender.jobs.layers import settings_layer
from mazerender.jobs.loading import load_jobs

TINY = 'size = "3x2"\nresolution = "160x90"\n'


def test_render_searches_folders_in_depth_and_skips_underscored_files(cli, job_file):
    job_file(TINY + 'output = "a.gif"', "jobs/a.toml")
    job_file(TINY, "jobs/week 2/b.toml")
    job_file("not a job", "jobs/_base.toml")
    result = cli("render", "jobs", "--out", "clips", "--json")
    assert (result.exit_code, result.stderr) == (0, "")
    assert json.loads(result.stdout) == [
        {"name": "a", "outputs": [str(Path("clips/a.gif"))], "status": "rendered", "error": None},
        {"name": "week 2/b", "outputs": [str(Path("clips/b.mp4"))], "status": "rendered", "error": None},
    ]
    assert files_under(Path("clips")) == ["a.gif", "b.mp4"]


def test_a_jobs_outputs_share_one_recording(cli, job_file, monkeypatch):
    calls, real = [], recording.record_history
    monkeypatch.setattr(
        recording, "record_history", lambda *args, **keys: calls.append(args) or real(*args, **keys)
    )
    result = cli("render", job_file(TINY + 'output = ["a.gif", "a.png", "a.json"]'))
    assert result.stdout.split() == [str(Path("out", name)) for name in ("a.gif", "a.png", "a.json")]
    assert len(calls) == 1


def test_invalid_files_stop_everything_and_are_all_reported(cli, job_file):
    job_file(TINY, "a.toml")
    job_file("sped = 1", "b.toml")
    job_file("size: 3x2", "c.yaml")
    result = cli("render", "a.toml", "b.toml", "c.yaml", "d.toml")
    assert (result.exit_code, result.stdout) == (2, "")
    lines = result.stderr.splitlines()
    assert lines[0] == "error: b.toml: sped: unknown key; did you mean `speed`?"
    assert lines[1].startswith("error: c.yaml: jobs are TOML, not YAML")
    assert lines[2].startswith("error: d.toml: there is no such file")
    assert not Path("out").exists()


def test_a_job_that_fails_does_not_stop_the_next(cli, job_file):
    result = cli("render", job_file(TINY + "speed = 0.0001", "a.toml"), job_file(TINY, "b.toml"), "--json")
    failed, rendered = json.loads(result.stdout)
    assert (result.exit_code, failed["status"], rendered["status"]) == (1, "failed", "rendered")
    assert "speed" in failed["error"]
    assert files_under(Path("out")) == ["b.mp4"]


@pytest.mark.parametrize(
    ("first", "second", "fault"),
    [
        ('output = "a.gif"', 'output = "A.gif"', "also written by"),
        ('output = "{frame}.png"', 'output = "000003.png"', "also written by"),
        ('maze = "m.json"', 'output = "m.json"', "would replace an input"),
        ("", 'output = "m.json/a.gif"', "it is a file"),
    ],
)
def test_no_output_replaces_an_input_or_another_output(cli, job_file, tmp_path, first, second, fault):
    job_file((CONFIGS / "cycle.json").read_text(), "m.json")
    result = cli("render", job_file(first, "a.toml"), job_file(second, "b.toml"), "--out", ".")
    assert result.exit_code == 2
    assert fault in result.stderr
    assert files_under(tmp_path) == ["a.toml", "b.toml", "m.json"]


def test_info_reports_each_run_and_writes_nothing(cli, tmp_path):
    (job,) = json.loads(cli("info", CONFIGS / "solve.toml", "--json").stdout)
    assert (job["name"], job["outputs"], job["frames"], job["duration"]) == (
        "solve",
        ["solve.mp4"],
        714,
        23.8,
    )
    carved, by_queue, by_stack = job["runs"]
    assert (carved["chapter"], carved["passages"], carved["direction_checks"], carved["peak_worklist"]) == (
        ("generate", 34, 140, 29)
    )
    assert by_queue["path"] == by_stack["path"] == [0, 1, 2, 9, 10, 3, 4, 11, 12, 13, 20, 27, 34]
    assert "generate prim: steps 98, passages 62, dead ends 23, junctions 20" in cli("info", CONFIGS).stdout
    assert files_under(tmp_path) == []


def test_set_merges_tables_and_drops_the_keys_that_it_excludes(cli, job_file):
    path = job_file('size = "4x4"\nspeed = 3\nhold = { start = 5, end = 5 }')

    def info(*settings):
        return json.loads(cli("info", path, "--json", *(f"--set={each}" for each in settings)).stdout)[0]

    assert info("duration=20s")["duration"] == 20
    assert info("speed=31", "hold.end=1s", "title=2027")["duration"] == 7
    assert info(f"maze={CONFIGS / 'cycle.json'}")["runs"][0]["width"] == 3
    assert [run["algorithm"] for run in info('generate=["prim", "dfs"]')["runs"]] == ["prim", "dfs"]
    assert cli("info", path, "--set", "seed=x").stderr.startswith(
        "error: --set: seed: must be a whole number"
    )
    assert [run["algorithm"] for run in info("generate=[prim,dfs]", "solve=none")["runs"]] == ["prim", "dfs"]
    assert "KEY=VALUE" in cli("info", path, "--set", "seed").stderr


def test_set_keeps_text_that_looks_like_a_comment_or_a_number():
    settings = {'title="Prim" #2': '"Prim" #2', "title=1.50": "1.50", 'title="#2"': "#2", "title=": ""}
    assert {each: settings_layer([each]).table["title"] for each in settings} == settings


@pytest.mark.parametrize("name", ["compare", "solve"])
def test_an_output_setting_with_no_path_reaches_every_output(name):
    plain, changed = (load_job(CONFIGS / f"{name}.toml", **keys) for keys in ({}, {"output": {"fps": 10}}))
    assert changed.outputs == tuple(output._replace(fps=10) for output in plain.outputs)


def test_an_output_setting_keeps_the_path_that_an_earlier_set_gave():
    settings = settings_layer(["output=a.gif", "output.fps=10", "output.loop=2"])
    (job,) = load_jobs([CONFIGS / "compare.toml"], [settings])
    assert [(str(each.path), each.fps, each.plays) for each in job.outputs] == [("a.gif", 10, 2)]


def test_info_warns_of_outputs_that_collide(cli, job_file):
    result = cli("info", job_file("", "one/a.toml"), job_file("", "two/a.toml"))
    assert (result.exit_code, result.stderr.count("a.mp4 is also written by")) == (0, 1)


def test_clip_needs_no_file(cli):
    result = cli(
        *["clip", "--size", "5x3", "--generate", "prim", "--solve", "bfs", "--resolution", "320x180"],
        "-o",
        "x/m.gif",
    )
    assert result.exit_code == 0
    expected = record(make_job(size="5x3", generate="prim", solve="bfs", resolution="320x180")).frame("end")
    assert np.array_equal(list(gif_frames("x/m.gif"))[-1][2], rgb(expected))


def test_frame_writes_the_position_asked_for(cli):
    path = CONFIGS / "solve.toml"
    assert cli("frame", path, "--at", "solve:7", "-o", "f.png", "--set", "resolution=321x181").exit_code == 0
    expected = record(load_job(path, resolution="321x181", output="a.png")).frame("solve:7")
    assert np.array_equal(rgb("f.png"), rgb(expected))
    assert cli("frame", path, "--at", "solve:99", "-o", "g.png").exit_code == 2
    assert cli("frame", path, "-o", "g.jpg").exit_code == 2
    assert files_under(Path()) == ["f.png"]


def test_init_writes_a_job_that_works_and_never_replaces_one(cli):
    assert cli("init").exit_code == cli("info", "job.toml").exit_code == 0
    Path("job.toml").write_text("mine")
    assert cli("init").exit_code == 2
    assert Path("job.toml").read_text() == "mine"


def test_list_names_algorithms_and_themes(cli):
    assert {"dfs", "prim", "kruskal", "backtracker", "bfs", "dark", "light", "print"} <= set(
        cli("list").stdout.split()
    )


def test_the_schema_takes_the_configs_and_refuses_mistakes(cli):
    schema = json.loads(cli("schema").stdout)
    jsonschema.Draft202012Validator.check_schema(schema)
    validator = jsonschema.Draft202012Validator(schema)
    for path in CONFIGS.glob("*.toml"):
        validator.validate(tomllib.loads(path.read_text()))
    for mistake in ({"sped": 1}, {"generate": "primm"}, {"hold": {"ned": 1}}, {"output": [{"fps": 1}]}):
        assert not validator.is_valid(mistake)


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
def test_a_terminal_gets_a_progress_bar(tmp_path):
    terminal, its_input = os.openpty()
    command = [sys.executable, "-m", "mazerender", "clip", "--resolution", "160x90", "-o", "[b]a.gif"]
    environment = os.environ | {"TERM": "xterm", "COLUMNS": "100"}
    with subprocess.Popen(
        command, cwd=tmp_path, env=environment, stdout=subprocess.PIPE, stderr=its_input
    ) as process:
        os.close(its_input)
        shown = b""
        with suppress(OSError):
            while chunk := os.read(terminal, 4096):
                shown += chunk
        os.close(terminal)
        assert process.stdout.read() == b"[b]a.gif\n"
    assert all(part in shown for part in (b"[b]a.gif", b"/840 frames", b"left"))


@pytest.mark.parametrize(
    ("words", "unwanted"),
    [
        (["info", CONFIGS / "compare.toml"], {"PIL", "imageio_ffmpeg", "rich"}),
        (["clip", "--resolution", "64x64", "-o", "a.gif"], {"imageio_ffmpeg", "rich"}),
        (["--help"], {"numpy", "PIL"}),
    ],
)
def test_a_command_imports_only_what_it_needs(tmp_path, words, unwanted):
    command = [sys.executable, "-X", "importtime", "-m", "mazerender", *words]
    log = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True).stderr
    imported = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert "typer" in imported
    assert imported.isdisjoint(unwanted)
