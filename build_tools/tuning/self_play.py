"""Games of `normal` against itself, with random slips and windfalls, so that each thing's own worth shows."""

import random
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from game import Game
from game.ai.evaluation import Judge, Weights, features
from game.ai.lookahead import as_if_revealed, outcomes
from game.ai.shortlist import shortlist
from game.ai.stages import seat_stage, stage
from game.catalog.vocabulary import BREAKTHROUGHS, EDITIONS, RESOURCES, ROWS, WORKERS
from game.rules import board, engine, goods, market
from game.rules.actions import construct
from game.rules.scoring import score
from game.rules.state import State

SLIPS, WINDFALLS = 0.08, 0.2  # How often a move is not the best, and how often it is followed by a gift or a loss.
ITEMS = (
    "water",
    "water",
    "cores",
    "titanium",
    *RESOURCES,
    "exosuit",
    "worker",
    "tired",
    "tile",
    "breakthrough",
    "paradox",
)
TABLES = (2, 2, 2, 2, 2, 2, 3, 4)


class Sight(NamedTuple):
    era: int
    stage: int
    score: int
    counts: dict[str, int]


@dataclass
class Course:
    """One seat's game. After each of its moves: where the best move led, and where play really went on from."""

    best: list[Sight] = field(default_factory=list)
    real: list[Sight] = field(default_factory=list)
    final: int = 0
    last_era: int = 0


def _points(state: State, who: int) -> int:
    """Against the Chronobot, the lead."""
    return score(state, who)["total"] - (score(state, 1)["total"] if state.level else 0)


def _sight(state: State, who: int) -> Sight:
    return Sight(
        state.era,
        seat_stage(state, who, stage(state)),
        _points(state, who),
        {k: n for k, n in features(state, who).items() if n},
    )


def _setup(seed: int, luck: random.Random, solo: bool) -> dict[str, Any]:
    seats = 1 if solo else luck.choice(TABLES)
    setup = {"seed": seed, "seats": [{}] * seats, "board_side": luck.choice("AAB")}
    if solo:
        return {**setup, "chronobot": "normal"}
    modules = [name for name in ("doomsday", "alternate_timeline", "asset_draft") if luck.random() < 0.1]
    return {**setup, "modules": modules, "edition": EDITIONS[luck.random() < 0.15]}


def _windfall(state: State, who: int, luck: random.Random) -> None:
    seat, item = state.seats[who], luck.choice(ITEMS)
    if item == "tile":
        row = luck.choice(ROWS)
        if luck.random() < 0.5 and row in seat.next_spots and (offer := market.on_offer(state, row)):
            construct.build(state, who, luck.choice(offer), seat.next_spots[row])
    elif item == "paradox":
        seat.paradoxes = luck.randrange(board.paradox_limit(state, seat))
    else:
        named = {
            "worker": luck.choice(WORKERS),
            "tired": goods.TIRED + luck.choice(WORKERS),
            "breakthrough": luck.choice(BREAKTHROUGHS),
        }
        item, count = named.get(item, item), 2 if item == "water" else 1
        if goods.held(seat, item) >= count and luck.random() < 0.7:
            goods.surrender(state, who, {item: count})
        elif luck.random() < 0.6:
            goods.receive(state, who, {item: count})


def play(weights: Weights, solo: bool, seed: int) -> list[Course]:
    luck = random.Random(seed)
    game = Game.new(_setup(seed, luck, solo))
    state, options = game.state.copy(), game.legal_commands()
    courses = [Course() for _ in game.setup.seats]
    while step := engine.decision(state):
        who = step.act.seat
        ranked = outcomes(state, shortlist(state, step, options), Judge(state, who, weights))
        chosen = luck.choice(ranked[:5]) if luck.random() < SLIPS else ranked[0]
        if step.kind == "turn":
            state = chosen.state.copy()
            if luck.random() < WINDFALLS:
                _windfall(state, who, luck)
            courses[who].best.append(_sight(ranked[0].state, who))
            courses[who].real.append(_sight(state, who))
        else:
            if step.kind in ("power_up", "warp"):
                for sights, outcome in ((courses[who].best, ranked[0]), (courses[who].real, chosen)):
                    sights.append(_sight(as_if_revealed(state, outcome.state), who))
            engine.answer(state, chosen.commands[0])
        options = engine.advance(state)
    for who, course in enumerate(courses):
        course.final, course.last_era = _points(state, who), state.era
    return courses
