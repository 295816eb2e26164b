"""Alternate Timeline: Warp tiles are revealed in turn order, onto slots that may hold a bonus or a penalty."""

from itertools import count, islice
from typing import Annotated

from game.catalog.vocabulary import ERAS, PLAIN_SLOT, SLOTS
from game.core.chance import shuffled
from game.core.schema import Among, Length
from game.rules import hooks
from game.rules.abilities import operation_steps
from game.rules.commands import Command, commands_for
from game.rules.phases import warp
from game.rules.state import State, Warp
from game.rules.steps import Act, Decision, SeatIndex, Step, step

NAME = "alternate_timeline"


@hooks.TABLE.of(NAME)
def _deal(state: State) -> None:
    state.timeline_tiles = shuffled(state.seed, "timeline_tiles", state.catalog.timeline_tiles)[:ERAS]


def slot_effect(state: State, era: int, slot: int) -> str | None:
    """Its source, such as `slot.grim_news`."""
    name = state.catalog.timeline_tiles[state.timeline_tiles[era - 1]][slot] if slot < SLOTS else PLAIN_SLOT
    return None if name == PLAIN_SLOT else f"slot.{name}"


def empty_slots(state: State, era: int, wanted: int) -> list[int]:
    taken = {tile.slot for seat in state.seats for tile in seat.warps if tile.era == era}
    return list(islice((slot for slot in count() if slot not in taken), wanted))


def copies(state: State, slot: int) -> int:
    """How many times a tile on this slot brings its asset."""
    source = slot_effect(state, state.era, slot)
    return 1 + (state.catalog.abilities[source].modifiers.get("double_warp", 0) if source else 0)


@hooks.WARP_REVEAL.of(NAME)
def _in_turn_order(state: State) -> None:
    state.push(*(Reveal(seat=who) for who in state.turn_order()))


@step("reveal_warp")
class Reveal(Step):
    seat: SeatIndex

    def run(self, state: State) -> None:
        state.push(Revealed())
        if tiles := warp.reveal(state, self.seat):
            state.push(WarpOrder(act=Act(self.seat), tiles=tiles))
        state.pause()


@step("warp_revealed")
class Revealed(Step):
    def run(self, state: State) -> None:
        state.pause()


@step("warp_order")
class WarpOrder(Decision):
    """Which tile takes the first slot. It is asked only if a slot doubles, as nothing else depends on the tile."""

    tiles: Annotated[tuple[Annotated[str, Among("warp_tile")], ...], Length(1, 9)]

    def candidates(self, state: State) -> list[Command]:
        matters = len({copies(state, slot) for slot in empty_slots(state, state.era, len(self.tiles))}) > 1
        return commands_for("first", self.tiles if matters else self.tiles[:1])

    def answer(self, state: State, command: Command) -> None:
        who, tiles = self.act.seat, sorted(self.tiles, key=lambda tile: tile != command.args[0])
        slots = empty_slots(state, state.era, len(tiles))
        placed = [Warp(state.era, tile, slot) for tile, slot in zip(tiles, slots, strict=True)]
        steps = []
        for tile in placed:
            if source := slot_effect(state, state.era, tile.slot):
                state.tell("slot_reached", seat=who, goods=warp.assets(state, [tile.tile]), source=source)
                steps += operation_steps(Act(who, source), state.catalog.abilities[source])
        arriving = [tile.tile for tile in placed for _ in range(copies(state, tile.slot))]
        warp.deliver(state, who, placed, warp.assets(state, arriving))
        state.push(*steps)
