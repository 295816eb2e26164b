"""The Alternate Timeline's rules."""

from itertools import count, islice
from typing import Annotated

from game.core.chance import shuffled
from game.core.errors import BadInput, require_unique
from game.core.schema import Among, Length
from game.rules import hooks
from game.rules.abilities import operation_steps
from game.rules.commands import Command, commands_for
from game.rules.modules.alternate_timeline import components
from game.rules.modules.alternate_timeline.components import PLAIN_SLOT, SLOTS
from game.rules.modules.alternate_timeline.state import NAME, FilledSlot, Position, TimelineState, timeline
from game.rules.phases import warp
from game.rules.solo import OpponentWarp
from game.rules.state import State, Warp
from game.rules.steps import Act, Decision, SeatIndex, Step, step


@hooks.TABLE.of(NAME)
def _deal(state: State) -> None:
    tiles = shuffled(state.seed, "timeline_tiles", components.of(state.catalog).timeline_tiles)
    state.set_module_state(NAME, TimelineState(tiles[: state.last_era], ()))


@hooks.POSITION.of(NAME)
def _set_out(state: State, position: Position) -> None:
    """Warp tiles take their Era's slots in seat order."""
    require_unique(position.timeline_tiles, "timeline_tiles")
    tiles = tuple(dict.fromkeys((*position.timeline_tiles, *timeline(state).tiles)))
    state.set_module_state(NAME, TimelineState(tiles[: state.last_era], ()))
    for who, seat in enumerate(state.seats):
        for tile in seat.warps:
            fill(state, who, tile)


def fill(state: State, who: int, tile: Warp) -> int:
    """Put a Warp tile on the first empty slot of its Era, and return that slot."""
    filled = FilledSlot(tile.era, empty_slots(state, tile.era, 1)[0], who, tile.tile)
    own = timeline(state)
    state.set_module_state(NAME, TimelineState(own.tiles, tuple(sorted((*own.filled, filled)))))
    return filled.slot


@hooks.WARP_REMOVED.of(NAME)
def _empty(state: State, who: int, tile: Warp) -> None:
    own = timeline(state)
    gone = next(filled for filled in own.filled if (filled.seat, filled.era, filled.tile) == (who, tile.era, tile.tile))
    state.set_module_state(NAME, TimelineState(own.tiles, tuple(filled for filled in own.filled if filled != gone)))


def slot_effect(state: State, era: int, slot: int) -> str | None:
    """Its source, such as `slot.grim_news`."""
    slots = components.of(state.catalog).timeline_tiles[timeline(state).tiles[era - 1]]
    name = slots[slot] if slot < SLOTS else PLAIN_SLOT
    return None if name == PLAIN_SLOT else f"slot.{name}"


def is_penalty(state: State, source: str) -> bool:
    """Whether a slot's effect harms a player."""
    return bool(state.catalog.abilities[source].do.keys() & {"paradox", "lose_morale"})


def empty_slots(state: State, era: int, wanted: int) -> list[int]:
    """The first `wanted` empty slots of an Era's Timeline tile."""
    taken = {filled.slot for filled in timeline(state).filled if filled.era == era}
    return list(islice((slot for slot in count() if slot not in taken), wanted))


def copies(state: State, slot: int) -> int:
    """How many times a tile on this slot brings its asset."""
    source = slot_effect(state, state.era, slot)
    return 1 + (state.catalog.abilities[source].modifiers.get("double_warp", 0) if source else 0)


@hooks.WARP_REVEAL.of(NAME)
def _in_turn_order(state: State) -> None:
    state.push(*(Reveal(seat=who) if who in state.players else OpponentWarp(seat=who) for who in state.turn_order()))


@step("reveal_warp", NAME)
class Reveal(Step):
    ends_move = True
    seat: SeatIndex

    def run(self, state: State) -> None:
        state.push(Revealed())
        if tiles := warp.reveal(state, self.seat):
            state.push(WarpOrder(act=Act(self.seat), tiles=tiles))
        state.pause()


@step("warp_revealed", NAME)
class Revealed(Step):
    def run(self, state: State) -> None:
        state.pause()


@step("warp_order", NAME)
class WarpOrder(Decision):
    """Which tile takes the first slot. It is asked only if a slot doubles, as nothing else depends on the tile."""

    tiles: Annotated[tuple[Annotated[str, Among("warp_tile")], ...], Length(1, 9)]

    def candidates(self, state: State) -> list[Command]:
        matters = len({copies(state, slot) for slot in empty_slots(state, state.era, len(self.tiles))}) > 1
        return commands_for("first", self.tiles if matters else self.tiles[:1])

    def answer(self, state: State, command: Command) -> None:
        who, tiles = self.act.seat, sorted(self.tiles, key=lambda tile: tile != command.args[0])
        slots = empty_slots(state, state.era, len(tiles))
        placed, steps, arriving = [Warp(state.era, tile) for tile in tiles], list[Step](), list[str]()
        for tile, slot in zip(placed, slots, strict=True):
            fill(state, who, tile)
            arriving += [tile.tile] * copies(state, slot)
            if source := slot_effect(state, state.era, slot):
                state.tell("slot_reached", seat=who, goods=warp.assets(state, [tile.tile]), source=source)
                steps += operation_steps(Act(who, source), state.catalog.abilities[source])
        warp.deliver(state, who, placed, warp.assets(state, arriving))
        state.push(*steps)


@hooks.AUDIT.of(NAME)
def _audit(state: State) -> None:
    own = timeline(state)
    on_slots = sorted((filled.seat, filled.era, filled.tile) for filled in own.filled)
    warps = sorted((who, tile.era, tile.tile) for who, seat in enumerate(state.seats) for tile in seat.warps)
    slots = {(filled.era, filled.slot) for filled in own.filled}
    if len(own.tiles) != state.last_era or on_slots != warps or len(slots) != len(warps):
        raise BadInput("bad.inconsistent", "module_state", NAME)
