"""A theme compiled into 256 colours, enough for antialiased edges, so that a GIF loses nothing."""

from collections.abc import Iterator
from functools import cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from mazerender.scene.theme import THEMES, TINT_COUNT, TINTS, Ink, Theme

type Pixels = NDArray[np.uint8]

SOLID = 7  # a mask's values run from 0, clear, to this
_UNKNOWN = 0  # no picture holds this index
_EYE = np.array([3, 4, 2])  # how much an error in red, green and blue shows
_FILLS = (Ink.UNTOUCHED, Ink.FLOOR, Ink.TREE, Ink.FOREST, Ink.BRANCH, Ink.ABANDONED, *TINTS[1::3])


def look_up(table: bytes, values: Pixels) -> Pixels:
    """A little faster than indexing an array by bytes, which widens them first."""
    return np.frombuffer(values.tobytes().translate(table), np.uint8).reshape(values.shape)


def _edges() -> Iterator[tuple[int, int, int]]:
    """The inks that meet at an antialiased edge, and how much that edge matters."""
    for pairs, weight in (
        (product((Ink.TEXT, Ink.MUTED), (Ink.PAGE, Ink.CARD)), 6),
        (product((Ink.CARD,), (*Ink, *TINTS[1::3])), 2),
        (product((Ink.KEYLINE,), (Ink.CURSOR, Ink.REJECT, Ink.START, Ink.TARGET, Ink.PATH)), 2),
        (product((Ink.TEXT, Ink.KEYLINE, Ink.PATH), _FILLS), 1),
        (((Ink.FRONTIER, Ink.FLOOR), (Ink.BRANCH, Ink.TREE), (Ink.PAGE, Ink.RULE)), 2),
    ):
        yield from ((one, other, weight) for one, other in pairs)


def _mixed(under: NDArray[np.int64], over: NDArray[np.int64]) -> NDArray[np.int64]:
    """Every level between the two, along a new first axis. In integers, to be the same on any machine."""
    levels = np.arange(SOLID + 1)[:, None, None]
    mixed: NDArray[np.int64] = (under * (SOLID - levels) + over * levels + SOLID // 2) // SOLID
    return mixed


class Palette:
    def __init__(self, theme: Theme) -> None:
        def rgb(colour: str) -> list[int]:
            return list(bytes.fromhex(colour.removeprefix("#")))

        stops = np.array([rgb(stop) for stop in theme.distance])
        along = np.linspace(0, len(stops) - 1, TINT_COUNT)
        tints = np.transpose([np.interp(along, range(len(stops)), channel) for channel in stops.T])
        flats = np.array(
            [rgb(theme.colours[Ink.PAGE]), *(rgb(theme.colours[ink]) for ink in Ink), *tints.round()]
        )
        self._colours = _with_blends(flats.astype(np.int64))
        self.rgb = self._colours.astype(np.uint8).tobytes()
        self._blends: dict[int, Pixels] = {}
        self._ramps: dict[tuple[int, int], bytes] = {}
        linear = self._colours / 255
        linear = np.where(linear <= 0.04045, linear / 12.92, ((linear + 0.055) / 1.055) ** 2.4)
        self._luminances: list[float] = (linear * [0.2126, 0.7152, 0.0722]).sum(axis=1).tolist()

    def contrast(self, one: int, other: int) -> float:
        """The WCAG ratio, from 1 to 21."""
        darker, lighter = sorted((self._luminances[one], self._luminances[other]))
        return (lighter + 0.05) / (darker + 0.05)

    def text_on(self, fill: int) -> Ink:
        return max(Ink.TEXT, Ink.KEYLINE, key=lambda ink: self.contrast(ink, fill))

    def blend(self, ink: int, mask: Pixels, under: Pixels) -> Pixels:
        """The nearest colours to `ink` laid over `under` through `mask`."""
        if (table := self._blends.get(ink)) is None:
            table = self._blends[ink] = np.full((256, SOLID + 1), _UNKNOWN, np.uint8)
            table[:, 0], table[:, SOLID] = range(256), ink
        places = under * np.uint16(SOLID + 1) + mask
        blended: Pixels = table.take(places)
        if not blended.all():  # each row is worked out when it is first needed
            missing = np.flatnonzero(np.bincount(under[blended == _UNKNOWN]))
            wanted = _mixed(self._colours[missing], self._colours[ink])[1:SOLID]
            errors = (wanted[:, :, None] - self._colours[1:]) ** 2 @ _EYE
            table[missing, 1:SOLID] = errors.argmin(axis=2).T + 1
            blended = table.take(places)
        return blended

    def blend_on_flat(self, ink: int, mask: Pixels, paper: int) -> Pixels:
        if (ramp := self._ramps.get((ink, paper))) is None:
            levels = np.arange(SOLID + 1, dtype=np.uint8)
            ramp = self.blend(ink, levels, np.full_like(levels, paper)).tobytes().ljust(256)
            self._ramps[ink, paper] = ramp
        return look_up(ramp, mask)


def _with_blends(flats: NDArray[np.int64]) -> NDArray[np.int64]:
    """Fills the palette, each time with the blend that it matches worst."""
    ones, others, weights = np.array(list(_edges())).T
    blends = _mixed(flats[ones], flats[others])[1:SOLID].reshape(-1, 3)
    weights = np.tile(weights**2, SOLID - 1)
    errors = ((blends[:, None] - flats) ** 2 @ _EYE).min(axis=1)
    colours = list(flats)
    while len(colours) < 256:
        colours.append(blends[(errors * weights).argmax()])
        np.minimum(errors, (blends - colours[-1]) ** 2 @ _EYE, out=errors)
    return np.array(colours)


@cache
def palette_for(theme_name: str) -> Palette:
    return Palette(THEMES[theme_name])
