"""Games of `normal` against itself, with slips, windfalls and forced plans, so that each thing's own worth shows."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from game import Game
from game.ai.evaluation import Evaluator, features
from game.ai.lookahead import as_if_revealed, outcomes
from game.ai.shortlist import shortlist
from game.ai.stages import FINISHED, STAGES, seat_stage, stage
from game.ai.weights import Network, Table, Weights, by_stage
from game.catalog.difficulty import options_of, playable_options
from game.catalog.modules import MODULES, OPPONENTS, module_refusal
from game.catalog.vocabulary import BREAKTHROUGHS, CHRONOBOT, EDITIONS, RESOURCES, ROWS, WORKERS
from game.rules import board, engine, goods, market
from game.rules.actions import construct
from game.rules.scoring import score
from game.rules.state import State

FIRST_SEED = 1_000_000  # Matches are measured on seeds below this.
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
    "morale",
)
TABLES = (2, 2, 2, 2, 2, 2, 3, 4)
# A plan takes many moves before it pays, so slips alone never find one. A seat with a plan overrates these counts.
PLANNED = 0.3
PLANS: tuple[dict[str, int], ...] = (
    {
        "superprojects": 900, "project.focus.0_off": 150, "project.focus.0_off.near": 25, "project.focus.1_off": 60,
        "project.focus.1_off.near": 8, "project.next.0_off": 120, "project.next.0_off.near": 20,
        "project.next.1_off": 50,
    },
    {"evacuated": 300, "evacuation.steps": -300, "evacuation.building_near": 12},
    {
        "evacuated": 600, "evacuation.steps": -200, "evacuation.spare": 15, "evacuation.two_off": 25,
        "evacuation.one_off": 25, "evacuation.one_off_now": 25, "evacuation.met": 25, "evacuation.now": 25,
    },
    {"morale": 120, "time_travel": 100, "plants": 150},
)  # fmt: skip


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
    """In a solo game, the lead."""
    return score(state, who)["total"] - (score(state, 1)["total"] if state.opponent else 0)


def _sight(state: State, who: int) -> Sight:
    return Sight(
        state.era,
        seat_stage(state, who, stage(state)),
        _points(state, who),
        {k: n for k, n in features(state, who).items() if n},
    )


def _setup(seed: int, rng: random.Random, solo: str) -> dict[str, Any]:
    seats = 1 if solo else rng.choice(TABLES)
    setup = {"seed": seed, "seats": [{}] * seats, "board_side": rng.choice("AAB")}
    opponent = rng.choice([name for name, own in OPPONENTS.items() if own.weights_file == solo]) if solo else ""
    drawn = [name for name, module in MODULES.items() if module.in_tuning and rng.random() < (0.25 if solo else 0.1)]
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
    if item == "morale":
        seat.morale = min(max(seat.morale + rng.choice((-1, 1)), 1), len(state.board(seat).morale_vp))
    elif item == "tile":
        row, project, sites = rng.choice(ROWS), state.timeline[seat.focus - 1], board.superproject_spots(seat)
        if rng.random() < 0.15 and project and sites:
            construct.build(state, who, project, rng.choice(sites))
        elif rng.random() < 0.5 and row in seat.next_spots and (offer := market.on_offer(state, row)):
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


def _with_plan(table: Table, plan: dict[str, int]) -> Table:
    """Nothing is overrated once the seat's game is over."""
    nothing = (0,) * len(STAGES)
    more = {
        name: tuple(weight + bonus * (index != FINISHED) for index, weight in enumerate(table.get(name, nothing)))
        for name, bonus in plan.items()
    }
    return {**table, **more}


def play_all(table: Table, network: Network, solo: str, seeds: Sequence[int]) -> list[Course]:
    """Play a game for each seed, and return what each seat saw. `solo` names an opponent's weights file."""
    weights, planned = Weights(table, network), [Weights(_with_plan(table, plan), network) for plan in PLANS]
    return [course for seed in seeds for course in _play(weights, planned, solo, seed)]


def play_module(
    table: Table, network: Network, module: str, own: Mapping[str, int], seeds: Sequence[int]
) -> list[Course]:
    """The same with one module, whose counts have the weights `own`. A plan here overrates them by three quarters."""
    table, plan = {**table, **by_stage(own)}, {name: weight * 3 // 4 for name, weight in own.items()}
    weights, planned = Weights(table, network), [Weights(_with_plan(table, plan), network)]
    return [course for seed in seeds for course in _play(weights, planned, "", seed, module)]


def _play(weights: Weights, planned: Sequence[Weights], solo: str, seed: int, module: str = "") -> list[Course]:
    rng = random.Random(seed)
    game = Game.new(_setup(seed, rng, solo) | ({"modules": [module]} if module else {}))
    state, options = game.state.copy(), game.legal_commands()
    courses = [Course() for _ in game.setup.seats]
    beliefs = [rng.choice(planned) if rng.random() < PLANNED else weights for _ in courses]
    while step := engine.decision(state):
        who = step.act.seat
        ranked = outcomes(state, shortlist(state, step, options), Evaluator(state, who, beliefs[who]))
        chosen, best = rng.choice(ranked[:5]) if rng.random() < SLIPS else ranked[0], ranked[0]
        if beliefs[who] is not weights and len(ranked) > 1:
            judge = Evaluator(state, who, weights)
            best = max(ranked[:8], key=lambda outcome: judge(as_if_revealed(outcome.before, outcome.state)))
        if step.kind == "turn":
            state = chosen.state.copy()
            if lucky := rng.random() < WINDFALLS:
                _windfall(state, who, rng)
            courses[who].best.append(_sight(best.state, who))
            courses[who].real.append(_sight(state, who) if lucky or chosen is not best else courses[who].best[-1])
        else:
            if step.kind in ("power_up", "warp"):
                for sights, outcome in ((courses[who].best, best), (courses[who].real, chosen)):
                    sights.append(_sight(as_if_revealed(state, outcome.state), who))
            engine.answer(state, chosen.commands[0])
        options = engine.advance(state)
    for who, course in enumerate(courses):
        course.final, course.last_era = _points(state, who), state.era
    return courses
