"""Whatever goes wrong, the old output stays whole, and no temporary file or child process is left."""

import os
import signal
import subprocess
import sys
import time
import tracemalloc

import pytest
from decoding import files_under, video_frames
from imageio_ffmpeg import get_ffmpeg_exe

from mazerender import RenderError, make_job, record, render

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals, shell scripts or resource limits")
SMALL = {"size": "6x4", "resolution": "320x180"}
NAMES = ["clip.mp4", "clip.gif", "000000.png"]


@pytest.fixture
def out(tmp_path):
    folder = tmp_path / "out"
    folder.mkdir()
    for name in NAMES:
        (folder / name).write_text("old")
    return folder


def assert_untouched(folder):
    assert {name: (folder / name).read_text() for name in files_under(folder)} == dict.fromkeys(NAMES, "old")


@pytest.fixture
def stand_in_for_ffmpeg(tmp_path, monkeypatch):
    real = get_ffmpeg_exe()

    def install(script):
        path = tmp_path / "ffmpeg"
        path.write_text(f'#!/bin/sh\nREAL="{real}"\n{script}\n')
        path.chmod(0o755)
        monkeypatch.setenv("IMAGEIO_FFMPEG_EXE", str(path))

    return install


@pytest.mark.parametrize("output", ["clip.mp4", "clip.gif", "{frame}.png"])
def test_an_interruption_leaves_the_old_file(out, output):
    def interrupt(path, done, total):
        if done > total // 2:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        render(make_job(**SMALL, output=output), out, on_progress=interrupt)
    assert_untouched(out)


@posix_only
@pytest.mark.parametrize(
    ("script", "reason"),
    [
        ('"$REAL" "$@"; echo No space left on device >&2; exit 1', "status 1: No space left on device"),
        ("echo Unknown encoder >&2; exit 8", "status 8: Unknown encoder"),
        ("head -c 100000 >/dev/null; kill -9 $$", "killed by signal 9"),
        ("exit 0", "stopped early"),
    ],
)
def test_ffmpegs_failure_is_reported_with_its_reason(out, stand_in_for_ffmpeg, script, reason):
    stand_in_for_ffmpeg(script)
    with pytest.raises(RenderError, match=f"clip.mp4.*{reason}"):
        render(make_job(**SMALL, output="clip.mp4"), out)
    assert_untouched(out)


def test_a_missing_ffmpeg_is_reported(out, monkeypatch):
    monkeypatch.setenv("IMAGEIO_FFMPEG_EXE", str(out / "absent"))
    with pytest.raises(RenderError, match="ffmpeg did not start"):
        render(make_job(**SMALL, output="clip.mp4"), out)
    assert_untouched(out)


@posix_only
def test_a_flood_of_messages_does_not_stall_ffmpeg(out, stand_in_for_ffmpeg, monkeypatch):
    stand_in_for_ffmpeg('head -c 3000000 /dev/zero >&2; exec "$REAL" "$@"')
    recording = record(make_job(**SMALL, output="clip.mp4"))
    render(recording, out)
    monkeypatch.undo()
    assert len(video_frames(out / "clip.mp4", 320, 180)) == recording.frame_count


@posix_only
@pytest.mark.parametrize("output", ["clip.mp4", "clip.gif", "{frame}.png", "000000.png"])
def test_a_disk_that_fills_fails_the_job(out, output):
    script = (
        "import resource; from mazerender.cli import main; "
        "resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000)); main()"
    )
    command = [sys.executable, "-B", "-c", script, "clip", "--resolution", "640x360", "-o", out / output]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 1
    assert result.stderr.startswith(f"error: clip: could not write {out / output}")
    assert_untouched(out)


@posix_only
@pytest.mark.parametrize("sent", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_stops_the_command_and_its_child(out, sent):
    command = [sys.executable, "-m", "mazerender", "clip", "--duration", "1h", "-o", out / "clip.mp4"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, start_new_session=True) as process:
        deadline = time.monotonic() + 30
        while not any(out.glob(".*/clip.mp4")) and time.monotonic() < deadline:
            time.sleep(0.02)
        process.send_signal(sent)
        assert process.communicate()[1].startswith("interrupted")
    assert process.returncode == 130
    with pytest.raises(ProcessLookupError):
        os.killpg(process.pid, 0)
    assert_untouched(out)


@pytest.mark.parametrize("output", ["clip.mp4", "clip.gif", "{frame}.png"])
def test_memory_is_flat_in_the_number_of_frames(tmp_path, output):
    def peak(seconds):
        job = make_job(size="40x22", resolution="320x176", show=[], duration=seconds, output=output)
        recording = record(job)
        tracemalloc.start()
        render(recording, tmp_path / str(seconds))
        try:
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    peak(1)  # imports and caches
    assert peak(30) < peak(3) + 4 * 320 * 176
