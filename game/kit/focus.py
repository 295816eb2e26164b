"""Moving the keyboard's focus among targets."""

import math
from collections.abc import Sequence

import pygame

from game.kit.canvas import Target

DIRECTIONS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
SIDEWAYS = 6  # How much worse it is to stray across the direction than to go far along it.


def in_reach(targets: Sequence[Target]) -> list[Target]:
    """Those that no panel covers, with one target for each place."""
    found: dict[object, Target] = {}
    for target in targets:
        if target.covers:
            found = {box: other for box, other in found.items() if not target.box.holds(other.box.centre)}
        else:
            found[target.box] = target
    return list(found.values())


def next_in(order: Sequence[Target], current: Target | None, step: int) -> Target | None:
    """The target that Tab (step 1) or Shift+Tab (step -1) moves to."""
    places = [target.box for target in order]
    if current is None or current.box not in places:
        return order[0 if step > 0 else -1] if order else current
    return order[(places.index(current.box) + step) % len(order)]


def towards(targets: Sequence[Target], current: Target, key: int) -> Target:
    """The target that an arrow key moves to: the nearest that way, with those in line preferred."""
    (dx, dy), (x, y) = DIRECTIONS[key], current.box.centre

    def effort(target: Target) -> float:
        across, down = target.box.centre[0] - x, target.box.centre[1] - y
        along = across * dx + down * dy
        aside = abs(across * dy + down * dx)
        in_line = aside < (abs(dy) * (target.box.w + current.box.w) + abs(dx) * (target.box.h + current.box.h)) / 2
        return along + aside * (1 if in_line else SIDEWAYS) if along > 1 else math.inf

    best = min(targets, key=effort, default=current)
    return best if effort(best) < math.inf else current
