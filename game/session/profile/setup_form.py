"""Turns the new-game screen's choices into a setup."""

from typing import Any

from game.catalog.editions import catalog_for
from game.catalog.modules import MODULES, module_refusal
from game.core.chance import number
from game.session.house_rules import house_rules_folder, read_house_rules
from game.session.profile.settings import LastSetup
from game.session.setup import CHOOSE, default_name


def modules_in_play(form: LastSetup) -> list[str]:
    """A module that was ticked stays ticked while it is ruled out, but is not played."""
    return [
        name for name in MODULES if name in form.modules and not module_refusal(name, form.modules, form.players == 1)
    ]


def chosen_house_rules(form: LastSetup) -> dict[str, Any]:
    """The content of the house-rule file that the form names, or nothing."""
    return read_house_rules(house_rules_folder() / form.house_rules, form.edition) if form.house_rules else {}


def setup_for(form: LastSetup, seed: int) -> dict[str, Any]:
    """The seats keep their order round the table, starting from the First Player."""
    house_rules = chosen_house_rules(form)
    catalog, solo = catalog_for(form.edition, house_rules), form.players == 1
    seats = []
    for who, choice in enumerate(form.seats[: form.players]):
        seat = {
            "name": choice.name.strip() or default_name(who),
            "path": choice.path,
            "control": choice.control,
        }
        if not solo or catalog.chronobot.levels[form.chronobot].leader:
            seat["leader"] = CHOOSE
        if choice.evacuation:
            seat["evacuation"] = catalog.paths[choice.path].evacuations[: choice.evacuation][-1]
        seats.append(seat)
    first = (form.first_player - 1 if form.first_player else number(seed, "first_player", 0, len(seats))) % len(seats)
    setup = {
        "seed": seed,
        "edition": form.edition,
        "board_side": form.board_side,
        "modules": modules_in_play(form),
        "house_rules": house_rules,
        "seats": seats[first:] + seats[:first],
    }
    return {**setup, "chronobot": form.chronobot} if solo else setup
