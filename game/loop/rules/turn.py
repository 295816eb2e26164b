"""The phases of a turn, but for the actions: Dr. Foo, acquiring, archiving and the end."""

from game.core.chance import number, shuffled
from game.core.commands import SKIP, Command, commands_for
from game.loop.catalog.components import ERAS, RING
from game.loop.rules import cards, missions, pieces
from game.loop.rules.engine import choice, work
from game.loop.rules.ring import BESIDE, NUMBER, places
from game.loop.rules.state import CUBES, HAND, NOWHERE, SOCKETS, TO_WIN, TURNS, VORTEXES, WON, State, Step

BASE_DROP = 2
ARCHIVE = Command("archive")


def foo_deck(seed: int, cycle: int) -> tuple[int, ...]:
    """Dr. Foo's seven cards, shuffled for a cycle."""
    return shuffled(seed, f"foo.{cycle}", range(RING))


def begin(state: State) -> None:
    """Start the active agent's turn."""
    phases = ("foo", "land", "settle", "acquire_phase", "archive", "end_turn")
    state.push(*(Step(kind, state.active) for kind in phases))


@work("foo")
def _foo(state: State, step: Step) -> None:
    state.tell("turn", seat=step.seat, turn=state.turn)
    arrivals = state.catalog.box.cycles[state.cycle]
    pieces.spawn(state, arrivals.clones, f"bag.{state.turn}")
    cards.offer(state, arrivals.artifacts)
    cards.clear_vortexes(state)
    state.pause()
    state.foo, state.foo_deck = state.foo_deck[0], state.foo_deck[1:]
    state.tell("foo_moved", era=ERAS[state.foo])
    state.pause()
    _drop(state)
    state.push(*(Step("cancel", seat) for seat in state.clockwise(step.seat)))


def _drop(state: State) -> None:
    """Two rifts, and one for each clone in his era, as far as the supply lasts."""
    count = min(BASE_DROP + len(state.clones[state.foo]), CUBES - sum(state.rifts))
    eras = (BESIDE[state.foo][0], state.foo, BESIDE[state.foo][1])
    chutes = [era for era, odds in zip(eras, state.catalog.box.chutes, strict=True) for _ in range(odds)]
    state.falling = tuple(chutes[number(state.seed, f"drop.{state.turn}", at, len(chutes))] for at in range(count))
    state.tell("dropped", count=count, rifts={ERAS[era]: state.falling.count(era) for era in eras})
    state.pause()


def shielded(state: State, seat: int) -> list[int]:
    """The eras in which this agent could cancel a rift."""
    place = state.catalog.agents[state.agents[seat].name].ability.cancel_rift
    return places(state, seat, place) if place else []


def _cancellable(state: State, step: Step) -> list[Command]:
    options = commands_for("cancel", [ERAS[era] for era in shielded(state, step.seat) if era in state.falling])
    return [*options, SKIP] if options else []


@choice("cancel", _cancellable)
def _cancel(state: State, step: Step, command: Command) -> None:
    """It is never placed, so it makes no vortex and is not "removed"."""
    at = state.falling.index(NUMBER[command.args[0]])
    state.falling = state.falling[:at] + state.falling[at + 1 :]
    state.tell("cancelled", seat=step.seat, era=command.args[0])


@work("land")
def _land(state: State, step: Step) -> None:
    falling, state.falling = state.falling, ()
    overflowing = [era for era in range(RING) if state.rifts[era] + falling.count(era) > SOCKETS]
    for era in falling:
        state.rifts[era] = min(state.rifts[era] + 1, SOCKETS)
    for era in overflowing:
        if era in state.vortexes or len(state.vortexes) == VORTEXES:
            state.tell("overflowed", era=ERAS[era])
            return state.finish("second_vortex" if era in state.vortexes else "fourth_vortex")
        _vortex(state, era)
    missions.replenish(state)
    return None


def _vortex(state: State, era: int) -> None:
    state.rifts[era] = 0
    state.vortexes += (era,)
    state.tell("vortex", era=ERAS[era])
    if state.tiles[era] in state.marks:
        state.tell("mission_lost", mission=state.tiles[era])
    missions.take_away(state, era)
    cards.clear_vortexes(state)
    state.pause()


def _on_offer(state: State, step: Step) -> list[Command]:
    offers = state.offers[state.agents[step.seat].era]
    return [*commands_for("acquire", offers), SKIP] if offers else []


@choice("acquire_phase", _on_offer)
def _acquire(state: State, step: Step, command: Command) -> None:
    cards.acquire(state, step.seat, command.args[0])


def _archivable(state: State, step: Step) -> list[Command]:
    return [ARCHIVE, SKIP] if missions.is_complete(state, state.tiles[state.agents[step.seat].era]) else []


@choice("archive", _archivable)
def _archive(state: State, step: Step, command: Command) -> None:
    era = state.agents[step.seat].era
    state.archived += (missions.take_away(state, era),)
    state.tell("archived", seat=step.seat, mission=state.archived[-1], era=ERAS[era], count=len(state.archived))
    state.pause()
    if len(state.archived) == TO_WIN:
        return state.finish(WON)
    missions.replenish(state)
    state.reward = cards.reveal(state, len(state.agents) + 1)
    state.tell("reward", count=len(state.reward))
    return state.push(*(Step("take", seat) for seat in state.clockwise(step.seat)), Step("leftover", step.seat))


@choice("take", lambda state, step: commands_for("take", state.reward))
def _take(state: State, step: Step, command: Command) -> None:
    state.reward = cards.without(state.reward, command.args[0])
    cards.put_on_deck(state, step.seat, command.args[0])
    state.tell("took", seat=step.seat, card=command.args[0])


@work("leftover")
def _leftover(state: State, step: Step) -> None:
    for card in state.reward:
        cards.destroy(state, card)
    state.reward = ()


@work("end_turn")
def _end_turn(state: State, step: Step) -> None:
    if state.turn == TURNS:
        return state.finish("out_of_time")
    agent = state.agents[step.seat]
    agent.free_move, agent.discard = True, agent.hand[::-1] + agent.discard
    agent.hand = agent.exhausted = ()
    for seat in state.clockwise(step.seat):
        cards.draw(state, seat, HAND - len(state.agents[seat].hand))
    state.turn, state.active = state.turn + 1, (step.seat + 1) % len(state.agents)
    state.loops, state.kills, state.used, state.there = 0, 0, (), NOWHERE
    if not state.foo_deck:
        state.foo_deck = foo_deck(state.seed, state.cycle)
        state.tell("cycle", number=state.cycle + 1)
    return begin(state)
