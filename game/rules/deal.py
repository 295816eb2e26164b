"""Setting up the table from a seed."""

from collections import Counter
from collections.abc import Mapping

from game.catalog.catalog import Catalog
from game.catalog.components import Assets
from game.catalog.modules import OPPONENTS, eras_in_play, goods_in_play, in_play
from game.catalog.vocabulary import BREAKTHROUGHS, CAPITAL, ROWS
from game.core.chance import shuffled
from game.rules import board, goods, hexes, hooks
from game.rules.payment import total
from game.rules.phases import Phase, preparation
from game.rules.state import Seat, State


def new_seat(catalog: Catalog, path: str, leader: str, evacuation: str, side: str) -> Seat:
    """A seat with its Path, Leader and board, before it gets any assets."""
    name = catalog.paths[path].b_side if side == "B" else side
    return Seat(path, leader, evacuation, name, {}, catalog.boards[name].morale_start)


def lay_table(
    catalog: Catalog, seed: int, seats: list[Seat], modules: tuple[str, ...] = (), difficulty: tuple[str, ...] = ()
) -> State:
    """Shuffle and deal everything. Nobody holds anything yet. An opponent among the `modules` takes the last seat."""
    opponent = next((name for name in modules if name in OPPONENTS), "")
    if opponent:
        seats = [*seats, Seat(OPPONENTS[opponent].path, "", "", "", {}, 1)]
    for seat in seats:
        seat.goods = dict.fromkeys(goods_in_play(modules), 0)
    state = State(
        seed=seed,
        seats=seats,
        supply=dict(catalog.stock),
        primary={row: shuffled(seed, row, (t for t, own in catalog.rows.items() if own == row)) for row in ROWS},
        secondary=dict.fromkeys(ROWS, ()),
        timeline=superproject_deck(catalog, seed)[: eras_in_play(modules)],
        mine_deck=shuffled(seed, "mine", range(len(catalog.pools.mine))),
        recruit_deck=shuffled(seed, "recruit", range(len(catalog.pools.recruit))),
        collapsing={},
        goals=(),
        modules=modules,
        module_state={module.name: None for module in in_play(modules) if module.state},
        impact_after=catalog.numbers.impact_after,
        opponent=opponent,
        difficulty=difficulty,
    )
    state.catalog = catalog
    if not opponent:
        state.goals = goal_deck(state)[: catalog.numbers.goals_in_play]
    deal_collapsing(state, {})
    hooks.TABLE.run(state)
    for seat in seats:
        board.refresh(state, seat)
    return state


def superproject_deck(catalog: Catalog, seed: int) -> tuple[str, ...]:
    """The Superprojects in the order that this seed deals them."""
    return shuffled(seed, "superprojects", catalog.projects)


def deal_collapsing(state: State, given: Mapping[str, tuple[str, ...]]) -> None:
    """One tile for each Capital hex: any that are given, then from the shuffled rest."""
    dealt: dict[str, str] = {}
    for action in CAPITAL:
        own = (name for name, tile in state.catalog.collapsing.items() if tile.action == action)
        tiles = dict.fromkeys((*given.get(action, ()), *shuffled(state.seed, f"collapsing.{action}", own)))
        dealt.update(zip(hexes.hexes(state, action), tiles, strict=False))
    state.collapsing = dealt


def goal_deck(state: State) -> tuple[str, ...]:
    """The Endgame Conditions that this game may use, in the order they are dealt."""
    return shuffled(
        state.seed, "goals", (name for name, goal in state.catalog.goals.items() if state.uses(goal.module))
    )


def start_game(state: State) -> None:
    """A solo opponent is First Player, and gets no starting assets."""
    state.first_seat = len(state.seats) - 1 if state.opponent else 0
    hooks.STARTING_ASSETS.instead_of(state, _printed_assets)(state)
    state.push(Phase(name="preparation"))
    if state.catalog.rules.choices_before_preparation:
        preparation.opening_choices(state)


def _printed_assets(state: State) -> None:
    for who in state.players:
        hand_out(state, who, state.catalog.paths[state.seats[who].path])
    starting_water(state)


def holdings(assets: Assets) -> dict[str, int]:
    """As one bundle, with any Breakthroughs still to be drawn."""
    workers = Counter((*assets.active, *(goods.TIRED + worker for worker in assets.tired)))
    return total(assets.goods, workers, {"breakthrough": assets.breakthroughs})


def hand_out(state: State, who: int, assets: Assets) -> dict[str, int]:
    """Returns what arrived."""
    bundle, taken = holdings(assets), sum(len(seat.breakthroughs) for seat in state.seats)
    if count := bundle.pop("breakthrough", 0):
        bundle |= Counter(shuffled(state.seed, "breakthroughs", BREAKTHROUGHS)[taken : taken + count])
    return goods.receive(state, who, bundle)


def starting_water(state: State) -> None:
    """Give each player the extra Water for their place in turn order."""
    for who, water in zip(state.turn_order(), state.catalog.numbers.starting_water, strict=False):
        if who in state.players:
            goods.receive(state, who, {"water": water})
