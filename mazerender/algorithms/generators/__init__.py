"""Algorithms that carve a maze, one to a file."""
