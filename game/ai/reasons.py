"""Why a move is good: what it brings about, and what it is for in the line that was searched."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.ai.evaluation import features
from game.ai.features.plans import missing_breakthroughs
from game.ai.lookahead import Outcome, as_if_revealed
from game.ai.search import WIDTH, Line
from game.ai.stages import seat_stage, stage
from game.ai.weights import VP, tuned_weights
from game.catalog.modules import EVENTS
from game.catalog.vocabulary import ROWS
from game.core.text import has
from game.rules import engine, market, solo
from game.rules.actions import evacuation
from game.rules.events import Event, Journal
from game.rules.payment import total
from game.rules.scoring import score
from game.rules.state import Seat, State

# Lesser reasons for a move than `_aims`. The first match wins.
FRUITS = ("researched", "recruited", "morale_up", "woke", "warp_returned", "paradox_returned", "first_player")
# Every answer to these brings the same kind of thing, so the reason is what sets this one apart.
AMONG_LIKES = ("construct", "site", "recruit", "salvage", "gain", "pay", "return_warp", "draft", "leader", "anomaly")
# How the names of the things counted begin, by what they bear on. Any other is goods.
THEMES = {
    "evacuation": ("evacuat",),
    "goals": ("goals",),
    "building": ("build", "project", "plant.near", "full_rows", "breakthroughs"),
    "engine": ("tile", "free.", "modifier", "plant", "range", "leader", "has.", "row.", "superprojects"),
    "timeline": ("warps", "paradox", "anomal", "can_time_travel"),
    "workers": ("workers", "ready", "genius", "engineer", "scientist", "administrator", "trips", "shifts", "active"),
}


def for_line(line: Line, looks: Sequence[Outcome], is_best: bool) -> tuple[Event, Event | None]:
    """The reason for a line's first move, and any plan behind it. `looks` are the decision's moves, ranked."""
    move = line.first
    step, command = engine.decision(move.before), move.commands[0]
    assert step is not None
    who, plan = step.act.seat, _plan(line, step.act.seat)
    if command.verb == "pass" and (unused := _starved(move.state)):
        return Event("starve", {"count": unused}), None
    if command.verb in ("pass", "skip") or str(command) == "warp none":
        name = str(command).replace(" ", "_")
        return Event(name if is_best else f"also.{name}", {}), plan
    if step.kind == "power_up":
        return _work_for(line, int(command.args[0])), plan
    if step.kind == "warp":
        return (plan, None) if plan else (Event("warp" if is_best else "also.warp", {}), None)
    if step.by_odds:  # What it brings in this line rests on one imagined roll.
        return Event("best" if is_best else "also.plain", {}), None
    own = None if step.kind in AMONG_LIKES else _fruit(move, who)
    if not own and (is_best or step.kind in AMONG_LIKES):  # A move that achieves less leaves more to be achieved.
        own = _edge(move, looks, who)
    if not own and step.kind in AMONG_LIKES and step.kind not in ("draft", "leader"):
        own = _fruit(move, who)
        if own and own.kind == "goods" and len(move.commands) > 1:  # Some of them would come from a later choice.
            own = None
    return own or Event("best" if is_best else "also.plain", {}), plan


def _events(move: Outcome) -> list[Event]:
    """What the log would tell of a move."""
    state = move.before.copy()
    state.journal = journal = Journal()
    for command in move.commands:
        while not engine.take_step(state):
            pass
        engine.answer(state, command)
    while state.steps != move.state.steps:
        engine.take_step(state)
    return journal.events


def _aims() -> tuple[str, ...]:
    """The events that can be the purpose of a move, best first."""
    scoring = (kind for kind, declared in EVENTS.items() if declared.scores or declared.aim)
    return ("evacuated", "built", *scoring, "repaid", "anomaly_removed")


def _first(kinds: Sequence[str], events: Sequence[Event]) -> Event | None:
    return next((event for kind in kinds for event in events if event.kind == kind), None)


def _fruit(move: Outcome, who: int) -> Event | None:
    """What the move itself brings about."""
    before, after, events = move.before, move.state, _events(move)
    if aim := _first(_aims(), [event for event in events if _is_known(before, event)]):
        return aim
    (_, had, needed), (_, has_now, _) = (evacuation.progress(state, who) for state in (before, after))
    if before.impact and who not in before.evacuated and had < needed <= has_now:
        return Event("evacuation_met", {})
    if fruit := _first(FRUITS, events):
        return (fruit.kind == "researched" and _unlocks(move, who)) or fruit
    haul = total(*(event.values["goods"] for event in events if event.kind in ("gained", "mined")))
    return Event("goods", {"goods": haul}) if haul and before.rolled == after.rolled else None


def _unlocks(move: Outcome, who: int) -> Event | None:
    """A Superproject whose last shape this Research is sure to find."""
    state, seat = move.before, move.before.seats[who].copy()
    shapes = [command.args[0] for command in move.commands if command.verb == "set"]
    seat.breakthroughs += tuple(shapes)
    for tile in state.timeline[seat.focus - 1 : state.era + 1]:
        lacked = tile and missing_breakthroughs(state.seats[who], state.catalog.projects[tile])
        if lacked and not missing_breakthroughs(seat, replace(state.catalog.projects[tile], exact="")):
            return Event("unlocks", {"tile": tile})
    return None


def _is_known(state: State, event: Event) -> bool:
    """A line may build a tile that is still face down, and is then only a guess."""
    tile = event.values.get("tile", "")
    return tile not in state.catalog.rows or any(tile in market.on_offer(state, row) for row in ROWS)


def _stock(seat: Seat) -> Counter[str]:
    return Counter({**seat.goods, **Counter(seat.active), "exosuit": seat.exosuits})


def _plan(line: Line, who: int) -> Event | None:
    """The seat's best later deed that needs what the move brings; or else its best later deed."""
    before = line.first.before
    haul = _stock(as_if_revealed(before, line.first.state).seats[who]) - _stock(before.seats[who])
    # Only a move that ends in a placement is followed by the seat's next turn.
    step = engine.decision(before)
    found, turns = [], int(not (line.first.commands[0].verb == "place" or (step and step.act.space)))
    for move in line.later:
        events = _events(move)
        if aim := _first(_aims(), [event for event in events if _is_known(before, event)]):
            needs = before.rolled == line.first.state.rolled and _needs(move, events, who, haul)
            found.append((not needs, _aims().index(aim.kind), turns, aim))
        turns += move.commands[0].verb == "place"
    if not found:
        return None
    unaided, _, turns, aim = min(found, key=lambda entry: entry[:3])
    key = f"{'then' if unaided else 'toward'}{'' if turns else '_next'}.{aim.kind}"
    return Event(key if has(f"advice.because.{key}") else f"then.{aim.kind}", aim.values)


def _needs(move: Outcome, events: Sequence[Event], who: int, haul: Counter[str]) -> bool:
    """Whether the seat would be short of something for a move, but for an earlier haul."""
    spent = Counter(total(*(event.values["goods"] for event in events if event.kind in ("paid", "repaid"))))
    if move.commands[0].verb == "place":
        worker, space = move.commands[0].args
        spent.update([worker, *["exosuit"] * (space in move.before.catalog.main_spaces)])
    held = _stock(move.before.seats[who])
    return any(held[item] - count < spent[item] for item, count in haul.items() if spent[item])


def _starved(state: State) -> int:
    """The Exosuits that a solo opponent will not get to use, if the player's pass ends the Action Rounds."""
    return state.seats[-1].exosuits if state.opponent and not solo.opponent_plays_on(state) else 0


def _trips(line: Line) -> Iterator[str]:
    spaces = line.first.before.catalog.main_spaces
    placed = (command.args[1] for move in line.later for command in move.commands if command.verb == "place")
    return (spaces[space][0] for space in placed if space in spaces)


def _work_for(line: Line, powered: int) -> Event:
    if not powered:
        return Event("no_exosuits", {})
    actions = [*dict.fromkeys([*_trips(line)][:powered])]
    return Event("work", {"sources": actions, "count": powered}) if actions else Event("power_up", {})


def _theme(name: str) -> str:
    return next((theme for theme, starts in THEMES.items() if name.startswith(starts)), "goods")


def _edge(move: Outcome, looks: Sequence[Outcome], who: int) -> Event | None:
    """Where the evaluation puts the move ahead of every other good one, and furthest."""
    others = [look for look in looks[:WIDTH] if look.commands[0] != move.commands[0]]
    weights, leads = tuned_weights(move.before), list[dict[str, int]]()
    after, *rivals = (as_if_revealed(move.before, own.state) for own in (move, *others))
    own, now = features(after, who), seat_stage(after, who, stage(after))
    points, worth = score(after, who)["total"], weights.weigh(own, now)
    for rival in rivals:
        theirs, lead = features(rival, who), {"points": VP * (points - score(rival, who)["total"])}
        for theme in (*THEMES, "goods"):  # What the move would be worth if it did no better at that.
            mixed = {name: (theirs if _theme(name) == theme else own).get(name, 0) for name in (*own, *theirs)}
            lead[theme] = worth - weights.weigh(mixed, now)
        leads.append(lead)
    ahead, theme = max(((min(lead[theme] for lead in leads), theme) for theme in leads[0]) if leads else [(0, "")])
    return Event(f"edge.{theme}", {}) if ahead > 0 else None
