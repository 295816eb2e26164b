"""What a module declares about itself, and the installed modules. docs/extending.md says how to write one."""

import sys
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields, make_dataclass
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from game.catalog.vocabulary import DOMAINS, EMPTY, ERAS, GOODS, WORKERS
from game.core.errors import BadInput
from game.core.resources import resource
from game.core.schema import Domains

if TYPE_CHECKING:
    from game.catalog.catalog import Catalog

T = TypeVar("T")
BOXES = ("base", "classic", "imperfect", "fractures")
# Given a house-ruled catalog and the printed one, it yields a fault at every place that could have caused it.
Check = Callable[["Catalog", "Catalog"], Iterator[BadInput]]


class EventKind(NamedTuple):
    """How undo and the window treat one of a module's events."""

    reveals: bool = False  # It shows something that no player knew, so undoing it counts as a rewind.
    scores: bool = False  # Its `seat` gains `count` VP tokens.
    turn: bool = False  # It is its `seat`'s move for the turn, as a placement is.
    aim: bool = False  # It can be the purpose of a move, as any that scores can.
    report: str = ""  # The panel that lists it: `paradox`, `warp`, `draft`, `game_over` or the module's own.
    opens_report: bool = False  # That panel opens whenever it happens.
    icon: str = ""  # Beside it in the panel.
    sound: str = ""


class Option(NamedTuple):
    """A way to change a solo opponent's difficulty."""

    name: str
    excludes: tuple[str, ...] = ()  # Options that cannot be chosen with it.


def one_of(*names: str) -> tuple[Option, ...]:
    """Options that exclude each other."""
    return tuple(Option(name, tuple(other for other in names if other != name)) for name in names)


class SavedLimits(NamedTuple):
    """Component counts that a game keeps even if a later release corrects them, such as the length of a track."""

    schema: type
    of: Callable[["Catalog"], Any]
    applied: Callable[["Catalog", Any], "Catalog"]


@dataclass(frozen=True, kw_only=True, eq=False)
class Module:
    """An optional rule or expansion. Everything but its name and package is optional."""

    name: str
    package: str  # The Python package that holds its files.
    box: str = "base"  # Where it was published: one of `BOXES`.

    # Where it can be played. Each other module comes with the key of the sentence that gives the reason.
    needs: Mapping[str, str] = field(default_factory=dict)
    excludes: Mapping[str, str] = field(default_factory=dict)
    most_seats: int = 4  # A solo opponent counts as one.
    solo: bool = False  # It works against every opponent, with no rules for them.
    opponents: Mapping[str, tuple[Option, ...]] = field(default_factory=dict)  # Or against these, with these options.
    # If it brings Action tiles for an opponent: `shared`, or `alone` if no other module's can be mixed with them.
    action_tiles: str = ""
    rules_out: Mapping[str, str] = field(default_factory=dict)  # Opponents' options, each with the key of the reason.

    # The words that it adds to the data files' vocabulary.
    goods: tuple[str, ...] = ()
    workers: tuple[str, ...] = ()
    unmanned: Mapping[str, str] = field(default_factory=dict)  # Its Exosuits, and the Worker that each acts as.
    loans: tuple[str, ...] = ()  # Its Warp tiles. Its hooks say what each brings, and what repays it.
    actions: tuple[str, ...] = ()
    effects: tuple[str, ...] = ()  # One that is named after an action of the module works only as that action.
    modifiers: tuple[str, ...] = ()
    measures: tuple[str, ...] = ()
    domains: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # For `Among` in its own schemas.

    # Its components.
    components: type | None = None  # A dataclass of its own top-level keys in data.yaml.
    ids: Mapping[str, str] = field(default_factory=dict)  # For `Among`: each domain, and the key that lists its ids.
    abilities: Mapping[str, str] = field(default_factory=dict)  # Each source's prefix, and the key that declares them.
    dice: Mapping[str, Callable[["Catalog"], Sequence[int | str]]] = field(default_factory=dict)  # Six faces each.
    checks: Sequence[Check] = ()  # Of house rules.
    stand_ins: bool = False  # Some components are our own design.
    eras: int = ERAS  # The length of the Timeline.
    covers: tuple[str, ...] = ()  # Hexes of the main board that nobody may use.
    covers_with_two: tuple[str, ...] = ()  # The same, with two seats only.

    # What it stores.
    state: Any = None  # The type of its frozen entry in `State.module_state`.
    limits: SavedLimits | None = None
    position: type | None = None  # A dataclass of the keys that it adds to a position.
    seat_position: type | None = None  # The same, for each seat of a position.

    # How it is shown.
    events: Mapping[str, EventKind] = field(default_factory=dict)
    named_values: Mapping[str, str] = field(default_factory=dict)  # Slots that hold ids, and the text that names them.
    icons: Mapping[str, str] = field(default_factory=dict)  # For its words whose icon has another name.
    glyphs: Mapping[str, str] = field(default_factory=dict)  # For its effects and modifiers, as in ui/glyphs.py.
    path_colours: Mapping[str, tuple[int, int, int]] = field(default_factory=dict)

    # For the computer players.
    uses_focus: bool = False  # Moving the Focus can be worthwhile for this module alone.
    in_tuning: bool = False  # The games that the shipped weights were tuned on include it.
    weights: Mapping[str, int] = field(default_factory=dict)  # Of its `COUNTS`, in hundredths of a VP.

    @property
    def folder(self) -> Path:
        """The folder of its package."""
        return Path(sys.modules[self.package].__path__[0])

    @property
    def sections(self) -> tuple[str, ...]:
        """Its own top-level keys in data files and house rules."""
        return tuple(own.name for own in fields(self.components)) if self.components else ()

    def part(self, name: str) -> ModuleType | None:
        """Import one of its optional files, such as `table`. None if it has no such file."""
        path = f"{self.package}.{name}"
        return import_module(path) if find_spec(path) else None


@dataclass(frozen=True, kw_only=True, eq=False)
class Opponent(Module):
    """A solo opponent. It is installed like a module, and is in play in the games that name it."""

    path: str  # Stands for a Path in its seat, and names its colour and pieces.
    options: tuple[Option, ...] = ()
    weights_file: str = "solo"  # In data/ai/, for the computer players that face it.


# `register` fills these, in the order of installation.
INSTALLED: dict[str, Module] = {}  # The modules and the opponents.
MODULES: dict[str, Module] = {}
OPPONENTS: dict[str, Opponent] = {}
ALL_WORKERS: list[str] = [*WORKERS]
UNMANNED: dict[str, str] = {EMPTY: "scientist"}  # What acts without a Worker, and the Worker that it acts as.
LOANS: set[str] = set()
MIXES: dict[str, tuple[str, ...]] = {}  # Modules that go well together. The list of modules fills it.
GLYPHS: dict[str, str] = {}
EVENTS: dict[str, EventKind] = {}
MODULE_ICONS: dict[str, str] = {}
NAMED_VALUES: dict[str, str] = {}
PLAIN_EVENT = EventKind()


def register(module: Module) -> None:
    """Add a module's declarations. Use `game.rules.install.install`, which also loads its rules and text."""
    if domains.cache_info().currsize:
        raise RuntimeError(f"The module {module.name} must be installed before any components are read.")
    if module.name in INSTALLED:
        raise ValueError(f"A module called {module.name} is already installed.")
    for other in (*module.needs, *module.excludes, *module.opponents):
        require_installed(other)
    INSTALLED[module.name] = module
    if isinstance(module, Opponent):
        OPPONENTS[module.name] = module
    else:
        MODULES[module.name] = module
    ALL_WORKERS.extend(module.workers)
    UNMANNED.update(module.unmanned)
    LOANS.update(module.loans)
    GLYPHS.update(module.glyphs)
    EVENTS.update(module.events)
    MODULE_ICONS.update(module.icons)
    NAMED_VALUES.update(module.named_values)


def require_installed(name: str) -> None:
    """Raise `ValueError` for a misspelt module, or one that is installed later."""
    if name not in INSTALLED:
        raise ValueError(f"No module called {name} is installed. The installed ones are: {', '.join(INSTALLED)}.")


def in_play(names: Collection[str]) -> list[Module]:
    """The modules and the opponent with these names, in the order of installation."""
    return [module for module in INSTALLED.values() if module.name in names]


def goods_in_play(names: Collection[str]) -> tuple[str, ...]:
    """The goods of a game with these modules."""
    return (*GOODS, *(good for module in in_play(names) for good in module.goods))


def eras_in_play(names: Collection[str]) -> int:
    """The length of the Timeline in a game with these modules."""
    return min((module.eras for module in in_play(names)), default=ERAS)


def event_kind(kind: str) -> EventKind:
    """What a module declared about this event. Any other event has the defaults."""
    return EVENTS.get(kind, PLAIN_EVENT)


@cache
def covered_hexes(names: tuple[str, ...], seats: int) -> tuple[str, ...]:
    """The hexes that nobody may use in a game with these modules and this many seats."""
    return tuple(space for own in in_play(names) for space in (*own.covers, *own.covers_with_two * (seats == 2)))


def module_refusal(name: str, others: Collection[str], seats: int, opponent: str = "") -> str | None:
    """Why a module cannot be played with these others, as a key of the text catalogue. None if it can."""
    module = MODULES[name]
    if opponent and not (module.solo or opponent in module.opponents):
        return f"bad.module_with_{OPPONENTS[opponent].path}"
    if seats > module.most_seats:
        return "bad.module_seats"
    for other in in_play(others) if opponent and module.action_tiles == "shared" else ():
        if other.action_tiles == "alone":
            return f"bad.solo_with.{other.name}"
    reasons = [reason for needed, reason in module.needs.items() if needed not in others]
    reasons += [reason for excluded, reason in module.excludes.items() if excluded in others]
    return reasons[0] if reasons else None


def _with_words(added: Iterable[Mapping[str, Sequence[str]]]) -> dict[str, tuple[str, ...]]:
    merged: dict[str, tuple[str, ...]] = {}
    for words in added:
        for domain, own in words.items():
            merged[domain] = (*merged.get(domain, DOMAINS.get(domain, ())), *own)
    return merged


def _playable_words(module: Module) -> Mapping[str, Sequence[str]]:
    pieces = (*module.goods, *module.workers)
    return {
        "good": module.goods,
        "worker": module.workers,
        "figure": (*module.workers, *module.unmanned),
        "effect": module.effects,
        "warp_face": (*pieces, *module.loans),
        **dict.fromkeys(("stock", "cost", "gain"), pieces),
    }


def _other_words(module: Module) -> Mapping[str, Sequence[str]]:
    return {
        "package": (module.name,),
        "opponent" if isinstance(module, Opponent) else "module": (module.name,),
        "action": module.actions,
        "modifier": module.modifiers,
        "measure": (*module.goods, *module.workers, *module.measures),
        "die": tuple(module.dice),
        **module.domains,
    }


@cache
def domains() -> Domains:
    """The vocabulary of the base game and every installed module. No module can be installed after this is called."""
    modules = INSTALLED.values()
    return {**DOMAINS, **_with_words((*map(_playable_words, modules), *map(_other_words, modules)))}


def domains_in_play(names: Collection[str]) -> Domains:
    """Narrower domains of goods, Workers and effects, with only those that a game with these modules has."""
    no_module = Module(name="", package="")
    return _with_words(map(_playable_words, (no_module, *in_play(names))))


def extended(base: type[T], additions: Iterable[type | None], *, eq: bool = True) -> type[T]:
    """A frozen dataclass with the fields of `base`, then those of each addition."""
    bases = (*reversed([kind for kind in additions if kind]), base)
    return make_dataclass(base.__name__, (), bases=bases, frozen=True, kw_only=True, eq=eq)


def resized(items: tuple[T, ...], size: int) -> tuple[T, ...]:
    """A track or deck at its saved size: cut short, or with its last item repeated."""
    return (items + items[-1:] * size)[:size]


def sheet_folders() -> list[Path]:
    """Where sprite sheets may be: the game's own folder, and `sheets` in each module's package."""
    return [resource("assets") / "sheets", *(module.folder / "sheets" for module in INSTALLED.values())]
