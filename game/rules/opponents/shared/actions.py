"""The actions that every opponent takes in the same way. An action returns why it failed, or nothing."""

from collections import Counter
from collections.abc import Sequence

from game.catalog.components import SoloRules
from game.catalog.vocabulary import EMPTY
from game.core.chance import number
from game.rules import board, goods, hexes, hooks, market
from game.rules.actions import construct, recruit, research, time_travel
from game.rules.actions.copying import FIRST_PLAYER_HEX, take_first_player
from game.rules.measures import measure
from game.rules.solo import automa
from game.rules.state import BLANK, Placement, State, Warp

Failure = str | None  # An entry under `chronobot.failure` in the text catalogue.
OTHER_WAY_IN: hooks.Query[[int, str], bool] = hooks.Query()  # To a Capital action with no hex. True if it was taken.


def rules_of(state: State) -> SoloRules:
    """The data of this game's opponent."""
    return automa(state).rules(state.catalog)


def log_reason(state: State, who: int, reason: str) -> None:
    """Log why it does what it does: an entry under `chronobot.reason` in the text catalogue."""
    state.tell("chronobot_reason", seat=who, reason=reason)


def send_exosuit(state: State, who: int, space: str, figure: str = EMPTY) -> None:
    """Put an empty Exosuit on a space. It pays for no hex."""
    unmanned = hooks.UNMANNED.collect(state, who)  # A module's Exosuits are among its powered ones, and go last.
    figure = unmanned[0] if unmanned and len(unmanned) >= state.seats[who].exosuits else figure
    state.seats[who].exosuits -= 1
    state.placed += (Placement(who, figure, space, "tired"),)
    state.tell("chronobot_placed", seat=who, space=space)
    if space == FIRST_PLAYER_HEX:
        take_first_player(state, who)


def capital_hex(state: State, action: str) -> str:
    """The top free hex of a Capital action, or else of the World Council, left first. Empty if there is none."""
    return next(iter(hexes.free_hexes(state, action) or hexes.free_hexes(state, "council")), "")


def enter(state: State, who: int, action: str) -> Failure:
    """Send an Exosuit to take a Capital action."""
    if not (space := capital_hex(state, action)):
        return None if OTHER_WAY_IN.first(state, who, action) else "no_hex"
    send_exosuit(state, who, space)
    return None


def take_building(row: str, state: State, who: int) -> Failure:
    """Of the two stack tops, the one worth more VP. The secondary stack wins a tie."""
    if measure(state, who, row) >= rules_of(state).most_buildings:
        return "enough_buildings"
    if not (offer := market.on_offer(state, row)[::-1]):
        return "nothing_left"
    log_reason(state, who, "building")
    build_best(state, who, offer)
    return None


def superprojects_on_offer(state: State) -> list[str]:
    """Those of the present and past Eras, oldest first."""
    return [tile for tile in state.timeline[: state.era] if tile]


def superproject_failure(state: State, who: int) -> Failure:
    """Why it could take no Superproject."""
    if len(board.superprojects(state.seats[who])) >= rules_of(state).most_superprojects:
        return "enough_superprojects"
    return None if superprojects_on_offer(state) else "nothing_left"


def build_best(state: State, who: int, tiles: Sequence[str]) -> None:
    """Take the tile worth most VP; the first wins a tie."""
    construct.build(state, who, max(tiles, key=lambda tile: state.catalog.tiles[tile].vp), "")


def cash_sets(state: State, who: int, kinds: tuple[str, ...]) -> None:
    """Trade each set of one of every kind for VP."""
    while all(goods.held(state.seats[who], kind) for kind in kinds):
        one_each, vp = dict.fromkeys(kinds, 1), rules_of(state).set_vp
        goods.surrender(state, who, one_each)
        goods.receive(state, who, {"vp": vp})
        state.tell("chronobot_set", seat=who, goods=one_each, count=vp)


def take_worker(state: State, who: int) -> Failure:
    """From the pool, the first type in its order that it lacks, or else the first that is there."""
    if not state.recruit_pool:
        return "nothing_left"
    priority, held = rules_of(state).worker_priority, state.seats[who].active
    log_reason(state, who, "recruit")
    recruit.hire(state, who, min(state.recruit_pool, key=lambda worker: (worker in held, priority.index(worker))))
    return None


def take_breakthrough(state: State, who: int, wanted: Sequence[str] = ()) -> Failure:
    """A random Breakthrough of the shape that it rolls. It rerolls a shape that is used up, or is not `wanted`."""
    if not research.left(state):
        return "nothing_left"
    while True:
        shape = research.roll_die(state, who, "shape")
        if (tiles := research.left(state, shape)) and (not wanted or shape in wanted):
            index = number(state.seed, "chronobot_icon", state.rolled["shape"], len(tiles))
            research.discover(state, who, tiles[index])
            return None


def take_back_warp(state: State, who: int) -> bool:
    """From the past Era where it has the most tiles; the oldest wins a tie."""
    counts = Counter(warp.era for warp in state.seats[who].warps if warp.era < state.era)
    if counts:
        era = min(counts, key=lambda era: (-counts[era], era))
        time_travel.remove_warp(state, who, Warp(era, BLANK))
        state.tell("chronobot_unwarped", seat=who, era=era)
    return bool(counts)


def travel(state: State, who: int) -> Failure:
    """Time Travel: take back a Warp tile and move up the track."""
    if not take_back_warp(state, who):
        return "no_past_warp"
    time_travel.advance_track(state, who, rules_of(state).time_travel_vp)
    return None


def discard_anomaly(state: State, who: int, price: dict[str, int]) -> None:
    """Pay, and remove one Anomaly."""
    goods.pay(state, who, price)
    state.seats[who].anomalies = state.seats[who].anomalies[1:]
    hooks.ANOMALY_REMOVED.run(state, who, 0)
    state.tell("anomaly_removed", seat=who)
