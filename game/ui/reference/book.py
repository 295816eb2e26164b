"""All the pages for one catalog: their order, and the words that lead to each."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from game.catalog.catalog import Catalog
from game.core.text import language
from game.kit.text import BOUND, END, ICON, TINT
from game.session.wording import Wording
from game.ui import style
from game.ui.reference.articles import articles
from game.ui.reference.components import components
from game.ui.reference.contents import HOME
from game.ui.reference.page import Page
from game.ui.reference.word_forms import folded, stems

MARKS = f"{ICON}[^{END}]*{END}|{TINT}.{{6}}"  # They hold names and figures that are not words of the text.
WORD = re.compile(rf"{MARKS}|(\w+|\S)")


class Mention(NamedTuple):
    start: int
    end: int
    page: str


class Book:
    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        say = Wording(catalog, (), style.with_icon)
        found = [*articles(say), *components(say)]
        self.children: dict[str, list[Page]] = {page.name: [] for page in found}
        # A Path comes before the pages on all leaders and all boards.
        for page in sorted(found[1:], key=lambda page: not page.name.startswith("path.")):
            self.children[page.parent].append(page)
        self.pages = {page.name: page for page in self._from(found[0])}  # In reading order.
        # Chapters have everyday words as titles, so only their terms lead to them.
        self.terms = {page.title: page.name for page in found if page.parent not in ("", HOME) or page.terms}
        self.terms |= {term: page.name for page in found for term in page.terms}
        self.language = language()
        self._starting: dict[str, list[tuple[list[frozenset[str]], str]]] = {}  # Terms, by their first word's keys.
        for term, name in self.terms.items():
            words = [self._keys(word[1]) for word in WORD.finditer(term.replace(BOUND, " ")) if word[1]]
            for key in words[0] if words else ():
                self._starting.setdefault(key, []).append((words, name))

    def _keys(self, word: str) -> frozenset[str]:
        """Two words match if they share one. Where words take no endings, a term is known by its capitals."""
        return stems("".join(folded(word)) or word) if self.language.endings else frozenset((word,))

    def _from(self, page: Page) -> Iterator[Page]:
        yield page
        for child in self.children[page.name]:
            yield from self._from(child)

    def ancestry(self, name: str) -> list[Page]:
        """From its chapter down to the page itself."""
        page = self.pages[name]
        return [*self.ancestry(page.parent), page] if page.parent else []

    def neighbour(self, name: str, step: int) -> Page:
        """The page so many steps on in reading order, wrapping round."""
        names = list(self.pages)
        return self.pages[names[(names.index(name) + step) % len(names)]]

    def mentions(self, text: str) -> list[Mention]:
        """The places in a text that name something with a page."""
        words = [word for word in WORD.finditer(text.replace(BOUND, " ")) if word[1]]
        keys, found = [self._keys(word[1]) for word in words], list[Mention]()
        for index, word in enumerate(words):
            fits = [
                (len(term), len(term[0] & keys[index]) - len(term[0]), name)
                for key in keys[index]
                for term, name in self._starting.get(key, ())
                if len(term) <= len(keys) - index and all(a & b for a, b in zip(term, keys[index:], strict=False))
            ]
            if fits and not (found and word.start() < found[-1].end):
                length, _, name = max(fits)  # The longest term, and then the nearest.
                found.append(Mention(word.start(), words[index + length - 1].end(), name))
        return found


_latest: list[Book] = []


def book_for(catalog: Catalog) -> Book:
    """The last one is kept, as a game opens its own many times."""
    if not (_latest and _latest[0].catalog is catalog and _latest[0].language is language()):
        _latest[:] = [Book(catalog)]
    return _latest[0]
