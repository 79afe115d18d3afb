"""Errors, warnings and exit statuses."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

import typer

from mazerender.errors import InputError, RenderError

FAILED, BAD_INPUT, INTERRUPTED = 1, 2, 130


def complain(kind: str, message: object) -> None:
    print(f"{kind}: {message}", file=sys.stderr)


@contextmanager
def exit_statuses() -> Iterator[None]:
    """Also a decorator, for a command."""
    try:
        yield
    except InputError as error:
        for problem in error.problems:
            complain("error", problem)
        raise typer.Exit(BAD_INPUT) from None
    except RenderError as error:
        complain("error", error)
        raise typer.Exit(FAILED) from None
    except KeyboardInterrupt:
        complain("interrupted", "unfinished outputs are as they were before")
        raise typer.Exit(INTERRUPTED) from None
