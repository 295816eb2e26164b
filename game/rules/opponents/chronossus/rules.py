"""The Chronossus's setup and turn."""

from collections.abc import Mapping, Sequence
from typing import Any

from game.catalog.catalog import Catalog
from game.core.chance import shuffled
from game.core.errors import BadInput, require_unique
from game.rules import goods, hooks, solo
from game.rules.dice import roll
from game.rules.opponents.chronossus import components, energy, objectives
from game.rules.opponents.chronossus.components import NAME, SLOTS, TileSide
from game.rules.opponents.chronossus.state import ChronossusState, Position, board, update
from game.rules.opponents.shared.actions import log_reason
from game.rules.opponents.shared.actions_2020 import ACTIONS, NO_HEX, WITHOUT_EXOSUIT, fail
from game.rules.opponents.shared.automa import CommonAutoma
from game.rules.opponents.shared.components_2020 import FIRST_TOKEN
from game.rules.state import State

MORE_ENERGY = {"energy_1": 1, "energy_2": 2, "energy_3": 3}


def tile_at(state: State, space: str) -> str:
    """The Action tile on a slot or over a printed space, or ''."""
    return (
        board(state).tiles[SLOTS.index(space)] if space in SLOTS else components.of(state.catalog).covers.get(space, "")
    )


def action_at(state: State, space: str) -> tuple[str, TileSide]:
    """A space's name in the text catalogue, such as `mine` or `c02_b`, and what it does."""
    name = tile_at(state, space)
    if not name:
        return space, TileSide(action=space)
    tile = components.of(state.catalog).tiles[name]
    flipped = "b_sides" in state.difficulty or f"{name}_b" in state.difficulty
    return (f"{name}_b", tile.b) if flipped else (f"{name}_a", tile.a)


def needs_exosuit(side: TileSide) -> bool:
    """Whether it passes here when it has none left."""
    return side.action is not None and side.action not in WITHOUT_EXOSUIT


def failure_vp(state: State) -> int:
    """What a failed action gives it in this game."""
    rules = components.of(state.catalog)
    return rules.better_failure_vp if "better_failures" in state.difficulty else rules.failure_vp


def _act(state: State, who: int, side: TileSide) -> None:
    seat = state.seats[who]
    if side.action and (seat.exosuits or not needs_exosuit(side)) and (failure := ACTIONS[side.action](state, who)):
        fail(state, who, failure, failure_vp(state))
        if failure in NO_HEX:
            seat.exosuits -= 1
            log_reason(state, who, "lost_exosuit")
    goods.gain(state, who, {"vp": side.vp} if side.vp else {})
    energy.gain(state, who, side.energy)


def _move(state: State, who: int, number: int) -> None:
    """One space on, and on again past each Autoleap tile, whose action happens at once."""
    loop, tokens = components.of(state.catalog).loops[number - FIRST_TOKEN], list(board(state).tokens)
    space = tokens[number - FIRST_TOKEN]
    while True:
        space = loop[(loop.index(space) + 1) % len(loop)]
        name, side = action_at(state, space)
        if not side.leap:
            break
        state.tell("token_leapt", seat=who, rolled=number, bot_action=name)
        _act(state, who, side)
    tokens[number - FIRST_TOKEN] = space
    update(state, tokens=tuple(tokens))


class Chronossus(CommonAutoma):
    """It plays on after the player's pass, until it rolls an action that needs an Exosuit and has none."""

    wins_ties = True

    def rules(self, catalog: Catalog) -> components.Chronossus:
        return components.of(catalog)

    def power_up(self, state: State, who: int) -> None:
        energy.power_up(state, who)

    def begin_rounds(self, state: State) -> None:
        """It has no minimum of turns to count."""

    def turns_after_pass(self, state: State) -> None:
        return None

    def take_turn(self, state: State, who: int) -> None:
        seat, rolled = state.seats[who], int(roll(state, "ai"))
        name, side = action_at(state, board(state).tokens[rolled - FIRST_TOKEN])
        state.tell("chronobot_rolled", seat=who, rolled=rolled, bot_action=name)
        if needs_exosuit(side) and not seat.exosuits:
            log_reason(state, who, "needs_exosuit")
            seat.passed = True
            state.tell("passed", seat=who)
            return
        _act(state, who, side)
        _move(state, who, rolled)

    def tokens(self, state: State) -> Sequence[solo.Token]:
        return [
            solo.Token(number, space, action_at(state, space)[0], state.catalog.box.ai_die.count(number))
            for number, space in enumerate(board(state).tokens, FIRST_TOKEN)
        ]

    def player_goals(self, state: State, who: int) -> Mapping[str, int]:
        return {own.name: own.vp for own in objectives.progress(state, who)}

    def finish(self, state: State, who: int) -> None:
        if "leftover_energy" in state.difficulty and (live := board(state).live):
            goods.receive(state, who, {"vp": live})
            state.tell("leftover_energy", seat=who, count=live)
        for own in objectives.progress(state, 0):
            if own.vp:
                state.tell("objective_met", seat=0, objective=own.card.counts, have=own.have, count=own.vp)


solo.AUTOMAS[NAME] = Chronossus()


@hooks.TABLE.of(NAME)
def _set_up(state: State) -> None:
    rules = components.of(state.catalog)
    tiles = [layout for layout in rules.layouts.values() if rules.tiles.keys() >= set(layout)][-1]
    if "random_tiles" in state.difficulty:
        tiles = shuffled(state.seed, "action_tiles", tiles)
    if "swap_tiles" in state.difficulty:
        tiles = tiles[::-1]
    live = rules.live_cores + sum(MORE_ENERGY.get(option, 0) for option in state.difficulty)
    tokens = tuple(loop[0] for loop in rules.loops)
    state.set_module_state(NAME, ChronossusState(tokens, tiles, live, rules.exhausted_cores, objectives.deal(state)))


@hooks.POSITION.of(NAME)
def _set_out(state: State, position: Position) -> None:
    if position.objectives is not None:
        require_unique(position.objectives, "objectives")
        update(state, objectives=position.objectives)


@hooks.SNAPSHOT.of(NAME)
def _snapshot(state: State) -> dict[str, Any]:
    own = board(state)
    return {
        "command_tokens": {str(number): space for number, space in enumerate(own.tokens, FIRST_TOKEN)},
        "action_tiles": [action_at(state, slot)[0] for slot in SLOTS],
        "energy": {"live": own.live, "exhausted": own.exhausted},
        "objectives": list(own.objectives),
    }


@hooks.AUDIT.of(NAME)
def _audit(state: State) -> None:
    own, loops = board(state), components.of(state.catalog).loops
    require_unique(own.tiles, "module_state", NAME, "tiles")
    require_unique(own.objectives, "module_state", NAME, "objectives")
    if any(space not in loop for space, loop in zip(own.tokens, loops, strict=True)):
        raise BadInput("bad.inconsistent", "module_state", NAME, "tokens")
