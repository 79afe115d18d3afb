"""A file is written beside its target and then renamed, so that a failure leaves the old one whole."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from shutil import rmtree

from mazerender.errors import RenderError


@contextmanager
def staging(folder: Path) -> Iterator[Path]:
    """A scratch folder whose files move into `folder` if the block ends well."""
    scratch = folder.absolute() / f".mazerender-{os.urandom(6).hex()}"
    try:
        scratch.mkdir(parents=True)
        yield scratch
        for name in sorted(path.name for path in scratch.iterdir()):
            (scratch / name).replace(folder / name)
    finally:
        rmtree(scratch, ignore_errors=True)


@contextmanager
def reporting(target: Path) -> Iterator[None]:
    """Turns the system's errors into one that names the output."""
    try:
        yield
    except OSError as error:
        raise RenderError(f"could not write {target}: {error.strerror or error}") from error
    except RenderError as error:
        raise RenderError(f"could not write {target}: {error}") from error


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """An absolute path to write in place of `target`."""
    with reporting(target), staging(target.parent) as scratch:
        yield scratch / target.name
