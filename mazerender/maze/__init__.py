"""Grids, mazes, their random numbers and the maze file."""
