"""The two actions of an Exosuit Upgrade board. What they take is spent, and goes back to the supply."""

from game.rules import goods, hooks
from game.rules.abilities import Effect, effect
from game.rules.commands import Command, Refusal, commands_for, refuse
from game.rules.modules.pioneers.state import NAME, equip, frontier, gear, power, slots
from game.rules.state import State
from game.rules.steps import Act, Decision, step


def sources(state: State, who: int) -> list[str]:
    """The seat's Power Upgrade and Sensor Upgrade."""
    named = (f"{kind}_upgrade.{state.seats[who].path}" for kind in ("power", "sensor"))
    return [source for source in named if source in state.catalog.abilities]


def open_slots(state: State, who: int) -> dict[str, int]:
    """Each Resource that has a free slot, with the Power of its best."""
    return {slot.resource: slot.power for slot, full in slots(state, who) if not full}


def _install(state: State, who: int, piece: str) -> None:
    """It is spent, but stays on the board and so out of the supply."""
    goods.pay(state, who, {piece: 1})
    goods.restock(state, piece, -1)


@hooks.HELD_PIECES.of(NAME)
def installed(state: State) -> list[str]:
    """Every piece on an Upgrade board."""
    return [piece for own in frontier(state).gear for piece in (*own.upgrades, *own.sensors)]


def upgrade(state: State, who: int, resource: str) -> None:
    """Put a Resource on its slot."""
    _install(state, who, resource)
    equip(state, who, upgrades=(*gear(state, who).upgrades, resource))
    state.tell("upgraded", seat=who, power=power(state, who))


@step("power_upgrade", NAME)
class PowerUpgrade(Decision):
    always_asked = True

    def candidates(self, state: State) -> list[Command]:
        return commands_for("upgrade", open_slots(state, self.act.seat))

    def refusal(self, state: State, command: Command) -> Refusal | None:
        held = state.seats[self.act.seat].goods[command.args[0]]
        return None if held else refuse("cannot_pay", costs=[{command.args[0]: 1}])

    def answer(self, state: State, command: Command) -> None:
        upgrade(state, self.act.seat, command.args[0])


def _power_refusal(state: State, act: Act, due: int) -> Refusal | None:
    if not (resources := open_slots(state, act.seat)):
        return refuse("slots_full")
    held = any(state.seats[act.seat].goods[resource] for resource in resources)
    return None if held else refuse("cannot_pay", costs=[{resource: 1} for resource in resources])


@effect("power_upgrade", _power_refusal, worker_independent=True)
def _power_upgrade(state: State, this: Effect) -> None:
    state.push(*[PowerUpgrade(act=this.act, optional=this.optional)] * this.amount)


@step("sensor_upgrade", NAME)
class SensorUpgrade(Decision):
    always_asked = True

    def candidates(self, state: State) -> list[Command]:
        return commands_for("install", state.seats[self.act.seat].breakthroughs)

    def refusal(self, state: State, command: Command) -> Refusal | None:
        shape = command.args[0].partition(".")[0]
        taken = any(tile.startswith(shape) for tile in gear(state, self.act.seat).sensors)
        return refuse("shape_installed", face=shape) if taken else None

    def answer(self, state: State, command: Command) -> None:
        who, tile = self.act.seat, command.args[0]
        _install(state, who, tile)
        equip(state, who, sensors=(*gear(state, who).sensors, tile))
        state.tell("sensor_installed", seat=who, count=1 + len(gear(state, who).sensors))


def _sensor_refusal(state: State, act: Act, due: int) -> Refusal | None:
    return None if SensorUpgrade(act=act).choices(state) else refuse("no_new_shape")


@effect("sensor_upgrade", _sensor_refusal, worker_independent=True)
def _sensor_upgrade(state: State, this: Effect) -> None:
    state.push(*[SensorUpgrade(act=this.act, optional=this.optional)] * this.amount)
