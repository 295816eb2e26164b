"""Finding pages by the starts of words, whatever their case, accents and endings."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from game.kit.text import unmarked
from game.ui.reference.book import MARKS, Book
from game.ui.reference.page import Page
from game.ui.reference.word_forms import folded, stems

WORD = re.compile(rf"{MARKS}|([\w’']+)")


def matches(text: str, query: str) -> list[tuple[int, int]]:
    """Where the words that were looked for stand in a text."""
    wanted = tuple(stem for word in folded(query) for stem in stems(word))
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
        words = folded(query)
        wanted = [[f" {stem}" for stem in stems(word)] for word in words]
        phrase = "".join(f" {word}" for word in words)
        ranked: list[tuple[tuple[int, int], Hit]] = []
        for page, title, terms, texts in self._entries if wanted else ():
            if any(_is_form_of(words, name) for name in (title, *terms)):
                ranked.append(((0, (f"{phrase} " != title) + (not _is_form_of(words, title))), Hit(page, "")))
            elif _count(wanted, title) == len(wanted):
                ranked.append(((1, not title.startswith(phrase)), Hit(page, "")))
            elif any(_count(wanted, term) == len(wanted) for term in terms):
                ranked.append(((2, 0), Hit(page, "")))
            elif _count(wanted, title + "".join(texts.values())) == len(wanted):
                scores = {text: _count(wanted, title + own) + (phrase in own) for text, own in texts.items()}
                best = max(scores, key=lambda text: (scores[text], _count(wanted, texts[text])))
                ranked.append(((3, -scores[best] - _count(wanted, title)), Hit(page, best)))
        return [hit for _, hit in sorted(ranked, key=lambda entry: entry[0])]


def _is_form_of(words: Sequence[str], name: str) -> bool:
    others = name.split()
    return len(words) == len(others) and all(stems(a) & stems(b) for a, b in zip(words, others, strict=True))


def _count(wanted: Sequence[Sequence[str]], text: str) -> int:
    """How many of the words are there, each by any of its stems."""
    return sum(any(stem in text for stem in own) for own in wanted)
