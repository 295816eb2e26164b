"""How a module adds to the rules reference. Its `reference.py` has an `EXTENSION` of this class."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache

from game.catalog.modules import INSTALLED
from game.rules.state import State
from game.session.wording import Wording
from game.ui.reference.contents import CONTENTS, Entry
from game.ui.reference.page import Block, Page

BY_TITLE = "by title"  # From `page_for`: the page that has the title of the target's tip.


@dataclass(frozen=True, kw_only=True)
class ReferenceExtension:
    """A module's pages. The reference has them whether or not the module is in play."""

    contents: Mapping[str, Entry]  # Its written pages, with `module.NAME` among them.
    links: Mapping[str, str] = field(default_factory=dict)  # Other pages, each with one of its own to link to.
    components: Callable[[Wording], Iterable[Page]] = lambda _: ()  # A page for each of its components.
    figures: Callable[[Wording], Mapping[str, object]] = lambda _: {}  # For the slots of written pages.
    inserts: Mapping[str, Callable[..., list[Block]]] = field(default_factory=dict)  # For `= NAME` lines.
    die_faces: Mapping[str, Callable[[int | str], str]] = field(default_factory=dict)  # A face's icon or text, by die.
    page_for: Callable[[State, str], str | None] = lambda *_: None  # For a right click on the target of this name.


@cache
def extensions() -> Mapping[str, ReferenceExtension]:
    """Each installed module's and opponent's, by its name."""
    return {name: part.EXTENSION for name, module in INSTALLED.items() if (part := module.part("reference"))}


@cache
def all_contents() -> Mapping[str, Entry]:
    """The written pages of the base game and every module, in reading order."""
    entries, order = dict(CONTENTS), list(CONTENTS)
    for extension in extensions().values():
        for name, entry in extension.contents.items():
            entries[name] = entry
            order.insert(order.index(entry.before), name)
        for name, link in extension.links.items():
            entries[name] = entries[name]._replace(see=f"{entries[name].see} {link}")
    return {name: entries[name] for name in order}
