"""Research: set one die, roll the other, and take that Breakthrough."""

from typing import Annotated

from game.catalog.vocabulary import BREAKTHROUGHS, ICONS, SHAPES, Shape
from game.core.schema import Among
from game.rules import goods
from game.rules.abilities import Effect, effect, modifier
from game.rules.commands import Command, Refusal, commands_for, refuse
from game.rules.dice import ANY, roll
from game.rules.payment import cost_refusal, pay_water
from game.rules.state import State
from game.rules.steps import Act, Decision, step

MATCHING = {
    (shape, icon): [f"{s}.{i}" for s in SHAPES if shape in (s, ANY) for i in ICONS if icon in (i, ANY)]
    for shape in (*SHAPES, ANY)
    for icon in (*ICONS, ANY)
}
ONE_DIE = commands_for("set", (*SHAPES, *ICONS))
BOTH_DICE = [Command("set", tuple(tile.split("."))) for tile in BREAKTHROUGHS]


def left(state: State, shape: str = ANY, icon: str = ANY) -> list[str]:
    """The Breakthroughs in the supply that match."""
    return [tile for tile in MATCHING[shape, icon] if state.supply[tile]]


def roll_die(state: State, who: int, die: str) -> str:
    """Roll a Research die and log its face."""
    face = roll(state, die)
    state.tell("research_rolled", seat=who, face=face)
    return face


def discover(state: State, who: int, tile: str) -> None:
    """Give the seat a Breakthrough from the supply."""
    goods.receive(state, who, {tile: 1})
    state.tell("researched", seat=who, goods={tile: 1})


def _resolve(state: State, act: Act, shape: str, icon: str) -> None:
    if left(state, shape, icon):
        state.push(Discovery(act=act, shape=shape, icon=icon))
    else:
        state.tell("breakthrough_gone", seat=act.seat)
        state.push(Reroll(act=act, shape=shape, icon=icon))


@step("research")
class Research(Decision):
    def second_die_price(self, state: State) -> int | None:
        """Water to set both dice, if this seat may."""
        if modifier(state, self.act, "research", "set_both_dice"):
            return 0
        return modifier(state, self.act, "research", "second_die_price") or None

    def candidates(self, state: State) -> list[Command]:
        return ONE_DIE + BOTH_DICE

    def choices(self, state: State) -> list[Command]:
        tried = ONE_DIE if self.second_die_price(state) is None else self.candidates(state)
        return [command for command in tried if self.refusal(state, command) is None]

    def refusal(self, state: State, command: Command) -> Refusal | None:
        faces = command.args
        if not (left(state, *faces) if faces[0] in SHAPES else left(state, icon=faces[0])):
            return refuse("no_such_breakthrough")
        if len(faces) == 1:
            return None
        price = self.second_die_price(state)
        return refuse("one_die_only") if price is None else cost_refusal(state, self.act, [{"water": price}])

    def answer(self, state: State, command: Command) -> None:
        who, faces = self.act.seat, command.args
        for face in faces:
            state.tell("die_set", seat=who, face=face)
        if len(faces) == 2:
            pay_water(state, self.act, self.second_die_price(state) or 0)
            _resolve(state, self.act, *faces)
        elif faces[0] in SHAPES:
            _resolve(state, self.act, faces[0], roll_die(state, who, "icon"))
        else:
            _resolve(state, self.act, roll_die(state, who, "shape"), faces[0])


@step("breakthrough")
class Discovery(Decision):
    """Only `any` on the icon die leaves a choice."""

    shape: Shape
    icon: Annotated[str, Among("icon", (ANY,))]

    def candidates(self, state: State) -> list[Command]:
        return commands_for("take", left(state, self.shape, self.icon))

    def answer(self, state: State, command: Command) -> None:
        discover(state, self.act.seat, command.args[0])


@step("reroll")
class Reroll(Decision):
    """The rolled Breakthrough is gone: the chosen die is rerolled until one is available."""

    shape: Shape
    icon: Annotated[str, Among("icon", (ANY,))]

    def candidates(self, state: State) -> list[Command]:
        useful = {"shape": left(state, icon=self.icon), "icon": left(state, self.shape)}
        # If neither die can do it alone, the shape goes first.
        return commands_for("reroll", [die for die, tiles in useful.items() if tiles] or ["shape"] * bool(left(state)))

    def answer(self, state: State, command: Command) -> None:
        who, shape, icon = self.act.seat, self.shape, self.icon
        if command.args[0] == "icon":
            while not left(state, shape, icon := roll_die(state, who, "icon")):
                pass
        else:
            wanted = icon if left(state, icon=icon) else ANY
            while not left(state, shape := roll_die(state, who, "shape"), wanted):
                pass
        _resolve(state, self.act, shape, icon)


def _refusal(state: State, act: Act, due: int) -> Refusal | None:
    return None if any(map(state.supply.get, BREAKTHROUGHS)) else refuse("no_breakthroughs")


@effect("research", _refusal, worker_independent=True)
def _start(state: State, this: Effect) -> None:
    state.push(*[Research(act=this.act, optional=this.optional)] * this.amount)
