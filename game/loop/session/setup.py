"""The setup of a game, checked, with everything that was left out drawn from the seed."""

import secrets
from dataclasses import dataclass, field, replace
from typing import Annotated, Any

from game.core.chance import number, shuffled
from game.core.errors import BadInput, require_unique
from game.core.house_rules import HouseRules
from game.core.schema import Among, Between, Length, plain, read
from game.core.text import printable
from game.loop.catalog.catalog import Catalog, catalog_for

HUMAN, COMPUTER = CONTROLS = ("human", "computer")
SEEDS = 10**9
Control = Annotated[str, Among("control")]


@dataclass(frozen=True, kw_only=True)
class AgentSetup:
    agent: Annotated[str, Among("agent", ("",))] = ""
    name: Annotated[str, Length(0, 200)] = ""  # The player's. Without one, the agent's is used.
    control: Control = HUMAN


@dataclass(frozen=True, kw_only=True)
class Setup:
    seed: Annotated[int, Between(-(10**30), 10**30)] | None = None
    agents: Annotated[tuple[AgentSetup, ...], Length(2, 4)] = (AgentSetup(), AgentSetup())
    first: int | None = None  # The seat that starts.
    house_rules: HouseRules = field(default_factory=dict)

    def plain(self) -> dict[str, Any]:
        """The setup as the plain values that `LoopGame.new` takes."""
        return dict(plain(self))

    def catalog(self) -> Catalog:
        """The components under its house rules."""
        try:
            return catalog_for(self.house_rules)
        except BadInput as error:
            raise error.within("house_rules") from None

    def names(self) -> list[str]:
        """What each seat is called."""
        catalog = self.catalog()
        return [printable(seat.name).strip() or catalog.agent_name(seat.agent) for seat in self.agents]

    def listed(self) -> list[tuple[str, str]]:
        """Each seat's name and agent, for the list of saves."""
        return list(zip(self.names(), (seat.agent for seat in self.agents), strict=True))

    @property
    def people(self) -> list[int]:
        return [seat for seat, own in enumerate(self.agents) if own.control == HUMAN]


def read_setup(value: object) -> Setup:
    """Check a setup, and fill in what it leaves out."""
    try:
        return _completed(read(dict[str, Any], value, {}))
    except BadInput as error:
        raise error.within("setup") from None


def _completed(given: dict[str, Any]) -> Setup:
    catalog = read(Setup, {key: given[key] for key in given if key == "house_rules"}, {}).catalog()
    setup = read(Setup, given, {"agent": catalog.agents, "control": CONTROLS})
    seed, named = secrets.randbelow(SEEDS) if setup.seed is None else setup.seed, [own.agent for own in setup.agents]
    require_unique(filter(None, named), "agents")
    if len(named) > len(catalog.agents):
        raise BadInput("bad.too_many", "agents", found=len(named), most=len(catalog.agents))
    if setup.first is not None and not 0 <= setup.first < len(named):
        raise BadInput("bad.out_of_range", "first", value=setup.first, low=0, high=len(named) - 1)
    spare = (name for name in shuffled(seed, "agents", sorted(catalog.agents)) if name not in named)
    return replace(
        setup,
        seed=seed,
        agents=tuple(replace(own, agent=own.agent or next(spare)) for own in setup.agents),
        first=number(seed, "first", 0, len(named)) if setup.first is None else setup.first,
    )
