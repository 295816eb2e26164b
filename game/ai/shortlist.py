"""Leaves out the commands that another plainly beats, before any is tried."""

from collections.abc import Sequence

from game.ai.features.holdings import unlocked
from game.ai.free_gains import without_waste
from game.catalog.modules import INSTALLED, UNMANNED
from game.catalog.vocabulary import CAPITAL, CUBES, SHAPES
from game.rules import hexes
from game.rules.abilities import counts_as
from game.rules.commands import Command, bundle_of
from game.rules.state import Seat, State
from game.rules.steps import Decision

COPYING = frozenset(("capital_action", "copy_action", "clone"))  # What they do depends on the Worker.
MIXES = 2


def likeliest(state: State, options: Sequence[Command]) -> Sequence[Command]:
    """Of the mixes of cubes to pay or gain, those that leave the most even stock. Buildings take Titanium in pairs."""
    step = state.steps[-1]
    assert isinstance(step, Decision)
    options = without_waste(state, step, options)
    if len(options) <= MIXES or step.kind not in ("pay", "gain"):
        return options
    goods, sign = state.seats[step.act.seat].goods, 1 if step.kind == "gain" else -1
    mixes = {command: bundle_of(command.args) for command in options}

    def unevenness(command: Command) -> int:
        return sum([(goods[c] + sign * mixes[command].get(c, 0)) ** 2 * (1 if c == "titanium" else 2) for c in CUBES])

    cubes = [command for command, mix in mixes.items() if not mix.keys().isdisjoint(CUBES)]
    return sorted(cubes, key=unevenness)[:MIXES] + [command for command in options if command not in cubes]


def shortlist(state: State, step: Decision, options: Sequence[Command]) -> Sequence[Command]:
    """The options worth evaluating, without those that are plainly alike or worse."""
    options = without_waste(state, step, options)
    if step.kind in ("turn", "extra_placement"):
        return _placements(state, step, options) or options
    # A shape is certain to count toward a set. Icons wait until the dice are really in hand.
    if step.kind == "research":
        return [c for c in options if len(c.args) != 1 or c.args[0] in SHAPES] or options
    if step.kind == "focus":
        seat = state.seats[step.act.seat]
        eras = {str(warp.era) for warp in seat.warps}
        wanted = seat.breakthroughs or _module_uses_focus(state)
        return [c for c in options if wanted or not c.args or c.args[0] in eras] or options[:1]
    if step.kind == "range":
        return options[: state.era]
    return options


def _module_uses_focus(state: State) -> bool:
    return any(INSTALLED[name].uses_focus for name in state.modules)


def _placements(state: State, step: Decision, options: Sequence[Command]) -> list[Command]:
    catalog, active = state.catalog, state.seats[step.act.seat].active
    workers: dict[str, dict[str, Command]] = {}
    kept, tried = [], set()
    for command in options:
        if command.verb == "place":
            workers.setdefault(command.args[1], {})[command.args[0]] = command
        elif not (command.verb == "free" and step.futile(state, command)):
            kept.append(command)
    for space, commands in workers.items():
        source = catalog.main_spaces[space][0] if space in catalog.main_spaces else space
        if source in CAPITAL and not hexes.collapsing_tile(state, space):
            if source in tried:  # Only the cheapest hex.
                continue
            tried.add(source)
        ability = catalog.abilities[source]
        kept += [commands.pop(figure) for figure in UNMANNED if figure in commands]
        if len(commands) > 1 and source not in ("council", "anomaly") and not {*ability.do} & COPYING:
            # The Worker that suits the space, and the one that is easiest to spare.
            suited = ability.specialist.worker if ability.specialist else ability.motivated
            plain = [worker for worker in commands if worker == "genius" or not counts_as(worker, suited)]
            chosen = [max(plain, key=lambda w: (w != "genius", active.count(w), w == "administrator"))] if plain else []
            chosen += [w for w in (suited, "genius") if w in commands and counts_as(w, suited) and suited][:1]
            commands = {worker: commands[worker] for worker in chosen if isinstance(worker, str)}
        kept += commands.values()
    return kept


def is_wasted(before: State, after: State, who: int) -> bool:
    """A Worker was placed and nothing came of it, as on a Power Plant with nothing to repay."""
    old, new = before.seats[who], after.seats[who]
    if len(after.placed) <= len(before.placed) or new.exosuits > old.exosuits or len(new.active) >= len(old.active):
        return False
    if any(new.goods[good] > count for good, count in old.goods.items()):
        return False
    if new.focus != old.focus and new.exosuits and (_module_uses_focus(after) or unlocked(after, new, new.focus)):
        return False
    return _holdings(old) == _holdings(new) and _shared(before) == _shared(after)


def _holdings(seat: Seat) -> tuple[object, ...]:
    return (
        seat.tiles,
        seat.warps,
        seat.anomalies,
        seat.breakthroughs,
        seat.morale,
        seat.paradoxes,
        seat.tired,
    )


def _shared(state: State) -> tuple[object, ...]:
    return state.first_seat, state.evacuated, state.module_state
