"""Which step each frame shows."""
