"""For the random games: the buildings that it adds to the box."""

from collections.abc import Iterator

from game.rules.commands import Command


def buildings() -> Iterator[str]:
    """Typed out again, so that the count does not lean on the data that it checks."""
    return (f"building.{row}19" for row in "1234")


def is_optional(command: Command) -> bool:
    """Whether a player who ignores the module would never give this command."""
    return command.verb == "construct" and command.args[0] in buildings()
