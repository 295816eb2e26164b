"""Which page tells of a thing on the table. It goes only by what is face up."""

from game.catalog.catalog import Catalog
from game.catalog.vocabulary import EMPTY, SHAPES
from game.kit.canvas import Target
from game.rules import hexes
from game.rules.goods import TIRED
from game.rules.state import BLANK, State
from game.session.profile.settings import LastSetup
from game.ui.reference.book import Book
from game.ui.reference.extensions import BY_TITLE, extensions

# By a target's whole name, or else by the first part of it.
FIXED = {
    "era": "eras", "hidden": "superprojects", "market": "buildings", "stack": "buildings",
    "evacuation_slots": "action.evacuate", "pool.recruit": "recruit_pool", "pool.mine": "mine_pool",
    "morale": "morale", "time_travel": "time_travel", "warp_tiles": "warp_tiles", "exosuits": "exosuits",
    "hex": "phase.power_up", "active": "workers", "tired": "workers", "anomaly": "anomalies",
    "supply": "action.supply", "force": "action.force", "return": "paradoxes", "instead": "anomalies",
    "less": "focus", "more": "focus", "buy": "cores", "sell": "cores",
    "pass": "turn", "end_turn": "turn", "suggest": "computer", "suggestion": "computer", "review": "computer",
    "score": "scoring", "undo": "table", "boards": "table", "other_worker": "table",
    "redo": "table", "log": "table",
}  # fmt: skip
ITEMS = {
    "cube": "goods", "worker": "workers", "exosuit": "exosuits", EMPTY: "exosuits", "breakthrough": "breakthroughs",
    **dict.fromkeys(SHAPES, "breakthroughs"),
}  # fmt: skip
CHOICES = {
    "players.1": "solo", "players": "setup", "evacuation": "evacuations", "control": "computer",
    "rivals": "computer", "level": "bot_levels", "side.A": "board.A", "side": "boards", "first": "first_player",
    "seed": "setup", "edition": "revised", "house_rules": "house_rules", "rung": "ladder",
    "mix": "modules", "modules": "modules", "minimum": "bot_levels",
}  # fmt: skip
# These stand for different things on different boards, and their tips say which.
TITLED = {"leader": "leaders", "evacuation_card": "evacuations", "choice": "actions"}


def page_for_target(book: Book, state: State, target: Target) -> str | None:
    """A target that is not known by name is looked up by the words of its tip."""
    kind, _, rest = target.name.partition(".")
    if target.name in TITLED or kind == "choice":
        return _titled(book, target) or TITLED[kind]
    if kind == "spot":  # While a Superproject's place is being chosen, the spot shows that.
        return _titled(book, target) or rest.partition(".")[0]
    if target.name in hexes.covered(state):
        return next((mention.page for mention in book.mentions(target.tip().title if target.tip else "")), None)
    if target.name == "log.entry" or kind == "recap":
        return _told_of(book, target)
    added = [own.page_for(state, target.name) for module, own in extensions().items() if state.uses(module)]
    added = [_titled(book, target) if name == BY_TITLE else name for name in added]
    names = (*added, *_candidates(state, target.name, kind, rest), FIXED.get(target.name), target.name, FIXED.get(kind))
    return next((name for name in names if name in book.pages), None) or _titled(book, target)


def page_for_choice(catalog: Catalog, form: LastSetup, name: str) -> str | None:
    """For a choice on the new-game screen."""
    kind, *rest = name.split(".")
    match kind:
        case "path" | "banner":
            return f"path.{rest[-1]}" if rest[-1] in catalog.paths else form.opponent
        case "opponent":
            return rest[0]
        case "difficulty":
            return form.opponent
        case "evacuation" if side := int(rest[1]):
            return f"evacuation.{catalog.paths[form.seats[int(rest[0])].path].evacuations[side - 1]}"
        case "module":
            return name if rest[0] in extensions() else None
    return CHOICES.get(name) or CHOICES.get(kind)


def _candidates(state: State, name: str, kind: str, rest: str) -> list[str]:
    """The names that its page may have."""
    catalog, last = state.catalog, rest.rpartition(".")[2]
    if name in catalog.main_spaces:
        collapsing = "collapsing" if name in state.collapsed else hexes.collapsing_tile(state, name)
        return [collapsing or f"action.{catalog.main_spaces[name][0]}"]
    match kind:
        case "offer" | "copy":
            return [rest]
        case "goods" | "pool" | "worker" | "tired" | "basket" | "held" if name not in FIXED:
            item = rest.removeprefix(TIRED)
            return [ITEMS.get(item, item), f"breakthrough.{item}"]
        case "warp" | "tile" | "first":
            return [state.opponent if last == BLANK else f"warp_tile.{last}"]
        case "district":
            return [f"action.{rest}"]
        case "era" if rest:
            return ["timeline"]
        case "face":
            return ["die.shape" if rest in SHAPES else "die.icon"]
        case "die" if rest.isdecimal():
            return ["die.paradox"]
        case "seat":
            return [f"path.{state.seats[int(rest)].path}", state.opponent]
    return []


def _titled(book: Book, target: Target) -> str | None:
    title = target.tip().title if target.tip else ""
    exact = (page.name for page in reversed(book.pages.values()) if page.title == title)
    return next(exact, None) or book.terms.get(title)


def _told_of(book: Book, target: Target) -> str:
    """The most particular thing that a line of the log names."""
    named = [mention.page for line in (target.tip().lines if target.tip else ()) for mention in book.mentions(line)]
    return max(named, key=lambda name: "." in name, default=FIXED["log"])
