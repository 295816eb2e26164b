"""Setting up the table from a seed."""

from collections.abc import Mapping

from game.catalog.catalog import Catalog
from game.catalog.vocabulary import BREAKTHROUGHS, CAPITAL, CHRONOBOT, ERAS, GOODS, ROWS
from game.rules import board, goods, hexes
from game.rules.chance import shuffled
from game.rules.phases import Phase
from game.rules.state import Seat, State


def new_seat(catalog: Catalog, path: str, leader: str, evacuation: str, side: str) -> Seat:
    name = catalog.paths[path].b_side if side == "B" else side
    return Seat(path, leader, evacuation, name, dict.fromkeys(GOODS, 0), catalog.boards[name].morale_start)


def lay_table(catalog: Catalog, seed: int, seats: list[Seat], level: str) -> State:
    """Shuffle and deal everything. Nobody holds anything yet."""
    if level:
        seats = [*seats, Seat(CHRONOBOT, "", "", "", dict.fromkeys(GOODS, 0), 1)]
    state = State(
        seed=seed,
        seats=seats,
        supply=dict(catalog.stock),
        primary={row: shuffled(seed, row, (t for t, own in catalog.rows.items() if own == row)) for row in ROWS},
        secondary=dict.fromkeys(ROWS, ()),
        timeline=superproject_deck(catalog, seed)[:ERAS],
        mine_deck=shuffled(seed, "mine", range(len(catalog.pools.mine))),
        recruit_deck=shuffled(seed, "recruit", range(len(catalog.pools.recruit))),
        collapsing={},
        goals=() if level else shuffled(seed, "goals", catalog.goals)[: catalog.numbers.goals_in_play],
        impact_after=catalog.numbers.impact_after,
        level=level,
        tokens=catalog.chronobot.tokens if level else (),
    )
    state.catalog = catalog
    deal_collapsing(state, {})
    for seat in seats:
        board.refresh(state, seat)
    return state


def superproject_deck(catalog: Catalog, seed: int) -> tuple[str, ...]:
    return shuffled(seed, "superprojects", catalog.projects)


def deal_collapsing(state: State, given: Mapping[str, tuple[str, ...]]) -> None:
    """One tile for each Capital hex: any that are given, then from the shuffled rest."""
    dealt: dict[str, str] = {}
    for action in CAPITAL:
        own = (name for name, tile in state.catalog.collapsing.items() if tile.action == action)
        tiles = dict.fromkeys((*given.get(action, ()), *shuffled(state.seed, f"collapsing.{action}", own)))
        dealt.update(zip(hexes.hexes(state, action), tiles, strict=False))
    state.collapsing = dealt


def start_game(state: State) -> None:
    """Hand out the starting assets. The Chronobot is First Player and gets none."""
    catalog = state.catalog
    state.first_seat = len(state.seats) - 1 if state.level else 0
    drawn = iter(shuffled(state.seed, "breakthroughs", BREAKTHROUGHS))
    for who, water in zip(state.turn_order(), catalog.numbers.starting_water, strict=False):
        if state.seats[who].is_chronobot:
            continue
        path = catalog.paths[state.seats[who].path]
        goods.receive(state, who, path.goods)
        goods.receive(state, who, {"water": water})
        breakthroughs = [tile for _, tile in zip(range(path.breakthroughs), drawn, strict=False)]
        for piece in (*path.active, *(goods.TIRED + worker for worker in path.tired), *breakthroughs):
            goods.receive(state, who, {piece: 1})
    state.push(Phase(name="preparation"))
