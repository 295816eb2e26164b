"""Finds the folders that ship with the game."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent


def resource(folder: str) -> Path:
    """`data` or `assets`: inside the package in a wheel, beside it in a checkout."""
    inside = PACKAGE / folder
    return inside if inside.is_dir() else PACKAGE.parent / folder
