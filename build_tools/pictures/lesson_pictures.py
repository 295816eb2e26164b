"""Saves a picture of every step of the lessons, to be read as a new player would."""

import argparse
from collections.abc import Sequence
from pathlib import Path

import pygame

from game.core.documents import read_document
from game.session.lessons import lesson_files, read_lesson
from game.ui.lesson_check import staged


def main(arguments: Sequence[str] | None = None) -> None:
    """Draw every step of the lessons into a folder."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("files", type=Path, nargs="*", help="the default is every lesson")
    parser.add_argument("--size", type=int, nargs=2, default=(1920, 1080), metavar=("WIDTH", "HEIGHT"))
    args = parser.parse_args(arguments)
    args.folder.mkdir(parents=True, exist_ok=True)
    surface = pygame.Surface(args.size)
    for file in args.files or lesson_files():
        for number, (step, stage) in enumerate(staged(read_lesson(read_document(file)), surface.size), 1):
            stage.paint(surface)
            pygame.image.save(surface, args.folder / f"{file.stem}-{number:02}-{step.id if step else 'end'}.png")


if __name__ == "__main__":
    main()
