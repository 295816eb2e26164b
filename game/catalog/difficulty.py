"""The solo opponents' difficulty options: which there are, and which go together."""

from collections.abc import Collection
from typing import NamedTuple

from game.catalog.modules import MODULES, OPPONENTS, Option


class OptionRefusal(NamedTuple):
    """The key of the sentence that says why, and the option or module that is in the way."""

    key: str
    option: str = ""
    module: str = ""


def options_of(opponent: str) -> dict[str, tuple[Option, str]]:
    """An opponent's options by name, each with the module that adds it, or ''."""
    options = {option.name: (option, "") for option in OPPONENTS[opponent].options}
    for module in MODULES.values():
        options |= {option.name: (option, module.name) for option in module.opponents.get(opponent, ())}
    return options


def every_option() -> tuple[str, ...]:
    """The name of each option that any opponent has."""
    return tuple(dict.fromkeys(name for opponent in OPPONENTS for name in options_of(opponent)))


def option_refusal(name: str, others: Collection[str], opponent: str, modules: Collection[str]) -> OptionRefusal | None:
    """Why an option cannot be played with these others, or None."""
    options = options_of(opponent) if opponent else {}
    if name not in options:
        return OptionRefusal("bad.option.other_opponent" if opponent else "bad.option.not_solo")
    option, needed = options[name]
    if needed and needed not in modules:
        return OptionRefusal("bad.option.needs_module", module=needed)
    for module in modules:
        if reason := MODULES[module].rules_out.get(name):
            return OptionRefusal(reason, module=module)
    for other in others:
        if other in option.excludes or (other in options and name in options[other][0].excludes):
            return OptionRefusal("bad.option.conflict", option=other)
    return None


def playable_options(wanted: Collection[str], opponent: str, modules: Collection[str]) -> list[str]:
    """Those of the wanted options that can be played, in the opponent's order. Of two that conflict, the first."""
    chosen: list[str] = []
    for name in options_of(opponent):
        if name in wanted and not option_refusal(name, chosen, opponent, modules):
            chosen.append(name)
    return chosen
