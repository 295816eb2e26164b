"""The written pages: their text, with its marks read and the game's own figures put in."""

import re
from collections.abc import Iterator, Mapping

from game.core.text import has, say
from game.kit import theme
from game.session.wording import Wording
from game.ui import style
from game.ui.reference.extensions import all_contents, extensions
from game.ui.reference.figures import figures
from game.ui.reference.inserts import INSERTS
from game.ui.reference.page import Art, Block, Heading, Page, Paragraph

CONTINUED = re.compile(r"\n +")
ICON = re.compile(r"<([\w.]+)>")


def articles(wording: Wording) -> Iterator[Page]:
    """The pages of rules text, with this game's figures filled in."""
    values = figures(wording)
    for name, entry in all_contents().items():
        yield Page(
            name,
            entry.parent,
            _title(name),
            say(f"reference.page.{name}.lead", **values),
            Art(entry.sprite, colour=style.ROW_COLOURS.get(name, theme.GLOW)),
            written_blocks(wording, name, values),
            entry.see.split(),
            say(f"reference.page.{name}.terms").split(", ") if has(f"reference.page.{name}.terms") else (),
        )


def _title(name: str) -> str:
    """What the table has a name for keeps that name."""
    kind, _, own = name.rpartition(".")
    if has(f"reference.page.{name}.title"):
        return say(f"reference.page.{name}.title")
    if kind == "phase":
        return say("reference.phase", phase=say(f"phase.{own}"))
    return say(f"module.{own}.name" if kind == "module" else f"name.{own}")


def written_blocks(wording: Wording, name: str, values: Mapping[str, object]) -> list[Block]:
    """The text under `reference.page.NAME`, with its marks read and these figures put in."""
    text = say(f"reference.page.{name}.text", **values) if has(f"reference.page.{name}.text") else ""
    blocks: list[Block] = []
    for line in ICON.sub(lambda found: style.glyph(found[1]), CONTINUED.sub(" ", text)).splitlines():
        mark, _, rest = line.partition(" ")
        if mark == "=":
            insert, *arguments = rest.split()
            added = {key: own for extension in extensions().values() for key, own in extension.inserts.items()}
            blocks += (INSERTS | added)[insert](wording, *arguments)
        else:
            blocks.append(Heading(rest) if mark == "#" else Paragraph(rest, True) if mark == "-" else Paragraph(line))
    return blocks
