"""The action phase: moving, playing cards, LOOPs and the agent's ability."""

from game.core.commands import Command, Refusal, command_for, refuse
from game.loop.catalog.components import DIMENSIONS, ERAS, LOOPING, Ability
from game.loop.rules import cards, effects, missions, pieces
from game.loop.rules.engine import choice, work
from game.loop.rules.ring import BESIDE, NUMBER, around, distance
from game.loop.rules.state import NOWHERE, State, Step

END, ABILITY = Command("end"), Command("ability")


def ability_of(state: State, seat: int) -> Ability:
    """The ability on a seat's agent tile."""
    return state.catalog.agents[state.agents[seat].name].ability


def loop_cost(state: State) -> int:
    """Each LOOP of a turn costs one energy more than the last."""
    return state.loops + 1


def readied_by(state: State, seat: int, dimension: str) -> list[str]:
    """The cards that a LOOP would ready."""
    return [card for card in state.agents[seat].exhausted if state.catalog.cards[card].dimension == dimension]


@work("settle")
def _settle(state: State, step: Step) -> None:
    """Before the first action, and after each."""
    cards.clear_vortexes(state)
    missions.look_between_actions(state)
    state.there = NOWHERE
    state.push(Step("action", step.seat))


def _actions(state: State, step: Step) -> list[Command]:
    agent, ability = state.agents[step.seat], ability_of(state, step.seat)
    options = [command_for("play", card) for card in agent.hand if card not in agent.exhausted]
    if agent.free_move:
        options += [command_for("free_move", ERAS[era]) for era in around(agent.era, ability.free_move)]
    if state.energy[agent.era]:
        options += [command_for("move", ERAS[era]) for era in BESIDE[agent.era]]
    if state.energy[agent.era] >= loop_cost(state):
        options += [command_for("loop", dimension) for dimension in LOOPING]
    if ability.action and "ability" not in state.used:
        options.append(ABILITY)
    return [*options, END]


def refusal(state: State, command: Command) -> Refusal | None:
    """Why the active agent cannot take an action that is not among its options, if the command names one."""
    agent, ability, verb = state.agents[state.active], ability_of(state, state.active), command.verb
    what = command.args[0] if len(command.args) == 1 else ""
    if verb == "play" and what in state.catalog.cards:
        looping = state.catalog.cards[what].dimension in LOOPING
        return refuse("loop.not_in_hand" if what not in agent.hand else "loop.exhausted" if looping else "loop.spent")
    if verb in ("move", "free_move") and what in NUMBER:
        reach = ability.free_move if verb == "free_move" else 1
        if not 0 < distance(agent.era, NUMBER[what]) <= reach:
            return refuse("loop.out_of_reach", count=reach)
        return refuse("loop.no_energy" if verb == "move" else "loop.no_free_move")
    if verb == "loop" and what in DIMENSIONS:
        return refuse("loop.cost", count=loop_cost(state)) if what in LOOPING else refuse("loop.black_hole")
    if command == ABILITY:
        return refuse("loop.ability_used" if ability.action else "loop.no_action")
    return None


@choice("action", _actions, always_asked=True)
def _act(state: State, step: Step, command: Command) -> None:
    if command == END:
        return
    seat, agent = step.seat, state.agents[step.seat]
    state.push(Step("settle", seat))
    if command.verb == "play":
        effects.play_card(state, seat, command.args[0])
    elif command.verb == "loop":
        _loop(state, seat, command.args[0])
    elif command == ABILITY:
        state.used += ("ability",)
        state.tell("ability", seat=seat)
        effects.resolve(state, seat, ability_of(state, seat).action, "")
    else:
        if command.verb == "move":
            state.energy[agent.era] -= 1
            state.tell("paid", seat=seat, era=ERAS[agent.era], count=1)
        else:
            agent.free_move = False
        pieces.move_agent(state, seat, NUMBER[command.args[0]])


def _loop(state: State, seat: int, dimension: str) -> None:
    agent, readied = state.agents[seat], readied_by(state, seat, dimension)
    state.energy[agent.era] -= loop_cost(state)
    state.tell("looped", seat=seat, era=ERAS[agent.era], dimension=dimension, count=loop_cost(state))
    state.loops += 1
    agent.exhausted = tuple([card for card in agent.exhausted if card not in readied])
    missions.note(state, "loop", agent.era)
    if state.loops == 1:
        pieces.trigger(state, ability_of(state, seat).after_loop, agent.era)
