"""The errors that users are meant to read."""

from collections.abc import Iterable
from typing import NamedTuple


class MazerenderError(Exception):
    """Its message says what is wrong and what to do about it."""


class Problem(NamedTuple):
    """One fault in the input: the file or option, the key within it, and the cure."""

    source: str
    key: str
    message: str

    def __str__(self) -> str:
        return ": ".join(filter(None, self))


class InputError(MazerenderError):
    """Bad input, found before anything was written."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(dict.fromkeys(problems))
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class RenderError(MazerenderError):
    """A valid job could not be finished. The output that failed is as it was before."""
