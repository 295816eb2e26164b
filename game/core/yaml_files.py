"""Finds the YAML files in a folder, under any name that an editor gives them."""

import re
from contextlib import suppress
from pathlib import Path

# Notepad and TextEdit add .txt, and the file manager then hides it.
SUFFIX = re.compile(r"\.ya?ml(\.txt)?$", re.IGNORECASE)


def yaml_files(folder: Path) -> list[Path]:
    """By name, and unread. Hidden files are an editor's or the system's."""
    files = []
    with suppress(OSError):
        for path in folder.iterdir():
            if SUFFIX.search(path.name) and not path.name.startswith(".") and path.is_file():
                files.append(path)
    return sorted(files, key=lambda path: (path.name.casefold(), path.name))


def bare_name(file: Path) -> str:
    """A YAML file's name without its ending."""
    return SUFFIX.sub("", file.name)
