"""Scenes to pixels, in one indexed palette."""
