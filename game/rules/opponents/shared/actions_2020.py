"""The actions of the 2020 rules, which the Chronobot and the Chronossus share. A hex is tested for first."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from functools import partial

from game.catalog.vocabulary import CUBES, ROWS, SHAPES
from game.core.chance import number
from game.rules import goods, hexes
from game.rules.actions import mine, recruit, research
from game.rules.opponents.shared import actions
from game.rules.opponents.shared.actions import Failure, log_reason
from game.rules.opponents.shared.components_2020 import NO_EXOSUIT, Rules2020
from game.rules.state import State

Action = Callable[[State, int], Failure]
NO_HEX = ("no_hex", "no_mine_hex")  # The failures that place no Exosuit for want of a hex.
SMART_RESEARCH = "smart_research"


def rules_of(state: State) -> Rules2020:
    """The data of this game's opponent."""
    rules = actions.rules_of(state)
    assert isinstance(rules, Rules2020)
    return rules


def _enter(state: State, who: int, action: str) -> Failure:
    if actions.capital_hex(state, action).startswith("council"):
        log_reason(state, who, "council")
    return actions.enter(state, who, action)


def _construct(row: str, state: State, who: int) -> Failure:
    return _enter(state, who, "construct") or actions.take_building(row, state, who)


def _superproject(state: State, who: int) -> Failure:
    held = state.seats[who].breakthroughs
    if failure := _enter(state, who, "construct") or actions.superproject_failure(state, who):
        return failure
    if not held:
        return "no_breakthrough"
    counts = Counter(tile.partition(".")[0] for tile in held)
    spare = [shape for shape in SHAPES if counts[shape] == max(counts.values())]
    shape = spare[number(state.seed, "spare_shape", state.rolled.get("ai", 0), len(spare))]
    log_reason(state, who, "superproject_2020")
    goods.pay(state, who, {next(tile for tile in held if tile.startswith(shape)): 1})
    actions.build_best(state, who, actions.superprojects_on_offer(state))
    return None


def reward_recruit(state: State, who: int) -> None:
    """Its VP for a Recruit action, and for any set that the Worker completes."""
    goods.gain(state, who, {"vp": rules_of(state).recruit_vp})
    actions.cash_sets(state, who, rules_of(state).worker_priority)


def _recruit(state: State, who: int) -> Failure:
    if failure := _enter(state, who, "recruit") or actions.take_worker(state, who):
        return failure
    reward_recruit(state, who)
    return None


def _genius_or_research(state: State, who: int) -> Failure:
    if "genius" not in state.recruit_pool:
        log_reason(state, who, "no_genius")
        return _research(state, who)
    log_reason(state, who, "genius")
    if failure := _enter(state, who, "recruit"):
        return failure
    recruit.hire(state, who, "genius")
    reward_recruit(state, who)
    return None


def _research(state: State, who: int) -> Failure:
    return _enter(state, who, "research") or discover(state, who)


def discover(state: State, who: int) -> Failure:
    """Its Research, wherever it is done."""
    wanted: Sequence[str] = ()
    if SMART_RESEARCH in state.difficulty:
        held = {tile.partition(".")[0] for tile in state.seats[who].breakthroughs}
        if wanted := [shape for shape in SHAPES if shape not in held and research.left(state, shape)]:
            log_reason(state, who, "lacking_shape")
    return actions.take_breakthrough(state, who, wanted)


def _mine(state: State, who: int) -> Failure:
    """Its first cube is the best of any legal pair, and its second the best that goes with it."""
    if not (free := hexes.free_hexes(state, "mine")):
        return "no_mine_hex"
    priority = rules_of(state).resource_priority

    def rank(piece: str, held: Collection[str]) -> tuple[int, int]:
        return (piece in held, priority.index(piece)) if piece else (2, 0)

    held = [piece for piece in priority if state.seats[who].goods[piece]]
    pairs = [(space, mine.cube_beside(state, space), pooled) for space in free for pooled in state.mine_pool or [""]]
    first = min((piece for _, *pair in pairs for piece in pair), key=lambda piece: rank(piece, held))
    space, _, pooled = min(  # The highest hex wins a tie, as it is listed first.
        (pair for pair in pairs if first in pair[1:]),
        key=lambda pair: rank(pair[2] if pair[1] == first else pair[1], (*held, first)),
    )
    actions.send_exosuit(state, who, space)
    if not first:
        return "nothing_left"
    log_reason(state, who, "mine")
    mine.dig(state, who, pooled, space)
    actions.cash_sets(state, who, priority)
    return None


def _remove_anomaly(state: State, who: int) -> Failure:
    """It pays what it has most of, with each Neutronium weighing two. Titanium goes first in a tie."""
    seat = state.seats[who]
    if not seat.anomalies:
        return "no_anomaly"
    left, price = {cube: seat.goods[cube] for cube in CUBES}, Counter[str]()
    if 2 * seat.goods["neutronium"] > max(left.values()):
        price["neutronium"] = 1
    elif sum(left.values()) < 2:
        return "cannot_pay"
    else:
        for _ in range(2):
            cube = max(CUBES, key=left.__getitem__)
            left[cube] -= 1
            price[cube] += 1
    log_reason(state, who, "most_held")
    actions.discard_anomaly(state, who, dict(price))
    return None


def _reboot(state: State, who: int) -> Failure:
    log_reason(state, who, "reboot")
    return None


def fail(state: State, who: int, failure: str, vp: int) -> None:
    """Log a failure, and give its VP."""
    state.tell("chronobot_failed", seat=who, failure=failure)
    goods.gain(state, who, {"vp": vp})


# A module adds its own actions here, and their names to the domain `action_2020`.
WITHOUT_EXOSUIT = {*NO_EXOSUIT}  # These never make it pass.
ACTIONS: dict[str, Action] = {
    **{row: partial(_construct, row) for row in ROWS},
    "superproject": _superproject,
    "recruit": _recruit,
    "genius_or_research": _genius_or_research,
    "research": _research,
    "mine": _mine,
    "time_travel": actions.travel,
    "remove_anomaly": _remove_anomaly,
    "reboot": _reboot,
}
