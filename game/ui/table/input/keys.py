"""The table by keyboard."""

from collections.abc import Sequence

import pygame

from game.catalog.modules import UNMANNED
from game.kit.canvas import Target
from game.ui.table.board.view import Prompt

ALL_PRICES = pygame.K_a  # While it is held.
WORKER_KEYS = (pygame.K_1, pygame.K_2, pygame.K_3, pygame.K_4, pygame.K_5)
SHORTCUTS = {
    pygame.K_1: ("worker.scientist", "worker.empty"),
    pygame.K_2: ("worker.engineer",),
    pygame.K_3: ("worker.administrator",),
    pygame.K_4: ("worker.genius",),
    pygame.K_5: tuple(f"worker.{figure}" for figure in reversed(UNMANNED)),
    pygame.K_p: ("pass",),
    pygame.K_h: ("suggest",),
    pygame.K_b: ("boards",),
    pygame.K_l: ("log.toggle",),
    pygame.K_r: ("rules",),
    pygame.K_m: ("menu",),
}


def shortcut(key: int, targets: Sequence[Target]) -> Target | None:
    """The enabled target that a key stands for, if any."""
    return next((target for target in targets if target.name in SHORTCUTS.get(key, ()) and target.action), None)


def way_on(prompt: Prompt, targets: Sequence[Target]) -> Target | None:
    """The prompt's main button."""
    names = [button.name for button in prompt.buttons if button.primary]
    return next((target for target in targets if target.name in names), None)


def tab_order(prompt: Prompt, targets: Sequence[Target]) -> list[Target]:
    """What the prompt asks for comes first, then its buttons, then everything else."""
    buttons = [button.name for button in prompt.buttons]

    def rank(target: Target) -> int:
        if pick := prompt.picks.get(target.name):
            return 5 if pick.goal else 2 if pick.quiet else 0
        return 1 if target.name in buttons else 3 if target.name == "pass" else 4

    return sorted((target for target in targets if target.action), key=rank)
