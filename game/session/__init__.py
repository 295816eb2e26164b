"""A game in progress: its setup, history, saves and the folders they live in."""
