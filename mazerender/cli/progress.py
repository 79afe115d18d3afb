"""The progress bar, which only a terminal gets."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def progress_bar() -> Iterator[Callable[[Path, int, int], None] | None]:
    if not (sys.stderr and sys.stderr.isatty()):
        yield None
        return

    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn, TimeRemainingColumn

    columns = (
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        TextColumn("{task.completed}/{task.total} frames"),
        TimeRemainingColumn(),
        TextColumn("left"),
    )
    with Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as progress:
        task = progress.add_task("", visible=False)
        current: Path | None = None

        def advance(path: Path, done: int, total: int) -> None:
            nonlocal current
            if path != current:
                current = path
                progress.reset(task, total=total, description=str(path), visible=True)
            progress.update(task, completed=done)

        yield advance
