"""Output formats, one to a file. They know frames, times and a path."""
