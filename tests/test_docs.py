"""The examples in the README and docs/ run, and the reference is complete."""

import re
import shlex
import shutil
import tomllib
from pathlib import Path

import numpy as np
import pytest
from decoding import CONFIGS, ROOT, gif_frames, rgb

from mazerender import load_job, make_job, record
from mazerender.jobs.keys import JobKeys

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def examples(language):
    pattern = rf"^```{language}\n(.*?)^```"
    return [block for page in PAGES for block in re.findall(pattern, page.read_text("utf-8"), re.S | re.M)]


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    shutil.copytree(CONFIGS, tmp_path / "configs")
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("text", examples("toml"))
def test_job_examples_are_valid(text):
    assert record(make_job(**tomllib.loads(text))).frame_count > 1


@pytest.mark.parametrize("text", examples("json"))
def test_maze_examples_are_valid(job_file, text):
    assert make_job(maze=job_file(text, "a.json")).solvers == ("bfs",)


@pytest.mark.parametrize("code", examples("python"))
def test_python_examples_run(checkout, capsys, code):
    exec(code, {})
    assert capsys.readouterr().out.splitlines() == re.findall(r"print\(.*\)  # (.*)", code)


@pytest.mark.parametrize(
    "line", [line for block in examples("sh") for line in re.findall(r"^mazerender (.*)", block, re.M)]
)
def test_commands_run(checkout, cli, line):
    result = cli(*shlex.split(line, comments=True))
    assert (result.exit_code, result.stderr) == (0, "")
    assert result.stdout


def test_the_reference_has_every_key():
    reference = (ROOT / "docs" / "jobs.md").read_text("utf-8")
    assert [key for key in JobKeys.__annotations__ if f"`{key}`" not in reference] == []


def test_links_lead_somewhere():
    links = [(page, link) for page in PAGES for link in re.findall(r"\]\(([^)#]+)", page.read_text("utf-8"))]
    assert [link for page, link in links if not (page.parent / link).exists()] == []


def test_the_readmes_clip_is_small_and_is_the_compare_job():
    clip = Path(ROOT, "docs", "compare.gif")
    assert clip.stat().st_size < 1_000_000
    expected = rgb(record(load_job(CONFIGS / "compare.toml", resolution="720p")).frame("start"))
    # Not exactly, because glyphs differ a little between builds of FreeType.
    assert np.any(next(gif_frames(clip))[2] != expected, axis=2).mean() < 0.01
