"""Counters and worklists that generators and solvers both use."""

from operator import attrgetter

from mazerender.history.vocabulary import Counter, WorklistKind

STACK = WorklistKind("Stack", next_label="top", newest_first=True)
CHECKS = Counter("direction_checks", "Checks")
PEAK = Counter("peak_worklist", "Peak", attrgetter("worklist_peak"))


def worklist_size(label: str) -> Counter:
    return Counter("worklist", label, attrgetter("worklist_size"))
