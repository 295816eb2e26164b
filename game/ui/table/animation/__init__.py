"""Motion and sound for what has just happened."""
