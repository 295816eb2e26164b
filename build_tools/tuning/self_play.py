"""Games of `normal` against itself, with random slips and windfalls, so that each thing's own worth shows."""

import random
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from game import Game
from game.ai.evaluation import Evaluator, Weights, features
from game.ai.lookahead import as_if_revealed, outcomes
from game.ai.shortlist import shortlist
from game.ai.stages import seat_stage, stage
from game.catalog.difficulty import options_of, playable_options
from game.catalog.modules import MODULES, OPPONENTS, module_refusal
from game.catalog.vocabulary import BREAKTHROUGHS, CHRONOBOT, EDITIONS, RESOURCES, ROWS, WORKERS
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


class DrawnTable(NamedTuple):
    era: int
    stage: int
    score: int
    counts: dict[str, int]


@dataclass
class Course:
    """One seat's game. After each of its moves: where the best move led, and where play really went on from."""

    best: list[DrawnTable] = field(default_factory=list)
    real: list[DrawnTable] = field(default_factory=list)
    final: int = 0
    last_era: int = 0


def _points(state: State, who: int) -> int:
    """In a solo game, the lead."""
    return score(state, who)["total"] - (score(state, 1)["total"] if state.opponent else 0)


def _drawn(state: State, who: int) -> DrawnTable:
    return DrawnTable(
        state.era,
        seat_stage(state, who, stage(state)),
        _points(state, who),
        {k: n for k, n in features(state, who).items() if n},
    )


def _setup(seed: int, rng: random.Random, solo: str) -> dict[str, Any]:
    seats = 1 if solo else rng.choice(TABLES)
    setup = {"seed": seed, "seats": [{}] * seats, "board_side": rng.choice("AAB")}
    opponent = rng.choice([name for name, own in OPPONENTS.items() if own.weights_file == solo]) if solo else ""
    drawn = [name for name in MODULES if rng.random() < (0.25 if solo else 0.1)]
    modules = [name for name in drawn if not module_refusal(name, drawn, seats, opponent)]
    setup |= {"modules": modules, "edition": EDITIONS[rng.random() < 0.15]}
    if not solo:
        return setup
    if opponent == CHRONOBOT:  # Always with a minimum, or it would learn to pass at once.
        return {**setup, "chronobot": "normal", "difficulty": [rng.choice(("minimum_3", "minimum_3", "minimum_6"))]}
    wanted = [name for name in options_of(opponent) if rng.random() < 0.15]
    return {**setup, "opponent": opponent, "difficulty": playable_options(wanted, opponent, modules)}


def _windfall(state: State, who: int, rng: random.Random) -> None:
    seat, item = state.seats[who], rng.choice(ITEMS)
    if item == "tile":
        row = rng.choice(ROWS)
        if rng.random() < 0.5 and row in seat.next_spots and (offer := market.on_offer(state, row)):
            construct.build(state, who, rng.choice(offer), seat.next_spots[row])
    elif item == "paradox":
        seat.paradoxes = rng.randrange(board.paradox_limit(state, seat))
    else:
        named = {
            "worker": rng.choice(WORKERS),
            "tired": goods.TIRED + rng.choice(WORKERS),
            "breakthrough": rng.choice(BREAKTHROUGHS),
        }
        item, count = named.get(item, item), 2 if item == "water" else 1
        if goods.held(seat, item) >= count and rng.random() < 0.7:
            goods.surrender(state, who, {item: count})
        elif rng.random() < 0.6:
            goods.receive(state, who, {item: count})


def play(weights: Weights, solo: str, seed: int) -> list[Course]:
    """Play one game with these weights, and return what each seat saw. `solo` names an opponent's weights file."""
    rng = random.Random(seed)
    game = Game.new(_setup(seed, rng, solo))
    state, options = game.state.copy(), game.legal_commands()
    courses = [Course() for _ in game.setup.seats]
    while step := engine.decision(state):
        who = step.act.seat
        ranked = outcomes(state, shortlist(state, step, options), Evaluator(state, who, weights))
        chosen = rng.choice(ranked[:5]) if rng.random() < SLIPS else ranked[0]
        if step.kind == "turn":
            state = chosen.state.copy()
            if rng.random() < WINDFALLS:
                _windfall(state, who, rng)
            courses[who].best.append(_drawn(ranked[0].state, who))
            courses[who].real.append(_drawn(state, who))
        else:
            if step.kind in ("power_up", "warp"):
                for sights, outcome in ((courses[who].best, ranked[0]), (courses[who].real, chosen)):
                    sights.append(_drawn(as_if_revealed(state, outcome.state), who))
            engine.answer(state, chosen.commands[0])
        options = engine.advance(state)
    for who, course in enumerate(courses):
        course.final, course.last_era = _points(state, who), state.era
    return courses
