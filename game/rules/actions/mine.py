"""Mine: one Resource from the pool, and the one beside the hex."""

from game.catalog.vocabulary import MOST_AMOUNT
from game.rules import goods
from game.rules.abilities import Effect, effect, tell_leader_acted
from game.rules.commands import Command, commands_for, refuse
from game.rules.dice import roll
from game.rules.payment import Gain
from game.rules.state import State, without
from game.rules.steps import Act, Decision, step


def cube_beside(state: State, space: str) -> str:
    """The Resource beside a Mine hex, or '' if there is none."""
    action, index = state.catalog.main_spaces.get(space, ("", 0))
    return state.mine_hexes[index] if action == "mine" else ""


def dig(state: State, who: int, resource: str, space: str = "") -> None:
    """Take a Resource from the Mine's pool, and the one beside the hex. A solo opponent may find the pool empty."""
    haul = []
    if resource:
        state.mine_pool = without(state.mine_pool, resource)
        haul.append(resource)
    if cube := cube_beside(state, space):
        index = state.catalog.main_spaces[space][1]
        state.mine_hexes = (*state.mine_hexes[:index], "", *state.mine_hexes[index + 1 :])
        haul.append(cube)
    for piece in haul:
        goods.add(state.seats[who], piece)
    state.tell("mined", seat=who, goods={piece: haul.count(piece) for piece in haul})


@step("mine")
class Mine(Decision):
    def candidates(self, state: State) -> list[Command]:
        return commands_for("mine", state.mine_pool)

    def answer(self, state: State, command: Command) -> None:
        who = self.act.seat
        dig(state, who, command.args[0], self.act.space)
        extra = min(state.seats[who].modifiers.get("mine_cube", 0), MOST_AMOUNT)
        if extra:
            state.push(Gain(act=Act(who, "mine"), gains=({"cube": extra},), optional=True))


@effect("mine", lambda state, act, due: None if state.mine_pool else refuse("mine_pool_empty"), worker_independent=True)
def _start(state: State, this: Effect) -> None:
    state.push(*[Mine(act=this.act, optional=this.optional)] * this.amount)


@effect("random_cube")
def _random_cube(state: State, this: Effect) -> None:
    if state.phase == "clean_up":
        tell_leader_acted(state, this.act)
    for _ in range(this.amount):
        cube = {roll(state, "cube"): 1}
        state.tell("cube_rolled", seat=this.act.seat, goods=cube)
        goods.gain(state, this.act.seat, cube)
