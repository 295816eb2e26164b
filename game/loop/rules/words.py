"""What each word of a card does to the cubes, the clones, the agents and the cards.

A word offers only choices that do something, as an effect is compulsory where it is possible.
"""

from itertools import combinations

from game.core.commands import SKIP, Command, commands_for
from game.loop.catalog.components import ERAS, RING
from game.loop.rules import cards, pieces
from game.loop.rules.effects import ACCEPT, effect_of, eras_of, seat_of, seats_meant
from game.loop.rules.engine import choice
from game.loop.rules.ring import BESIDE, NUMBER, around, clone_names, route
from game.loop.rules.state import CUBES, State, Step


def _amount(state: State, step: Step, era: int) -> int:
    """Matching one count to another works in the stated direction only."""
    return state.rifts[era] - state.energy[era] if step.kind.startswith("match") else effect_of(step).count


def _chargeable(state: State, step: Step) -> list[Command]:
    eras = eras_of(state, step) if sum(state.energy) < CUBES else []
    return commands_for("energy", [ERAS[era] for era in eras if _amount(state, step, era) > 0])


@choice("add_energy", _chargeable)
@choice("match_energy", _chargeable)
def _add_energy(state: State, step: Step, command: Command) -> None:
    era = NUMBER[command.args[0]]
    pieces.add_energy(state, step.seat, era, _amount(state, step, era))


def _torn(state: State, step: Step) -> list[Command]:
    eras = [era for era in eras_of(state, step) if state.rifts[era] and _amount(state, step, era) > 0]
    return commands_for("rift", [ERAS[era] for era in eras])


@choice("remove_rift", _torn)
@choice("match_rifts", _torn)
def _remove_rift(state: State, step: Step, command: Command) -> None:
    era = NUMBER[command.args[0]]
    pieces.remove_rifts(state, step.seat, era, _amount(state, step, era))


def _pushes(state: State, step: Step) -> list[Command]:
    reach = state.catalog.agents[state.agents[step.seat].name].ability.push
    return [
        Command("clone", (clone, ERAS[end]))
        for era in eras_of(state, step)
        for clone in clone_names(state, era)
        for end in around(era, reach)
    ]


def _pulls(state: State, step: Step) -> list[Command]:
    here = state.agents[step.seat].era
    return [Command("clone", (clone, ERAS[here])) for era in BESIDE[here] for clone in clone_names(state, era)]


def _carries(state: State, step: Step) -> list[Command]:
    """A clone may be picked up anywhere on the route, and left anywhere after that."""
    options = [
        Command("clone", (clone, ERAS[end]))
        for start, end in combinations(step.among, 2)
        for clone in clone_names(state, start)
    ]
    return [*options, SKIP] if options else []


@choice("push", _pushes)
@choice("pull", _pulls)
@choice("carry", _carries)
def _move_clone(state: State, step: Step, command: Command) -> None:
    pieces.set_down(state, *pieces.lift(state, command.args[0]), NUMBER[command.args[1]])


def _clones(state: State, step: Step) -> list[str]:
    return [clone for era in eras_of(state, step) for clone in clone_names(state, era)]


@choice("destroy_clone", lambda state, step: commands_for("destroy", _clones(state, step)))
def _destroy_clone(state: State, step: Step, command: Command) -> None:
    pieces.destroy(state, *pieces.lift(state, command.args[0]))


def _clone_pairs(state: State, step: Step) -> list[Command]:
    """One is in the named era, and the other in any other. The first is set down first."""
    return [
        Command("swap", (one, other))
        for era in eras_of(state, step)
        for one in clone_names(state, era)
        for there in around(era, RING // 2)
        for other in clone_names(state, there)
    ]


@choice("swap_clones", _clone_pairs)
def _swap_clones(state: State, step: Step, command: Command) -> None:
    (one, here), (other, there) = (pieces.lift(state, name) for name in command.args)
    pieces.set_down(state, one, here, there)
    pieces.set_down(state, other, there, here)


def _clones_elsewhere(state: State, step: Step) -> list[Command]:
    eras = [era for era in eras_of(state, step) if era != state.agents[step.seat].era]
    return commands_for("swap", [clone for era in eras for clone in clone_names(state, era)])


@choice("swap_with_clone", _clones_elsewhere)
def _swap_with_clone(state: State, step: Step, command: Command) -> None:
    here, (clone, there) = state.agents[step.seat].era, pieces.lift(state, command.args[0])
    pieces.move_agent(state, step.seat, there)
    pieces.set_down(state, clone, there, here)


def _other_agents(state: State, step: Step) -> list[Command]:
    return commands_for("swap", [state.agents[seat].name for seat in seats_meant(state, step.seat, "another")])


@choice("swap_agents", _other_agents)
def _swap_agents(state: State, step: Step, command: Command) -> None:
    other = seat_of(state, command.args[0])
    here, there = state.agents[step.seat].era, state.agents[other].era
    pieces.move_agent(state, step.seat, there)
    pieces.move_agent(state, other, here)


def _journeys(state: State, step: Step) -> list[Command]:
    effect, options = effect_of(step), []
    for seat in step.among or seats_meant(state, step.seat, effect.who):
        agent = state.agents[seat]
        eras = (
            eras_of(state, step) if effect.at else around(agent.era, effect.count, 1 if effect.up_to else effect.count)
        )
        options += [Command("send", (agent.name, ERAS[era])) for era in eras]
    return options


@choice("move", _journeys)
def _move(state: State, step: Step, command: Command) -> None:
    effect, seat, end = effect_of(step), seat_of(state, command.args[0]), NUMBER[command.args[1]]
    start = state.agents[seat].era
    pieces.move_agent(state, seat, end)
    if effect.carry and start != end:  # A jump to a named era passes through no other.
        state.push(Step("carry", step.seat, card=step.card, among=(start, end) if effect.at else route(start, end)))


@choice("draw", lambda state, step: [ACCEPT] * bool(state.agents[step.seat].deck or state.agents[step.seat].discard))
def _draw(state: State, step: Step, command: Command) -> None:
    cards.draw(state, step.seat, effect_of(step).count)


@choice("offer", lambda state, step: [ACCEPT] * bool(state.deck or state.destroyed))
def _offer(state: State, step: Step, command: Command) -> None:
    cards.offer(state, effect_of(step).count)


@choice("discard", lambda state, step: commands_for("discard", state.agents[step.seat].hand))
def _discard(state: State, step: Step, command: Command) -> None:
    card, agent = command.args[0], state.agents[step.seat]
    cards.take_from_hand(state, step.seat, card)
    agent.discard = (card, *agent.discard)
    state.tell("discarded", seat=step.seat, card=card)


@choice("destroy_card", lambda state, step: commands_for("scrap", state.agents[step.seat].hand))
def _destroy_card(state: State, step: Step, command: Command) -> None:
    cards.take_from_hand(state, step.seat, command.args[0])
    cards.destroy(state, command.args[0])


def _on_offer(state: State, step: Step) -> list[Command]:
    return commands_for("acquire", [card for era in eras_of(state, step) for card in state.offers[era]])


@choice("acquire", _on_offer)
def _acquire(state: State, step: Step, command: Command) -> None:
    cards.acquire(state, step.seat, command.args[0])
