import numpy as np
from decoding import files_under, rgb
from PIL import Image

from mazerender import make_job, record, render

SMALL = {"size": "3x2", "resolution": "161x91", "fps": 10}


def test_a_still_is_the_last_frame_and_a_sequence_is_every_frame(tmp_path):
    recording = record(make_job(**SMALL, duration=2, output=["last.png", "all/f{frame}.png"]))
    render(recording, tmp_path)
    assert files_under(tmp_path / "all") == [f"f{index:06}.png" for index in range(20)]
    for index in range(20):
        assert np.array_equal(rgb(tmp_path / f"all/f{index:06}.png"), rgb(recording.frame(index)))
    assert np.array_equal(rgb(tmp_path / "last.png"), rgb(recording.frame(19)))


def test_a_shorter_sequence_removes_the_old_tail_but_nobody_elses_file(tmp_path):
    render(make_job(**SMALL, duration=1, output="{frame}.png"), tmp_path)
    Image.new("RGB", (4, 4)).save(tmp_path / "000010.png")
    render(make_job(**SMALL, duration=0.3, output="{frame}.png"), tmp_path)
    assert files_under(tmp_path) == ["000000.png", "000001.png", "000002.png", "000010.png"]
