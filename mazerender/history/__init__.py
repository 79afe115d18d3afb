"""What algorithms write to, the log of those writes, and the state at any step."""
