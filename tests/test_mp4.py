import re
from fractions import Fraction

import numpy as np
import pytest
from decoding import CONFIGS, files_under, rgb, video_description, video_frames
from numpy.lib.stride_tricks import sliding_window_view

from mazerender import load_job, make_job, record, render

SMALL = {"size": "4x3", "resolution": "160x90", "speed": 40, "hold": {"start": 0.2, "end": 0.2}}


def test_it_is_plain_tagged_h264_of_the_exact_size_with_no_audio(tmp_path):
    (path,) = render(make_job(size="2x2", duration="0.5s"), tmp_path)
    description = video_description(path)
    (stream,) = re.findall(r"Stream #.*", description)
    assert re.search(
        r"Video: h264 \((Main|High)\).* yuv420p\(tv, bt709, progressive\), 1920x1080\b.* 30 fps", stream
    )
    assert "Duration: 00:00:00.50" in description
    data = path.read_bytes()
    assert data.index(b"moov") < data.index(b"mdat")


@pytest.mark.parametrize("fps", [1, 5, 24, "29.97", 30, 60, 144])
@pytest.mark.parametrize("end", [0, 1.5])
def test_every_frame_is_there_at_a_constant_rate(tmp_path, fps, end):
    recording = record(make_job(**SMALL | {"speed": 11, "hold": {"end": end}}, fps=fps))
    (path,) = render(recording, tmp_path)
    assert len(video_frames(path, 160, 90)) == recording.frame_count
    description = video_description(path)
    assert f" {fps} fps" in description
    seconds = Fraction(re.search(r"Duration: 00:00:([\d.]+)", description)[1])
    assert abs(seconds - recording.duration) <= Fraction(1, 100)


def test_each_frame_shows_its_own_step(tmp_path):
    recording = record(make_job(**SMALL | {"speed": 10, "show": [], "resolution": "162x122"}))
    decoded = video_frames(render(recording, tmp_path)[0], 162, 122).astype(int)
    drawn = np.array([rgb(recording.frame(index)) for index in range(recording.frame_count)])
    assert len(decoded) == len(drawn)
    for picture, expected in zip(decoded, drawn, strict=True):
        nearest = drawn[((drawn - picture) ** 2).sum(axis=(1, 2, 3)).argmin()]
        assert np.array_equal(nearest, expected)


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_flat_colours_decode_within_3_and_luma_stays_above_45_db(tmp_path, theme):
    job = load_job(CONFIGS / "compare.toml", output="a.mp4", resolution="1080p", theme=theme, duration=1)
    recording = record(job)
    decoded = video_frames(render(recording, tmp_path)[0], 1920, 1080)
    for index in (0, 15, 29):
        drawn, picture = rgb(recording.frame(index)).astype(int), decoded[index].astype(int)
        packed = drawn @ [65536, 256, 1]
        windows = sliding_window_view(packed, (16, 16))[::8, ::8]
        rows, columns = np.nonzero(windows.min(axis=(2, 3)) == windows.max(axis=(2, 3)))
        middles = rows * 8 + 8, columns * 8 + 8
        colours = np.unique(packed[middles])
        assert len(colours) >= 3
        for colour in colours:
            errors = (picture[middles] - drawn[middles])[packed[middles] == colour]
            assert np.abs(np.median(errors, axis=0)).max() <= 3
        luma_error = (picture - drawn) @ [0.2126, 0.7152, 0.0722] * 219 / 255
        assert 10 * np.log10(255**2 / (luma_error**2).mean()) > 45


@pytest.mark.parametrize("name", ["-a.mp4", "12:30.mp4", "1:30.mp4", "100%d done.MP4", "урок 1/é.mp4"])
def test_awkward_names_stay_names(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    recording = record(make_job(**SMALL, output=name))
    render(recording, ".")
    assert files_under(tmp_path)[-1] == name
    assert len(video_frames(tmp_path / name, 160, 90)) == recording.frame_count


def test_the_same_job_gives_the_same_bytes(tmp_path):
    first, second = render(make_job(**SMALL, output=["a.mp4", "b.mp4"]), tmp_path)
    assert first.read_bytes() == second.read_bytes()


@pytest.mark.parametrize(
    ("resolution", "fps", "warning"), [("4k", 60, "level 5.1"), ("4k", 30, None), ("160x90", 2, "VLC")]
)
def test_it_warns_of_what_players_refuse_before_it_renders(tmp_path, resolution, fps, warning):
    class Started(Exception):
        pass

    def stop(*progress):
        raise Started

    warnings = []
    with pytest.raises(Started):
        render(
            make_job(resolution=resolution, fps=fps), tmp_path, on_progress=stop, on_warning=warnings.append
        )
    assert [warning in each for each in warnings] == ([True] if warning else [])
