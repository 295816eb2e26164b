"""The ways to get something that a player has pointed at, the cheapest first."""

from collections.abc import Sequence
from typing import NamedTuple

from game.catalog.modules import ALL_WORKERS, UNMANNED
from game.rules import engine, hexes
from game.rules.abilities import specialist, worker_refusal
from game.rules.actions import construct, placement
from game.rules.commands import Command, Refusal, refuse
from game.rules.payment import net, total
from game.rules.state import State

COUNCIL = "council"
RESOURCE_IN_WATER = 2  # Roughly what Trade gives.


class Route(NamedTuple):
    commands: tuple[Command, ...]  # A placement, then the answers that lead on to the goal.
    price: dict[str, int]  # Of the hex, and of a tile to be built.

    @property
    def worker(self) -> str:
        return self.commands[0].args[0]

    @property
    def space(self) -> str:
        return self.commands[0].args[1]


def _aim(goal: str) -> tuple[str, Command | None]:
    """The action or space that gives a target's piece, and the answer that takes it."""
    kind, _, piece = goal.partition(".")
    if kind == "offer":
        return "construct", Command("construct", (piece,))
    if kind == "pool":
        action = "recruit" if piece in ALL_WORKERS else "mine"
        return action, Command(action, (piece,))
    return (piece if kind == "action" else "anomaly" if kind == "anomaly" else goal), None


def _action_of(state: State, space: str) -> str:
    return state.catalog.main_spaces.get(space, (space,))[0]


def _may_copy(state: State, action: str) -> bool:
    """A module's action may lead to a Capital action too. Trying it shows whether it does."""
    return action == COUNCIL or (action in state.catalog.actions and bool(state.catalog.actions[action].module))


def routes(state: State, who: int, options: Sequence[Command], goal: str, worker: str = "") -> list[Route]:
    """One for each Worker that could get it, or only for this `worker`. `goal` is a target's name."""
    aim, answer = _aim(goal)
    found: list[Route] = []
    for command in options:
        if command.verb == "place" and worker in ("", command.args[0]):
            action = _action_of(state, command.args[1])
            if aim in (action, command.args[1]) or (answer and _may_copy(state, action)):
                found += filter(None, [_route(state, command, aim, answer)])
    found.sort(key=lambda route: _effort(state, who, route))
    best: dict[str, Route] = {}
    for route in found:
        best.setdefault(route.worker, route)
    return list(best.values())


def _route(state: State, place: Command, action: str, answer: Command | None) -> Route | None:
    """No roll or reveal comes between a placement and these answers, so trying it out gives nothing away."""
    water = hexes.hex_water(state, place.args[1])
    commands, price = [place], {"water": water} if water else {}
    if answer is None:
        return Route((place,), price)
    trial = state.copy()
    options, copy = engine.play(trial, place), Command("copy", (action,))
    if copy in options:
        price = total(price, *state.catalog.actions[_action_of(state, place.args[1])].pay[:1])
        options = engine.play(trial, copy)
        commands.append(copy)
    step = engine.decision(trial)
    if answer not in options:  # With only one kind of piece to take, the rules take it unasked.
        pool = {"mine": "mine_pool", "recruit": "recruit_pool"}.get(action)
        taken = pool and getattr(trial, pool).count(answer.args[0]) < getattr(state, pool).count(answer.args[0])
        return Route(tuple(commands), price) if taken else None
    if step and action == "construct":
        price = total(price, net(trial, step.act, construct.price_parts(trial, step.act, answer.args[0])[0][0]))
    return Route((*commands, answer), price)


def _effort(state: State, who: int, route: Route) -> tuple[int, ...]:
    """The least paid; then a Worker who is good at it or stays Active, but a Genius last; then no World Council."""
    act = placement.act_for(state, who, route.worker, route.space)
    paid = sum(count * (1 if item == "water" else RESOURCE_IN_WATER) for item, count in route.price.items())
    gifted = specialist(state.catalog.abilities[act.source], act.worker) or placement.fate(state, act) == "active"
    council = _may_copy(state, _action_of(state, route.space))
    return paid, UNMANNED.get(route.worker, route.worker) == "genius", not gifted, council


def why_none(state: State, who: int, goal: str, worker: str = "") -> Refusal:
    """What is in the way of a goal that has no route, for any Worker or for this one."""
    (aim, answer), workers = _aim(goal), [worker] if worker else placement.figures(state, who)
    if not workers:
        return refuse("no_active_worker")
    spaces = hexes.hexes(state, aim) if aim in state.catalog.actions else ()
    free = [space for space in spaces if space in hexes.free_hexes(state, aim)] or spaces or [aim]
    if refusal := placement.space_refusal(state, who, free[0], UNMANNED.keys().isdisjoint(workers)):
        return refuse("action_full", source=aim) if refusal.key in ("occupied", "collapsed") and spaces else refusal
    ability = state.catalog.abilities[_action_of(state, free[0])]
    fit = [w for w in workers if not worker_refusal(ability, placement.act_for(state, who, w, free[0]))]
    worker = next((worker for worker in ("engineer", "genius") if worker in fit), (*fit, *workers)[0])
    act, due = placement.act_for(state, who, worker, free[0]), hexes.hex_water(state, free[0])
    tile = construct.tile_refusal(state, act, answer.args[0], due) if fit and answer and aim == "construct" else None
    return tile or placement.placement_refusal(state, who, worker, free[0]) or refuse("no_worker_for_it")
