"""Finding pages by the starts of words, whatever their case and accents."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from game.kit.text import unmarked
from game.ui.reference.book import MARKS, Book
from game.ui.reference.page import Page

STROKED = str.maketrans("łøđ", "lod", "’'")  # Unicode does not take these letters apart.
WORD = re.compile(rf"{MARKS}|([\w’']+)")


def folded(text: str) -> list[str]:
    """A text's words, without case or accents."""
    letters = (letter for letter in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(letter))
    return re.findall(r"\w+", "".join(letters).translate(STROKED))


def matches(text: str, query: str) -> list[tuple[int, int]]:
    """Where the words that were looked for stand in a text."""
    wanted = tuple(folded(query))
    words = (found for found in WORD.finditer(text) if found[1]) if wanted else ()
    return [found.span() for found in words if "".join(folded(found[1])).startswith(wanted)]


class Hit(NamedTuple):
    page: Page
    passage: str  # The text that matched best; empty if its title did.


def _spaced(text: str) -> str:
    """So that `in` finds the start of a word, and whole phrases."""
    return f" {' '.join(folded(unmarked(text)))} "


class Index:
    def __init__(self, book: Book) -> None:
        self._entries = [
            (page, _spaced(page.title), [*map(_spaced, page.terms)], {text: _spaced(text) for text in page.texts()})
            for page in book.pages.values()
        ]

    def search(self, query: str) -> list[Hit]:
        """Titles first, then other names for a page, then its text. Every word must be there."""
        wanted = [f" {word}" for word in folded(query)]
        phrase = "".join(wanted)
        ranked: list[tuple[tuple[int, int], Hit]] = []
        for page, title, terms, texts in self._entries if wanted else ():
            if f"{phrase} " in (title, *terms):
                ranked.append(((0, f"{phrase} " != title), Hit(page, "")))
            elif _count(wanted, title) == len(wanted):
                ranked.append(((1, not title.startswith(phrase)), Hit(page, "")))
            elif any(_count(wanted, term) == len(wanted) for term in terms):
                ranked.append(((2, 0), Hit(page, "")))
            elif _count(wanted, title + "".join(texts.values())) == len(wanted):
                scores = {text: _count(wanted, title + own) + (phrase in own) for text, own in texts.items()}
                best = max(scores, key=lambda text: (scores[text], _count(wanted, texts[text])))
                ranked.append(((3, -scores[best] - _count(wanted, title)), Hit(page, best)))
        return [hit for _, hit in sorted(ranked, key=lambda entry: entry[0])]


def _count(wanted: Sequence[str], text: str) -> int:
    return sum(word in text for word in wanted)
