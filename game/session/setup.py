"""The setup of a game, checked, with everything that was left out drawn from the seed."""

import secrets
from dataclasses import dataclass, field, replace
from typing import Annotated, Any

from game.catalog.catalog import Catalog, module_additions
from game.catalog.editions import HouseRules, game_catalog
from game.catalog.modules import module_refusal
from game.catalog.vocabulary import ORIGINAL
from game.core.chance import shuffled
from game.core.errors import BadInput, quote
from game.core.schema import Among, Between, Length, plain, read
from game.core.text import english
from game.rules import deal
from game.rules.audit import require_unique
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
    house_rules: HouseRules = field(default_factory=dict)
    seats: Annotated[tuple[SeatSetup, ...], Length(1, MOST_SEATS)] = ()

    def plain(self) -> dict[str, Any]:
        """The setup as the plain values that `Game.new` takes."""
        return {key: value for key, value in plain(self).items() if value is not None}

    def catalog(self) -> Catalog:
        """The components of this edition, under these house rules, for these modules."""
        try:
            return game_catalog(self.edition, self.house_rules, self.modules)
        except BadInput as error:
            raise (error if error.file else error.within("house_rules")) from None


def default_name(who: int) -> str:
    """In English, as no file depends on the language. `wording.shown_name` translates it."""
    return english().say("name.player", number=who + 1)


def read_setup(catalog: Catalog, value: object) -> Setup:
    """`catalog` only gives the ids, which editions and house rules do not change."""
    try:
        setup = read(Setup, value, {**catalog.domains, "control": CONTROLS})
        _check_modules(setup)
        _check_choices(setup)
        seed = secrets.randbelow(SEEDS) if setup.seed is None else setup.seed
        seats = setup.seats or (SeatSetup(),) * (1 if setup.chronobot else 2)
        if bool(setup.chronobot) != (len(seats) == 1):
            raise BadInput("bad.chronobot_seats" if setup.chronobot else "bad.lone_seat", "seats", found=len(seats))
        return replace(setup, seed=seed, seats=_fill_seats(setup.catalog(), seed, seats))
    except BadInput as error:
        raise error.within("setup") from None


def _check_modules(setup: Setup) -> None:
    require_unique(setup.modules, "modules")
    for index, module in enumerate(setup.modules):
        if reason := module_refusal(module, setup.modules, bool(setup.chronobot)):
            raise BadInput(reason, "modules", index, name=quote(module))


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
    return deal.lay_table(catalog, setup.seed or 0, seats, setup.chronobot or "", setup.modules)
