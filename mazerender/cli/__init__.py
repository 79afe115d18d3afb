"""The command line: the only code that prints."""

import gc
import io
import os
import signal
import sys


def main() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # NumPy's idle threads would take a core from ffmpeg
    gc.set_threshold(100_000)  # imports make many objects and no garbage
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # clean up as for Ctrl-C
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a path that the console can't show is no failure

    from mazerender.cli.commands import app

    try:
        app(prog_name="mazerender")
    finally:
        gc.freeze()  # spares the interpreter a last collection
