"""All the pages for one catalog: their order, and the words that lead to each."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from game.catalog.catalog import Catalog
from game.kit.text import BOUND, END, ICON, TINT
from game.session.wording import Wording
from game.ui import style
from game.ui.reference.articles import articles
from game.ui.reference.components import components
from game.ui.reference.contents import HOME
from game.ui.reference.page import Page

MARKS = f"{ICON}[^{END}]*{END}|{TINT}.{{6}}"  # They hold names and figures that are not words of the text.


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
        longest_first = sorted(self.terms, key=len, reverse=True)
        self._pattern = re.compile(rf"{MARKS}|\b({'|'.join(map(re.escape, longest_first))})\b")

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
        found = self._pattern.finditer(text.replace(BOUND, " "))
        return [Mention(*match.span(), self.terms[match[1]]) for match in found if match[1]]


_latest: list[Book] = []


def book_for(catalog: Catalog) -> Book:
    """The last one is kept, as a game opens its own many times."""
    if not (_latest and _latest[0].catalog is catalog):
        _latest[:] = [Book(catalog)]
    return _latest[0]
