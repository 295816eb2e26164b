"""Installs a module: its declarations, its text and its rules."""

from game.catalog.modules import Module, register
from game.core.text import add_text_file
from game.rules.payment import add_worker_type


def install(module: Module) -> None:
    """Make a module available to every game. Call it before the first game is set up."""
    register(module)
    add_text_file(module.folder / "text.yaml")
    for worker in module.workers:
        add_worker_type(worker)
    module.part("rules")  # Importing it registers its steps, effects and hooks.
    module.part("solo")  # The same, for its rules against the opponents.
