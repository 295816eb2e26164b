"""Turns the new-game screen's choices into a setup."""

from typing import Any

from game.catalog.catalog import standard_catalog
from game.catalog.text import say
from game.rules.chance import number
from game.session.settings import LastSetup
from game.session.setup import CHOOSE


def setup_for(form: LastSetup, seed: int) -> dict[str, Any]:
    """The seats keep their order round the table, starting from the First Player."""
    catalog, solo = standard_catalog(), form.players == 1
    seats = []
    for who, choice in enumerate(form.seats[: form.players]):
        seat = {
            "name": choice.name.strip() or say("name.player", number=who + 1),
            "path": choice.path,
            "control": choice.control,
        }
        if not solo or catalog.chronobot.levels[form.chronobot].leader:
            seat["leader"] = CHOOSE
        if choice.evacuation:
            seat["evacuation"] = catalog.paths[choice.path].evacuations[choice.evacuation - 1]
        seats.append(seat)
    first = (form.first_player - 1 if form.first_player else number(seed, "first_player", 0, len(seats))) % len(seats)
    setup = {"seed": seed, "board_side": form.board_side, "seats": seats[first:] + seats[:first]}
    return {**setup, "chronobot": form.chronobot} if solo else setup
