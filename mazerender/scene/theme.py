"""The colours of the picture, by what they mean."""

from collections.abc import Mapping
from enum import IntEnum, auto
from typing import NamedTuple

from mazerender.history.vocabulary import Role


class Ink(IntEnum):
    """Also an index into the palette. Index 0 is never drawn, so that a GIF can make it transparent."""

    PAGE = 1
    CARD = auto()
    RULE = auto()
    TEXT = auto()
    MUTED = auto()
    ACCENT = auto()
    WALL = auto()
    GRID = auto()  # a wall between cells that nothing has reached
    UNTOUCHED = auto()
    FLOOR = auto()
    TREE = auto()
    FOREST = auto()
    BRANCH = auto()
    ABANDONED = auto()
    FRONTIER = auto()
    PATH = auto()
    REJECT = auto()
    CURSOR = auto()
    KEYLINE = auto()  # round a marker, and the letter on it
    START = auto()
    TARGET = auto()


TINT_COUNT = 24
TINTS = range(len(Ink) + 1, len(Ink) + 1 + TINT_COUNT)  # palette indexes, from near to far

ROLE_INKS = {
    Role.UNTOUCHED: Ink.UNTOUCHED,
    Role.FLOOR: Ink.FLOOR,
    Role.TREE: Ink.TREE,
    Role.FOREST: Ink.FOREST,
    Role.ABANDONED: Ink.ABANDONED,
    Role.BRANCH: Ink.BRANCH,
    Role.QUEUED: Ink.FRONTIER,
    Role.PATH: Ink.PATH,
}


class Theme(NamedTuple):
    description: str
    colours: Mapping[Ink, str]
    distance: tuple[str, ...]  # the stops of the tints


def _theme(description: str, distance: tuple[str, ...], **colours: str) -> Theme:
    return Theme(description, {ink: colours[ink.name.lower()] for ink in Ink}, distance)


THEMES = {
    "dark": _theme(
        "For screens and projectors",
        distance=("#834de0", "#4166dc", "#1174a8", "#077c76", "#347b37"),
        page="#0e131b",
        card="#171d28",
        rule="#2b3547",
        text="#f2f5fb",
        muted="#a5b0c2",
        accent="#8fd0ff",
        wall="#a9b6cd",
        grid="#5c6982",
        untouched="#1f2735",
        floor="#2b374b",
        tree="#2f68ce",
        forest="#2ba47a",
        branch="#93d2ff",
        abandoned="#6c6688",
        frontier="#ffbe45",
        path="#fff07a",
        reject="#ff6b6b",
        cursor="#ffffff",
        keyline="#0e131b",
        start="#4be0a0",
        target="#ff92b4",
    ),
    "light": _theme(
        "For bright rooms and white pages",
        distance=("#cdb4fb", "#a3c0fb", "#84d2ea", "#86dfc0", "#c0e58c"),
        page="#edf0f6",
        card="#ffffff",
        rule="#d3d9e5",
        text="#141b29",
        muted="#515d73",
        accent="#1d56c4",
        wall="#2e3950",
        grid="#8a94a8",
        untouched="#f1f3f8",
        floor="#e4e9f2",
        tree="#a5c6f8",
        forest="#86d9b3",
        branch="#1d56c4",
        abandoned="#cfc9dc",
        frontier="#a34d00",
        path="#b0124f",
        reject="#c51a29",
        cursor="#141b29",
        keyline="#ffffff",
        start="#067347",
        target="#8a2bc2",
    ),
    "print": _theme(
        "Black and greys on white, for paper",
        distance=("#a6a6a6", "#dcdcdc"),
        page="#ffffff",
        card="#ffffff",
        rule="#bdbdbd",
        text="#000000",
        muted="#4a4a4a",
        accent="#000000",
        wall="#000000",
        grid="#919191",
        untouched="#ffffff",
        floor="#f4f4f4",
        tree="#cccccc",
        forest="#adadad",
        branch="#606060",
        abandoned="#d6d6d6",
        frontier="#000000",
        path="#000000",
        reject="#000000",
        cursor="#000000",
        keyline="#ffffff",
        start="#000000",
        target="#000000",
    ),
}
