"""Algorithms that search a maze, one to a file."""
