from fractions import Fraction
from itertools import pairwise

import numpy as np
import pytest
from decoding import CONFIGS, gif_frames, rgb, video_frames
from PIL import Image

from mazerender import load_job, make_job, record, render

SMALL = {"size": "5x4", "resolution": "160x120", "output": "clip.gif"}


@pytest.mark.parametrize("theme", ["dark", "light", "print"])
def test_gif_frames_equal_the_png_frames(tmp_path, theme):
    keys = {
        "resolution": "641x361",
        "speed": 25,
        "fps": 25,
        "hold": {"start": 0.2, "between": 0.2, "end": 0.2},
    }
    render(load_job(CONFIGS / "solve.toml", output=["a.gif", "f/{frame}.png"], theme=theme, **keys), tmp_path)
    stills = sorted((tmp_path / "f").iterdir())
    compared = 0
    for start, length, picture in gif_frames(tmp_path / "a.gif"):
        for still in stills[start // 40 : (start + length) // 40]:
            assert np.array_equal(picture, rgb(still))
            compared += 1
    assert compared == len(stills) == 114


def test_a_second_decoder_sees_the_same_pictures(tmp_path):
    (path,) = render(make_job(**SMALL | {"resolution": "320x180"}), tmp_path)
    assert np.array_equal(video_frames(path, 320, 180), [picture for *_, picture in gif_frames(path)])


@pytest.mark.parametrize("fps", [1, 7, 24, "29.97", 30, 50, 51, 60, 240])
def test_a_gif_lasts_as_long_as_the_clip_with_no_delay_under_20_ms(tmp_path, fps):
    recording = record(make_job(**SMALL, fps=fps, speed=70, detail="checks", hold={"start": 0, "end": 0}))
    frames = list(gif_frames(render(recording, tmp_path)[0]))
    assert abs(sum(length for _, length, _ in frames) - recording.duration * 1000) <= 5
    assert min(length for _, length, _ in frames) >= 20
    assert np.array_equal(frames[0][2], rgb(recording.frame("start")))
    assert np.array_equal(frames[-1][2], rgb(recording.frame("end")))
    for start, _, picture in frames[:-1]:
        index = Fraction(start, 1000) * recording.job.fps
        assert np.array_equal(
            picture, rgb(recording.frame(int(index) if Fraction(fps) > 50 else round(index)))
        )


def test_equal_frames_are_merged(tmp_path):
    (path,) = render(make_job(**SMALL, generate="dfs", show=[], speed=1), tmp_path)
    pictures = [picture for *_, picture in gif_frames(path)]
    assert not any(np.array_equal(*pair) for pair in pairwise(pictures))


@pytest.mark.parametrize("seconds", ["655.35", "655.36", "1400"])
def test_a_long_delay_is_split(tmp_path, seconds):
    recording = record(
        make_job(**SMALL | {"size": "2x1"}, fps=50, speed=1, hold={"start": 0, "end": seconds})
    )
    frames = list(gif_frames(render(recording, tmp_path)[0]))
    assert sum(length for _, length, _ in frames) == round(recording.duration * 100) * 10
    assert min(length for _, length, _ in frames) >= 20
    assert np.array_equal(frames[-1][2], rgb(recording.frame("end")))


@pytest.mark.parametrize(("loop", "repeats"), [(True, 0), (False, None), (1, None), (3, 2), (65536, 65535)])
def test_the_loop_field_counts_repeats(tmp_path, loop, repeats):
    (path,) = render(make_job(**SMALL, loop=loop), tmp_path)
    with Image.open(path) as image:
        assert image.info.get("loop") == repeats
        assert image.info["version"] == b"GIF89a"
