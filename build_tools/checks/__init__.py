"""Long randomised checks, and the corpus of released files."""
