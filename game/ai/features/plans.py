"""How near a seat is to what takes several moves to reach: a Superproject, and its Evacuation."""

from typing import NamedTuple

from game.catalog.components import Superproject
from game.catalog.vocabulary import ROWS, Bundle
from game.rules import board
from game.rules.actions import evacuation
from game.rules.goods import held
from game.rules.measures import measure
from game.rules.state import Seat, State

Counts = dict[str, int]
FAR = 4  # Pieces short of a price, beyond which it is all the same.
OUT_OF_REACH = 12  # The same for a Superproject, in halves of a piece.


class Prospect(NamedTuple):
    """A Superproject that the seat has the Breakthroughs for, or all but one."""

    name: str  # Of its count, which says when it could be built and how many Breakthroughs are missing.
    now: bool
    project: Superproject


def short(seat: Seat, cost: Bundle) -> int:
    """What a seat lacks of a price, in halves of a piece: Water is easier to come by."""
    goods, halves = seat.goods, 0
    for item, count in cost.items():
        lacking = count - (goods[item] if item in goods else held(seat, item) + held(seat, f"tired.{item}"))
        if lacking > 0:
            halves += lacking if item == "water" else 2 * lacking
    return halves


def missing_breakthroughs(seat: Seat, project: Superproject) -> int:
    """How many more it needs for a Superproject, by the shorter way."""
    if project.exact in seat.breakthroughs:
        return 0
    wanted = list(project.shapes)
    for tile in seat.breakthroughs:
        if (shape := tile.partition(".")[0]) in wanted:
            wanted.remove(shape)
    return len(wanted)


def prospects(state: State, seat: Seat, reach: int) -> list[Prospect]:
    """The Superproject in Focus, the next Era's, and the likeliest that a Power Plant could go back to."""
    if not (seat.breakthroughs and board.superproject_spots(seat)):
        return []
    eras = {
        "focus": [seat.focus],
        "next": [state.era + 1] * (state.era < state.last_era and state.face_up(state.era + 1)),
        "past": range(max(1, state.era + 1 - reach), state.era + 1),
    }
    found = []
    for when, own in eras.items():
        projects = [state.catalog.projects[tile] for era in own if (tile := state.timeline[era - 1])]
        missing, _, index = min(
            [(missing_breakthroughs(seat, project), -project.vp, i) for i, project in enumerate(projects)],
            default=(2, 0, 0),
        )
        if missing < 2:
            found.append(Prospect(f"project.{when}.{missing}_off", when == "focus", projects[index]))
    return found


def add_prospects(counts: Counts, seat: Seat, found: list[Prospect], going: bool) -> None:
    """`going` is whether the seat can still send a Worker to the main board in this Era."""
    for name, now, project in found:
        if going or not now:
            near = max(OUT_OF_REACH - short(seat, project.cost), 0)
            counts[name], counts[f"{name}.near"] = 1, near
            counts[f"{name}.vp"] = project.vp * (near > OUT_OF_REACH - FAR)


def add_evacuation(counts: Counts, state: State, who: int, going: bool, gaps: Counts) -> None:
    """`gaps` is what the seat is short of for each row's next building."""
    if who in state.evacuated:
        counts["evacuated"] = 1
        return
    seat = state.seats[who]
    card, (name, have, needed) = state.catalog.evacuations[seat.evacuation], evacuation.progress(state, who)
    lacking = 0 if "evacuation_ready" in seat.modifiers else max(needed - have, 0)
    steps = (lacking + 3) // 4 if name == "water" else lacking
    worth = evacuation.worth(state, who)
    if steps == 0:
        counts["evacuation.now" if going and state.impact else "evacuation.met"] = worth
    elif steps == 1:
        counts["evacuation.one_off_now" if going and state.impact else "evacuation.one_off"] = worth
    else:
        counts["evacuation.two_off" if steps == 2 else "evacuation.far_off"] = worth
    counts["evacuation.steps"] = min(steps, 5)
    counts[f"evacuation.by.{name}"], counts[f"evacuation.by.{name}.steps"] = 1, min(steps, 5)
    if len(card.per) > 1:  # Half of a set is worth something, as the other half may follow.
        parts = [measure(state, who, part) // count for part, count in card.per.items()]
        counts["evacuation.spare"] = min(max(parts) - min(parts), 3) * card.each
    if steps and name in ROWS:
        if any(spot in seat.anomalies for spot in board.ROW_SPOTS[name]) or name not in gaps:
            counts["evacuation.blocked"] = worth
        if near := max(2 * FAR - gaps.get(name, 2 * FAR), 0):
            counts["evacuation.building_near"] = near
            counts["evacuation.last_building"] = worth * (steps == 1 and near == 2 * FAR)
