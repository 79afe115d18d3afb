"""The catalogue of algorithms."""

from mazerender.algorithms.generators import backtracker, dfs, kruskal, prim
from mazerender.algorithms.solvers import bfs
from mazerender.algorithms.solvers import dfs as dfs_solver

GENERATORS = {module.ALGORITHM.name: module.ALGORITHM for module in (dfs, prim, kruskal, backtracker)}
SOLVERS = {module.ALGORITHM.name: module.ALGORITHM for module in (bfs, dfs_solver)}
