"""The setup of a game, checked, with everything that was left out drawn from the seed."""

import secrets
from dataclasses import dataclass, field, replace
from typing import Annotated, Any

from game.catalog.catalog import Catalog, module_additions
from game.catalog.difficulty import option_refusal
from game.catalog.editions import game_catalog
from game.catalog.modules import MODULES, module_refusal
from game.catalog.vocabulary import CHRONOBOT, ORIGINAL
from game.core.chance import shuffled
from game.core.errors import BadInput, quote, require_unique
from game.core.house_rules import HouseRules
from game.core.schema import Among, Between, Length, plain, read
from game.core.text import english
from game.rules import deal
from game.rules.state import State

CHOOSE = "choose"
HUMAN = "human"
CONTROLS = (HUMAN, "easy", "normal", "hard", "random")
MOST_SEATS = 4
SEEDS = 10**9
Seed = Annotated[int, Between(-(10**30), 10**30)]


@dataclass(frozen=True, kw_only=True)
class SeatSetup:
    name: Annotated[str, Length(0, 200)] = ""
    path: Annotated[str, Among("path")] = ""
    leader: Annotated[str, Among("leader", (CHOOSE,))] = ""
    evacuation: Annotated[str, Among("evacuation")] = ""
    control: Annotated[str, Among("control")] = HUMAN


@dataclass(frozen=True, kw_only=True)
class Setup:
    seed: Seed | None = None
    edition: Annotated[str, Among("edition")] = ORIGINAL
    board_side: Annotated[str, Among("side")] = "A"
    modules: tuple[Annotated[str, Among("module")], ...] = ()
    chronobot: Annotated[str, Among("level")] | None = None
    opponent: Annotated[str, Among("opponent")] | None = None
    difficulty: tuple[Annotated[str, Among("option")], ...] = ()
    house_rules: HouseRules = field(default_factory=dict)
    seats: Annotated[tuple[SeatSetup, ...], Length(1, MOST_SEATS)] = ()

    def plain(self) -> dict[str, Any]:
        """The setup as the plain values that `Game.new` takes."""
        # No empty `difficulty`, as the first release's records are known by a digest of this.
        values = plain(self) | {"difficulty": list(self.difficulty) or None}
        return {key: value for key, value in values.items() if value is not None}

    @property
    def solo_opponent(self) -> str:
        """The opponent that either key names, or ''."""
        return CHRONOBOT if self.chronobot else self.opponent or ""

    @property
    def packages(self) -> tuple[str, ...]:
        """The modules, and then any opponent."""
        return (*self.modules, self.solo_opponent) if self.solo_opponent else self.modules

    @property
    def full_difficulty(self) -> tuple[str, ...]:
        """The 2017 Chronobot's level, if it plays, and then the options."""
        return (self.chronobot, *self.difficulty) if self.chronobot else self.difficulty

    def catalog(self) -> Catalog:
        """The components of this edition, under these house rules, for these modules."""
        try:
            return game_catalog(self.edition, self.house_rules, self.packages)
        except BadInput as error:
            raise (error if error.file else error.within("house_rules")) from None


def default_name(who: int) -> str:
    """In English, as no file depends on the language. `wording.shown_name` translates it."""
    return english().say("name.player", number=who + 1)


def read_setup(catalog: Catalog, value: object) -> Setup:
    """`catalog` only gives the ids, which editions and house rules do not change."""
    try:
        setup = read(Setup, value, {**catalog.domains, "control": CONTROLS})
        _check_opponent(setup)
        _check_modules(setup)
        _check_difficulty(setup)
        _check_choices(setup)
        seed = secrets.randbelow(SEEDS) if setup.seed is None else setup.seed
        seats = setup.seats or (SeatSetup(),) * (1 if setup.solo_opponent else 2)
        if bool(setup.solo_opponent) != (len(seats) == 1):
            raise BadInput("bad.chronobot_seats" if setup.solo_opponent else "bad.lone_seat", "seats", found=len(seats))
        return replace(setup, seed=seed, seats=_fill_seats(setup.catalog(), seed, seats))
    except BadInput as error:
        raise error.within("setup") from None


def _check_opponent(setup: Setup) -> None:
    if setup.chronobot and setup.opponent:
        raise BadInput("bad.two_opponents", "opponent")
    if setup.opponent == CHRONOBOT:
        raise BadInput("bad.opponent_needs_level", "opponent")


def _check_difficulty(setup: Setup) -> None:
    require_unique(setup.difficulty, "difficulty")
    for index, name in enumerate(setup.difficulty):
        if refusal := option_refusal(name, setup.difficulty[:index], setup.solo_opponent, setup.modules):
            other = quote(refusal.option or refusal.module or setup.solo_opponent)
            raise BadInput(refusal.key, "difficulty", index, name=quote(name), other=other)


def _check_modules(setup: Setup) -> None:
    require_unique(setup.modules, "modules")
    for index, module in enumerate(setup.modules):
        if reason := module_refusal(module, setup.modules, len(setup.seats), setup.solo_opponent):
            raise BadInput(reason, "modules", index, name=quote(module), most=MODULES[module].most_seats)


def _check_choices(setup: Setup) -> None:
    """A Path, leader or Evacuation condition that a module adds needs that module."""
    for who, seat in enumerate(setup.seats):
        for key in ("path", "leader", "evacuation"):
            module = module_additions().get((f"{key}s", getattr(seat, key)))
            if module and module not in setup.modules:
                raise BadInput("bad.needs_module", "seats", who, key, name=module)


def _implied_path(catalog: Catalog, who: int, seat: SeatSetup) -> str:
    """A leader or an Evacuation condition names its Path."""
    path = seat.path
    for key, value in (("leader", seat.leader), ("evacuation", seat.evacuation)):
        for name, own in catalog.paths.items():
            if value in (*own.leaders, *own.evacuations):
                if path not in ("", name):
                    raise BadInput("bad.other_path", "seats", who, key, value=quote(value), owner=name, path=path)
                path = name
    return path


def _fill_seats(catalog: Catalog, seed: int, seats: tuple[SeatSetup, ...]) -> tuple[SeatSetup, ...]:
    paths = [_implied_path(catalog, who, seat) for who, seat in enumerate(seats)]
    for who, path in enumerate(paths):
        if path and path in paths[:who]:
            raise BadInput("bad.shared_path", "seats", who, "path", path=path)
    spare = (path for path in shuffled(seed, "paths", catalog.paths) if path not in paths)
    filled = []
    for who, seat in enumerate(seats):
        path = paths[who] or next(spare)
        filled.append(
            SeatSetup(
                name=seat.name if seat.name.strip() else default_name(who),
                path=path,
                leader=seat.leader or shuffled(seed, f"leader.{path}", catalog.paths[path].leaders)[0],
                evacuation=seat.evacuation or shuffled(seed, f"evacuation.{path}", catalog.paths[path].evacuations)[0],
                control=seat.control,
            )
        )
    return tuple(filled)


def lay_table(catalog: Catalog, setup: Setup) -> State:
    """The table for a setup, before anyone has assets."""
    seats = [
        deal.new_seat(
            catalog, seat.path, "" if seat.leader == CHOOSE else seat.leader, seat.evacuation, setup.board_side
        )
        for seat in setup.seats
    ]
    return deal.lay_table(catalog, setup.seed or 0, seats, setup.packages, setup.full_difficulty)
