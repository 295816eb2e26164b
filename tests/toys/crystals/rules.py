from game.rules import goods, hooks
from game.rules.abilities import effect
from game.rules.commands import Command
from game.rules.steps import Decision, step
from tests.toys.crystals import MODULE, Shafts

NAME = MODULE.name


def depth(state, who):
    return state.module_state[NAME].depths[who]


@hooks.TABLE.of(NAME)
def _set_up(state):
    state.set_module_state(NAME, Shafts((1,) * len(state.seats)))


@effect("dig")
def _dig(state, this):
    state.push(Deepen(act=this.act, optional=True))


@step("deepen", NAME)
class Deepen(Decision):
    def candidates(self, state):
        return [Command("deepen")] * bool(state.seats[self.act.seat].goods["crystals"])

    def answer(self, state, command):
        who, depths = self.act.seat, list(state.module_state[NAME].depths)
        goods.pay(state, who, {"crystals": 1})
        depths[who] += 1
        state.set_module_state(NAME, Shafts(tuple(depths)))
        state.tell("deepened", seat=who, count=depths[who])


@hooks.SCORE_ROWS.of(NAME)
def _score(state, who):
    return {"crystals": state.seats[who].goods["crystals"] * depth(state, who)}


@hooks.SEAT_SNAPSHOT.of(NAME)
def _snapshot(state, who):
    return {"depth": depth(state, who)}


@hooks.COUNTS.of(NAME)
def _counts(state, who):
    return {"crystals.held": state.seats[who].goods["crystals"]}
