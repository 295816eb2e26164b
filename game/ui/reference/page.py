"""What a page is made of."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from game.kit import theme
from game.kit.theme import Colour


@dataclass(frozen=True)
class Heading:
    text: str


@dataclass(frozen=True)
class Paragraph:
    text: str
    bullet: bool = False


@dataclass(frozen=True)
class Table:
    head: Sequence[str]
    rows: Sequence[Sequence[str]]


@dataclass(frozen=True)
class Faces:
    """A die's: each a number, an icon's name or blank."""

    faces: Sequence[str]


@dataclass(frozen=True)
class Gallery:
    pages: Sequence[str]


Block = Heading | Paragraph | Table | Faces | Gallery


@dataclass(frozen=True)
class Art:
    sprite: str
    stamp: str = ""  # Icons printed on the sprite.
    caption: str = ""  # Icons under it, as the table shows them.
    vp: int | None = None
    colour: Colour = theme.GLOW


@dataclass(frozen=True)
class Page:
    name: str  # A component's is its source, as `building.104`.
    parent: str
    title: str
    lead: str
    art: Art
    blocks: Sequence[Block] = ()
    see: Sequence[str] = ()
    terms: Sequence[str] = ()  # Words that lead here from other pages, besides its title.

    def texts(self) -> Iterator[str]:
        """The page's text, passage by passage, for searching."""
        yield self.lead
        for block in self.blocks:
            if isinstance(block, Heading | Paragraph):
                yield block.text
            elif isinstance(block, Table):
                yield from (" ".join(row) for row in (block.head, *block.rows))


def bullets(lines: Sequence[str]) -> list[Block]:
    """A tip's line may hold a list of its own."""
    return [Paragraph(part.removeprefix("• "), bullet=True) for line in lines for part in line.split("\n")]


def section(heading: str, blocks: Sequence[Block]) -> list[Block]:
    """The blocks under a heading, or nothing if there are none."""
    return [Heading(heading), *blocks] if blocks else []


def gallery(pages: Sequence[str]) -> list[Block]:
    """A gallery of these pages, or nothing if there are none."""
    return [Gallery(pages)] if pages else []
