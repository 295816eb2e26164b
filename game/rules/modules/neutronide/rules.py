"""The effects that count Power Plants."""

from game.rules import board, hooks
from game.rules.abilities import Effect, effect
from game.rules.actions.copying import CapitalAction
from game.rules.measures import eras_ahead, measure
from game.rules.modules.neutronide import MODULE
from game.rules.payment import Gain
from game.rules.state import State
from game.rules.steps import Act

GAINS = {"vp_per_plant": "vp", "cubes_per_plant": "cube", "water_per_plant": "water"}


def _plants(state: State, who: int) -> int:
    return measure(state, who, "power_plant")


def _no_plant(state: State, act: Act) -> bool:
    return not _plants(state, act.seat)


@effect("vp_per_plant", idle=_no_plant)
@effect("cubes_per_plant", idle=_no_plant)
@effect("water_per_plant", idle=_no_plant)
def _gain(state: State, this: Effect) -> None:
    if count := this.amount * _plants(state, this.act.seat):
        state.push(Gain(act=this.act, gains=({GAINS[this.name]: count},), optional=this.optional))


@effect("actions_per_plant", idle=_no_plant)
def _actions(state: State, this: Effect) -> None:
    """No Worker takes them, so none limits them or gives a discount."""
    action = CapitalAction(act=Act(this.act.seat, this.act.source), optional=True)
    state.push(*[action] * (this.amount * _plants(state, this.act.seat)))


@hooks.COUNTS.of(MODULE.name)
def _counts(state: State, who: int) -> dict[str, int]:
    """What each of these buildings will yield, if it is used in every Era to come."""
    tiles = state.catalog.tiles
    working = [word for tile in board.working(state.seats[who]) for word in tiles[tile].do if word in GAINS]
    return {f"neutronide.{GAINS[word]}": _plants(state, who) * eras_ahead(state) for word in working}
