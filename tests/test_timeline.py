import math
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mazerender import InputError, RenderError, make_job, record
from mazerender.timeline.timeline import Moment, Schedule, Timeline, Timing

COMPARE = {"seed": 34, "generate": ["dfs", "prim", "kruskal"]}  # 98 rounds
SOLVE = {"size": "7x5", "seed": 2, "solve": "bfs"}  # 69 steps, then 28


@pytest.mark.parametrize(
    ("keys", "frames"),
    [
        (COMPARE, 678),
        (SOLVE, 702),
        (SOLVE | {"chapters": ["solve"]}, 258),
        (SOLVE | {"speed": 20, "fps": 10}, 89),  # 88.5 rounds up
        (SOLVE | {"hold": {"between": "500ms"}}, 687),
        (SOLVE | {"duration": "1m30s"}, 2700),
        (SOLVE | {"duration": 0.5}, 15),
        ({"size": "40x40"}, 990),  # no chapter passes 30 s by default
        ({"size": "1x1", "generate": "dfs"}, 90),
        ({"size": "1x1", "generate": "dfs", "duration": 10}, 300),
        ({"speed": 1e9, "hold": {"start": 0, "end": 0}}, 2),
    ],
)
def test_frame_counts(keys, frames):
    assert record(make_job(**keys)).frame_count == frames


def test_with_a_duration_one_speed_serves_all_chapters_and_default_holds_shrink():
    roomy = Timeline([30, 10], Timing(None, Fraction(14), {}))
    assert [span.start for span in roomy.spans] == [0, 1, Fraction(17, 2), Fraction(19, 2), 12]
    tight = Timeline([30, 10], Timing(None, Fraction(4), {"end": Fraction(2)}))
    assert [span.start for span in tight.spans] == [0, Fraction(1, 2), Fraction(5, 4), Fraction(7, 4), 2]


small_fractions = st.fractions(0, 3, max_denominator=50)


@given(
    st.lists(st.integers(0, 60), min_size=1, max_size=2),
    st.fractions(2, 500, max_denominator=50),
    st.fractions(1, 60, max_denominator=50),
    st.fixed_dictionaries(dict.fromkeys(["start", "between", "end"], small_fractions)),
)
def test_step_k_is_complete_k_over_speed_after_its_chapter_starts(steps, speed, fps, holds):
    schedule = Schedule(Timeline(steps, Timing(speed, None, holds)), fps)
    second_start = holds["start"] + steps[0] / speed + holds["between"]
    for frame in range(1, schedule.frame_count - 1):
        chapter = int(len(steps) > 1 and frame / fps >= second_start)
        elapsed = frame / fps - (second_start if chapter else holds["start"])
        assert schedule.moment(frame)[:2] == (
            chapter,
            min(max(math.floor(elapsed * speed), 0), steps[chapter]),
        )
    assert schedule.moment(0) == Moment(0, 0)
    assert schedule.moment(schedule.frame_count - 1) == Moment(len(steps) - 1, steps[-1], holds["end"] > 0)


@pytest.mark.parametrize(
    ("position", "moment"),
    [
        ("start", (0, 0, False)),
        ("END", (1, 28, True)),
        ("100%", (1, 28, True)),
        ("50%", (0, 53, False)),
        ("3.2s", (0, 11, False)),
        ("3,2 s", (0, 11, False)),
        ("23.4s", (1, 28, True)),
        ("frame:120", (0, 15, False)),
        (120, (0, 15, False)),
        (-1, (1, 28, True)),
        ("generate:12", (0, 12, False)),
        ("generate:end", (0, 69, False)),
        ("solve:0", (1, 0, False)),
        ("solve:end", (1, 28, True)),
    ],
)
def test_positions(position, moment):
    assert record(make_job(**SOLVE)).moment(position) == moment


@pytest.mark.parametrize(
    ("position", "cure"),
    [
        ("101%", "0% to 100%"),
        ("23s", "lasts 22.6s"),
        ("frame:678", "frames 0 to 677"),
        ("generate:99", "steps 0 to 98"),
        ("solve:1", "no `solve` chapter"),
        ("12", "frame:120"),
        ("", "not a position"),
    ],
)
def test_a_position_that_the_clip_lacks_is_refused(position, cure):
    with pytest.raises(InputError, match=cure):
        record(make_job(**COMPARE)).moment(position)


def test_a_speed_that_makes_too_many_frames_is_refused():
    with pytest.raises(RenderError, match=r"speed.*limit of 1,000,000"):
        record(make_job(speed=0.001))
