"""A gain that costs nothing is always taken, however little the evaluation makes of it."""

from collections.abc import Sequence

from game.catalog.components import Ability
from game.rules import solo
from game.rules.actions import free, placement
from game.rules.commands import PASS, SKIP, Command
from game.rules.payment import Gain
from game.rules.phases.clean_up import TakeFromPool
from game.rules.state import State
from game.rules.steps import Decision


def without_waste(state: State, step: Decision, options: Sequence[Command]) -> Sequence[Command]:
    """The options, less a pass or a skip that would leave a free gain behind."""
    if options[-1] == PASS:
        wasteful = any(_is_free_gain(state, step, command) for command in options[:-1])
    elif options[-1] == SKIP and len(options) > 1:
        wasteful = isinstance(step, Gain) or (isinstance(step, TakeFromPool) and not step.price(state))
    else:
        return options
    return options[:-1] if wasteful else options


def _only_gains(ability: Ability) -> bool:
    return bool(ability.gain) and not (ability.pay or ability.pay_x or ability.do or ability.either)


def _turns_are_free(state: State) -> bool:
    """Each turn that the player takes may give a Chronobot one more."""
    return not state.opponent or state.seats[-1].passed or solo.automa(state).turns_after_pass(state) != 0


def _is_free_gain(state: State, step: Decision, command: Command) -> bool:
    """A Free Action with no cost, or a space of the seat's own that has none and keeps its Worker Motivated."""
    who, abilities = step.act.seat, state.catalog.abilities
    if command.verb == "free":
        costless = _only_gains(abilities[free.act_for(state, who, command.args[0]).source])
    else:
        costless = (
            command.verb == "place"
            and command.args[1] in state.catalog.own_spaces
            and _only_gains(abilities[command.args[1]])
            and placement.fate(state, placement.act_for(state, who, *command.args)) == "active"
            and "never_motivated" not in state.seats[who].modifiers
            and _turns_are_free(state)
        )
    return costless and not step.futile(state, command)
