"""From a job file to its outputs: loading, recording and rendering."""
