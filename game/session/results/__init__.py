"""Finished games: how each came out, and the records."""
