"""Tunes the computer players' evaluation by self-play: `python -m build_tools.tuning`."""
