"""A shorthand for rules tests. One vocabulary says what a seat holds and how that changes.

    3W E 2T G U N 4VP        Water, Energy Cores, the four Resources, VP tokens
    genius 2tired.engineer   an Active Worker, two Tired ones
    circle.society           a Breakthrough
    #104 #exocrawler         a building, a Superproject
    !hive_mind               a completed Experiment
    @2.gold                  the Gold Warp tile, in Era 2
    exosuit morale:5 travel:2 focus:1 paradox:2 anomaly

A change puts + or - before each word, and | between the results that a player can choose from.
"""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import zip_longest
from typing import Any

import pytest

from game import Game, IllegalCommand
from game.rules import engine
from game.rules.commands import Command

WORKERS = ("scientist", "engineer", "administrator", "genius")
COUNTED = {
    "W": "water", "E": "cores", "T": "titanium", "G": "gold", "U": "uranium", "N": "neutronium", "VP": "vp",
    "exosuit": "exosuits", "morale": "morale", "travel": "time_travel", "focus": "focus", "paradox": "paradoxes",
    "anomaly": "anomalies",
}  # fmt: skip
# Leaders who do nothing unless they are asked to, Wolfe's extra Power up options apart.
QUIET_LEADERS = {"harmony": "haulani", "salvation": "caratacus", "progress": "valerian", "dominance": "wolfe"}
ICONS = ("time_travel", "warfare", "genetics", "technology", "society")
ALL_BREAKTHROUGHS = [f"{shape}.{icon}" for shape in ("circle", "triangle", "square") for icon in ICONS]
FULL_BOARD = "#101 #102 #103 #201 #202 #203 #303 #304 #305 #401 #402 #413"


def pieces(words: str) -> Counter[str]:
    counts: Counter[str] = Counter()
    for word in words.split():
        sign, before, name, after = re.fullmatch(r"([+-]?)(\d*)([^:]+):?(\d*)", word).groups()
        counts[name] += int(sign + (before or after or "1"))
    return counts


def _seat_entry(words: str) -> dict[str, Any]:
    entry: dict[str, Any] = {}
    for name, count in pieces(words).items():
        if name in COUNTED:
            entry[COUNTED[name]] = count
            continue
        if name[0] == "#":
            key = "buildings" if name[1:].isdigit() else "superprojects"
        elif name[0] == "!":
            key = "experiments"
        else:
            key = "warps" if name[0] == "@" else "active" if name in WORKERS else "breakthroughs"
        key = "tired" if name.startswith("tired.") else key
        entry.setdefault(key, []).extend([name.lstrip("#@!").removeprefix("tired.")] * count)
    return entry


def table(
    *seats: str,
    path: str = "harmony",
    leader: str = "",
    evacuation: str = "",
    side: str = "A",
    level: str = "",
    opponent: str = "",
    difficulty: str = "",
    seed: int = 1,
    modules: str = "",
    edition: str = "original",
    house_rules: Mapping[str, Any] | None = None,
    own: Sequence[Mapping[str, Any]] = (),
    **position: Any,
) -> Game:
    """A position with at least two seats. `path`, `leader` and `evacuation` are seat 0's. `own` has more for each."""
    paths = [path, *(other for other in QUIET_LEADERS if other != path)][
        : 1 if level or opponent else max(2, len(seats))
    ]
    players = [{"path": own, "leader": QUIET_LEADERS[own]} for own in paths]
    players[0] |= {key: value for key, value in (("leader", leader), ("evacuation", evacuation)) if value}
    setup = {"seed": seed, "board_side": side, "seats": players, **({"chronobot": level} if level else {})}
    setup |= {"opponent": opponent or None, "difficulty": difficulty.split()}
    setup |= {"modules": modules.split(), "edition": edition, "house_rules": house_rules or {}}
    entries = [{**_seat_entry(words), **(more or {})} for words, more in zip_longest(seats, own)]
    return Game.new(setup, {**position, "seats": entries})


def holdings(game: Game, seat: int = 0) -> Counter[str]:
    own = game.snapshot()["seats"][seat]
    held = Counter({name: own[key] for name, key in COUNTED.items()})
    for prefix, key in (("", "active"), ("tired.", "tired"), ("", "breakthroughs"), ("@", "warps")):
        held.update(prefix + name for name in own[key])
    held.update(f"#{name}" for name in (*own["buildings"], *own["superprojects"]))
    held.update(f"!{name}" for name in own["experiments"])
    return held


def has(game: Game, words: str, seat: int = 0) -> bool:
    """Whether the seat has exactly these counts of the things named."""
    held, wanted = holdings(game, seat), pieces(words)
    assert {name: held[name] for name in wanted} == dict(wanted)
    return True


def score(game: Game, row: str, seat: int = 0) -> int:
    return game.snapshot()["seats"][seat]["score"][row]


def asked(game: Game) -> tuple[int, str] | None:
    decision = game.snapshot()["decision"]
    return decision and (decision["seat"], decision["kind"])


def offered(game: Game, start: str = "") -> set[str]:
    """The legal commands that begin with `start`, without it."""
    return {str(c).removeprefix(start).strip() for c in game.legal_commands() if str(c).startswith(start)}


def play(game: Game, moves: str) -> Game:
    for move in moves.split(";"):
        game.apply(move)
    return game


def refusal(game: Game, move: str) -> str:
    """Why a move is refused, as its key in the text catalogue."""
    before = game.snapshot()
    with pytest.raises(IllegalCommand):
        game.apply(move)
    assert game.snapshot() == before
    return engine.why_not(game.state, Command.parse(move)).key


def _follow_up(game: Game) -> bool:
    return not game.is_over and asked(game)[1] not in ("turn", "power_up", "warp")


def settle(game: Game) -> Game:
    """Answer any follow-up choices with their first option."""
    while _follow_up(game):
        game.apply(game.legal_commands()[0])
    return game


def end_era(game: Game) -> Game:
    while not game.is_over and asked(game)[1] == "turn":
        game.apply("pass")
    return game


def next_actions(game: Game) -> Game:
    """Go on to the next Era's Action rounds, with as many Exosuits as are free and no Warp tiles."""
    end_era(game)
    while asked(game)[1] != "turn":
        free = [move for move in map(str, game.legal_commands()) if re.fullmatch(r"power_up \d|warp none|skip", move)]
        game.apply(free[-1])
    return game


def _endings(game: Game, move: Command | str) -> list[Game]:
    game = game.copy()
    game.apply(move)
    return [end for move in game.legal_commands() for end in _endings(game, move)] if _follow_up(game) else [game]


def _written(change: Mapping[str, int]) -> str:
    return " ".join(f"{count:+}{name}" for name, count in sorted(change.items()) if count)


def changes(words: str, each: str = "") -> set[str]:
    """`each` is a part that all the results share."""
    return {_written(pieces(f"{result} {each}")) for result in words.split("|")}


def results(game: Game, move: str, seat: int = 0, only: Iterable[str] = ()) -> set[str]:
    """Every change that a move and its follow-ups can make, apart from the Worker and Exosuit that it places."""
    before, (verb, *args) = holdings(game, seat), move.split()
    if verb == "place" and seat == asked(game)[0]:
        before[args[0]] -= args[0] != "empty"
        before["exosuit"] -= not args[1].startswith(("building", "superproject", "supply", "anomaly"))
    found = set()
    for ending in _endings(game, move):
        change = holdings(ending, seat)
        change.subtract(before)
        found.add(_written({name: count for name, count in change.items() if not only or name in only}))
    return found


def change(game: Game, moves: str, seat: int = 0) -> set[str]:
    """All that these moves do to a seat's holdings, to be compared with `changes`."""
    after = holdings(play(game.copy(), moves), seat)
    after.subtract(holdings(game, seat))
    return {_written(after)}


def shown(game: Game, key: str, seat: int = 0) -> Any:
    return game.snapshot()["seats"][seat][key]


def minus(words: str) -> str:
    return " ".join(f"-{word}" for word in words.split())


def one_short(cost: str) -> list[str]:
    """A cost, less each of its kinds in turn."""
    return [f"{cost} -{name}" for name in pieces(cost)]


def comes_back(game: Game, move: str) -> str:
    """Where Clean up puts the Worker that seat 0 places: `active`, `tired` or `nowhere`."""
    game, worker = settle(play(game.copy(), move)), move.split()[1]
    busy = holdings(game)
    back = holdings(end_era(game)) - busy
    return "active" if back[worker] else "tired" if back[f"tired.{worker}"] else "nowhere"


def untested(ids: Iterable[str], module: Mapping[str, Any], *tables: Iterable[object]) -> set[str]:
    """The ids that are neither a key of a table nor part of a test's name."""
    keys = {str(key) for cases in tables for key in cases}
    names = [f"{name}_" for name in module if name.startswith("test_")]
    return {id_ for id_ in ids if id_ not in keys and not any(f"_{id_}_" in name for name in names)}
