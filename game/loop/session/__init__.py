"""A game of The LOOP: its setup, saves, words and records."""
