"""Kruskal: go through the walls in random order, and open each that joins two components."""

from mazerender.algorithms.generators.carving import COMPONENTS, DONE, PASSAGES, REJECT, REJECTED, carve
from mazerender.history.board import Board
from mazerender.history.vocabulary import Action, Algorithm, Anchor, Role, Steps, Symbol, WorklistKind
from mazerender.maze.grid import NOWHERE, Cell
from mazerender.maze.random import Random

SHUFFLE = Action("start", "Shuffles the walls", "Each cell is on its own")
JOIN = Action("carve", "Opens {wall}", "It joins two components", ((Symbol.DOT, Anchor.WALL),))


def generate(board: Board, random: Random) -> Steps:
    grid, walls = board.grid, board.worklist
    parents, sizes = list(range(grid.cell_count)), [1] * grid.cell_count

    def root(cell: Cell) -> Cell:
        while (parent := parents[cell]) != cell:
            parents[cell] = parents[parent]  # shortens the path for next time
            cell = parent
        return cell

    for wall in random.shuffled(grid.inner_walls()):
        walls.push(wall)
    yield SHUFFLE, NOWHERE, NOWHERE

    components = grid.cell_count
    while components > 1:
        cell, way, neighbour = grid.sides(walls.pop_first())
        large, small = root(cell), root(neighbour)
        if large == small:
            board.count(REJECTED)
            yield REJECT, cell, way
            continue
        if sizes[large] < sizes[small]:
            large, small = small, large
        parents[small] = large
        sizes[large] += sizes[small]
        components -= 1
        board.paint(cell, Role.FOREST)
        carve(board, cell, way, neighbour, Role.FOREST)
        yield JOIN, cell, way

    if grid.cell_count == 1:
        board.paint(0, Role.FOREST)
    return DONE


ALGORITHM = Algorithm(
    name="kruskal",
    label="Kruskal",
    title="Kruskal’s algorithm",
    run=generate,
    actions=(SHUFFLE, JOIN, REJECT),
    counters=(PASSAGES, COMPONENTS, REJECTED),
    worklist=WorklistKind("Walls left", next_label="next", holds_walls=True),
    legend={Role.FOREST: "forest", Symbol.DOT: "chosen wall", Symbol.CROSS: "skipped wall"},
)
