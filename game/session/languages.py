"""Which languages there are, and which to use."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.core.documents import read_document
from game.core.errors import BadInput, unknown
from game.core.text import ENGLISH, Language, english, set_language, text_folder
from game.core.yaml_files import yaml_files
from game.session.translation import Translation, is_heading, read_heading, retired

__all__ = ["Translation", "retired"]  # They were first here.
MENU_FILES = (
    "key_names",
    "lessons",
    "loop_screens",
    "screens",
    "study",
)  # As in English. Other folders are read whole.


def language_names() -> dict[str, str]:
    """Each language's own name, by its folder's. English comes first."""
    folders = sorted(_folders().values(), key=lambda folder: (folder.name != ENGLISH, folder.name))
    return {folder.name: _name(folder) for folder in folders}


def _folders() -> dict[str, Path]:
    return {folder.name: folder for folder in text_folder().glob("[!.]*") if yaml_files(folder)}


def _name(folder: Path) -> str:
    with suppress(BadInput):
        for file in filter(is_heading, yaml_files(folder)):
            return read_heading(read_document(file)).name
    return folder.name


def is_language(path: Path) -> bool:
    """A folder that is in its place, or that says what it is."""
    with suppress(OSError, ValueError, RuntimeError):
        return path.resolve() in map(Path.resolve, _folders().values()) or any(map(is_heading, yaml_files(path)))
    return False


def language_for(code: str) -> Language:
    """English, if there is no such folder."""
    folder = None if code == ENGLISH else _folders().get(code)
    return Translation(folder).language if folder else english()


def start_in(code: str) -> None:
    """Set a language for a launch, which reads only what the menu needs before it shows."""
    if folder := None if code == ENGLISH else _folders().get(code):
        set_language(Translation(folder, MENU_FILES).language, partial(language_for, code))
    else:
        set_language(english())


def nearest_code(wanted: Iterable[str], otherwise: str = ENGLISH) -> str:
    """The first of these, such as `pl` or `pt_BR`, that has a folder, with or without its country."""
    codes = {code.lower().replace("-", "_"): code for code in _folders()}
    tags = (tag.lower().replace("-", "_") for tag in wanted)
    return next((codes[own] for tag in tags for own in (tag, tag.partition("_")[0]) if own in codes), otherwise)


def known_code(code: str) -> str:
    """The folder's name for a code that was typed. Raises `BadInput` if it has none."""
    if found := nearest_code([code], ""):
        return found
    raise unknown(code, language_names())
