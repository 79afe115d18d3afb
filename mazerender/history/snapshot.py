"""The state of a run at one step."""

from typing import TYPE_CHECKING

import numpy as np

from mazerender.history.vocabulary import Counter, Role
from mazerender.maze.grid import Cell, Wall

if TYPE_CHECKING:
    from mazerender.history.history import History


class Snapshot:
    """Moves to any step, forwards or backwards, at a cost that follows the distance."""

    def __init__(self, history: History) -> None:
        self.history = history
        self.state = history.initial_state.copy()
        self._at = history.addresses
        self._writes_applied = 0
        self.seek(0)

    def seek(self, step: int) -> None:
        history = self.history
        if not 0 <= step <= history.steps:
            raise IndexError(f"step {step} is outside 0 to {history.steps}")
        done, wanted = self._writes_applied, history.write_counts[step]
        if wanted > done:
            np.add.at(self.state, history.written[done:wanted], history.changes[done:wanted])
        elif wanted < done:
            np.subtract.at(self.state, history.written[wanted:done], history.changes[wanted:done])
        self._writes_applied = wanted
        self.step = step

    @property
    def is_finished(self) -> bool:
        return self.step == self.history.steps

    def role(self, place: Cell | Wall) -> Role:
        return Role(self.state.item(place))

    def roles_in_use(self) -> set[Role]:
        return set(map(Role, np.flatnonzero(np.bincount(self.state[: self._at.numbers])).tolist()))

    def number(self, cell: Cell) -> int | None:
        stored: int = self.state.item(self._at.numbers + cell)
        return stored - 1 if stored else None

    @property
    def highest_number(self) -> int:
        """Or −1, if no cell has one."""
        return int(self.state[self._at.numbers : self._at.planes_end].max()) - 1

    def count(self, counter: Counter) -> int:
        return counter.derive(self) if counter.derive else self.state.item(self._at.counters[counter.name])

    @property
    def counters(self) -> dict[str, int]:
        algorithm = self.history.algorithm
        return {each.name: self.count(each) for each in algorithm.counters + algorithm.other_counters}

    @property
    def worklist_size(self) -> int:
        return self.state.item(self._at.worklist_size)

    @property
    def worklist_peak(self) -> int:
        return self.state.item(self._at.worklist_peak)

    def worklist(self, most: int | None = None) -> list[Cell | Wall]:
        """Its items, from the head of a queue or the top of a stack."""
        first = self._at.worklist_items + self.state.item(self._at.worklist_head)
        items = self.state[first : first + self.worklist_size]
        kind = self.history.algorithm.worklist
        listed: list[int] = (items[::-1] if kind and kind.newest_first else items)[:most].tolist()
        return listed
