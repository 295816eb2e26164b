"""Turns the new-game screen's choices into a setup."""

from collections.abc import Collection, Iterable
from typing import Any

from game.catalog.difficulty import options_of, playable_options
from game.catalog.editions import catalog_for
from game.catalog.modules import MODULES, OPPONENTS, module_refusal
from game.catalog.vocabulary import CHRONOBOT
from game.core.chance import number
from game.core.house_rules import house_rules_folder
from game.core.text import printable, say
from game.rules.solo import AUTOMAS
from game.session.house_rules import read_house_rules
from game.session.profile.settings import LastSetup
from game.session.results.challenges import Challenge
from game.session.setup import CHOOSE, default_name
from game.session.wording import shown_name, told_apart


def _refusal_among(form: LastSetup, name: str, others: Collection[str]) -> str | None:
    return module_refusal(name, others, max(form.players, 2), form.opponent if form.players == 1 else "")


def module_refusal_for(form: LastSetup, name: str) -> str | None:
    """Why a module cannot be played at this table, as a key of the text catalogue."""
    return _refusal_among(form, name, form.modules)


def mix_refusal(form: LastSetup, mix: Collection[str]) -> tuple[str, str] | None:
    """The first module of a mix that cannot be played at this table, and the key of the reason."""
    return next(((name, reason) for name in mix if (reason := _refusal_among(form, name, mix))), None)


def modules_in_play(form: LastSetup) -> list[str]:
    """A module that was ticked stays ticked while it is ruled out, but is not played."""
    return [name for name in MODULES if name in form.modules and not module_refusal_for(form, name)]


def options_in_play(form: LastSetup) -> list[str]:
    """The same goes for the opponents' options."""
    return playable_options(form.difficulty, form.opponent, modules_in_play(form))


def challenge(form: LastSetup) -> Challenge:
    """What a solo game would be played against."""
    level = [form.chronobot] * (form.opponent == CHRONOBOT)
    return Challenge.of(form.opponent, (*level, *options_in_play(form)), modules_in_play(form))


def choose_options(form: LastSetup, options: Iterable[str]) -> None:
    """Set the present opponent's options. The ticks for the other opponents stay."""
    form.difficulty = sorted({*(set(form.difficulty) - options_of(form.opponent).keys()), *options})


def choose_challenge(form: LastSetup, wanted: Challenge) -> None:
    """Set the opponent, its options and the modules."""
    form.opponent, form.chronobot, form.modules = (
        wanted.opponent,
        wanted.level or form.chronobot,
        sorted(wanted.modules),
    )
    choose_options(form, wanted.options)


def name_warning(form: LastSetup, who: int) -> str:
    """What to tell a player whose typed name is another seat's too, or nothing."""
    names = [seat.name.strip() or shown_name(default_name(at)) for at, seat in enumerate(form.seats[: form.players])]
    names += [say(f"name.{OPPONENTS[form.opponent].path}")] * (form.players == 1)
    shown = told_apart(names, [seat.path for seat in form.seats[: form.players]])[who]
    return "" if shown == names[who] else say("new_game.same_name", name=printable(shown))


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
        if not solo or AUTOMAS[form.opponent].allows_leader(catalog, challenge(form).difficulty):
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
    return {**setup, **challenge(form).setup()} if solo else setup
