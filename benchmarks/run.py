"""Times whole `mazerender render` processes, and prints a Markdown table.

python benchmarks/run.py [--repeats N]
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

CONFIGS = Path(__file__).parent.parent / "configs"
CASES = {
    "Three generators, 720p MP4": ("compare", "resolution=720p", "output=clip.mp4"),
    "Three generators, 720p GIF": ("compare", "resolution=720p", "output=clip.gif"),
    "Generate, then two solvers, 1080p MP4": ("solve",),
    "201×201, 1080p MP4": ("large",),
    "21×15, every frame different, 1080p GIF": (
        *("solve", "size=21x15", "generate=prim", "solve=bfs", "duration=30s", "output=clip.gif"),
    ),
    "Bare 200×120, 1600×960 GIF at 50 fps": (
        *("solve", "size=200x120", "solve=[]", "show=[]", "duration=60s", "fps=50"),
        *("resolution=1600x960", "output=clip.gif"),
    ),
    "1000×1000, 1080p MP4": ("large", "size=1000x1000", "start=[1, 1]", "duration=20s"),
}


def run(scratch: Path, *arguments: str) -> tuple[float, str]:
    environment = os.environ | {
        "PYTHONDONTWRITEBYTECODE": "",
        "PYTHONPYCACHEPREFIX": str(scratch / "bytecode"),
    }
    started = time.perf_counter()
    printed = subprocess.check_output(
        [sys.executable, "-m", "mazerender", *arguments], cwd=scratch, env=environment, text=True
    )
    return time.perf_counter() - started, printed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=3)
    repeats = parser.parse_args().repeats
    print("| Clip | Length | Rendered in | Size |\n| --- | --- | --- | --- |")
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        run(scratch, "render", str(CONFIGS.absolute() / "compare.toml"))  # caches the bytecode
        for name, (config, *settings) in CASES.items():
            job = [str(CONFIGS.absolute() / f"{config}.toml"), *(f"--set={each}" for each in settings)]
            (info,) = json.loads(run(scratch, "info", *job, "--json")[1])
            seconds = statistics.median(run(scratch, "render", *job)[0] for _ in range(repeats))
            size = (scratch / "out" / info["outputs"][0]).stat().st_size
            print(f"| {name} | {info['duration']:g} s | {seconds:.2f} s | {size / 1e6:.1f} MB |", flush=True)


if __name__ == "__main__":
    main()
