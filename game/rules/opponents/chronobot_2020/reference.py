"""The 2020 Chronobot in the rules reference, with the actions that it shares with the Chronossus."""

from collections.abc import Iterator

from game.catalog.vocabulary import RESOURCES, ROWS
from game.core.text import separated
from game.rules import solo
from game.rules.opponents.chronobot_2020 import components
from game.rules.opponents.shared.components_2020 import ACTIONS, FIRST_TOKEN
from game.rules.state import State
from game.session.wording import Wording
from game.ui import style
from game.ui.reference.articles import written_blocks
from game.ui.reference.contents import Entry
from game.ui.reference.extensions import ReferenceExtension
from game.ui.reference.figures import whole_numbers
from game.ui.reference.inserts import headed_table
from game.ui.reference.page import Art, Block, Page


def _figures(say: Wording) -> dict[str, object]:
    bot = components.of(say.catalog)
    return {
        **whole_numbers(bot, "bot2020_"),
        "bot2020_worker_priority": separated(map(say.name, bot.worker_priority), "list.comma"),
        "bot2020_resource_priority": separated(map(say.name, bot.resource_priority), "list.comma"),
    }


def _board(say: Wording) -> list[Block]:
    rules, rows = components.of(say.catalog), []
    for loop in rules.loops:
        for space, onward in zip(loop, (*loop[1:], loop[0]), strict=True):
            tokens = (str(number) for number, start in enumerate(rules.tokens, FIRST_TOKEN) if start == space)
            names = [say(f"chronobot.action.{name}") for name in (space, onward)]
            rows.append([*names, say("list.comma").join(tokens)])
    return headed_table(say, "space onward tokens", rows)


def _actions(say: Wording) -> Iterator[Page]:
    for action in ACTIONS:
        yield Page(
            f"action_2020.{action}",
            "actions_2020",
            say("reference.action_2020.title", bot_action=action),
            say("reference.action_2020.lead"),
            Art(style.icon_sprite(action), colour=style.path_colour("chronossus")),
            written_blocks(say, f"action_2020.{'building' if action in ROWS else action}", _figures(say)),
            ("actions_2020", "chronobot_2020", "chronossus"),
        )


def _page_for(state: State, target: str) -> str | None:
    match target.split("."):
        case ["slot" | "space", action]:
            return f"action_2020.{action}"
        case ["token", number]:
            return f"action_2020.{solo.automa(state).tokens(state)[int(number) - FIRST_TOKEN].action}"
        case ["warp", _, _, "blank"]:
            return "actions_2020"
        case ["set", first]:
            return "action_2020.mine" if first in RESOURCES else "action_2020.recruit"
    return "chronobot_2020" if target in ("outlook", "owed", "chronobot") else None


EXTENSION = ReferenceExtension(
    contents={
        "chronobot_2020": Entry("opponents", "leaders/chronobot", "actions_2020 die.ai", before="computer"),
        "actions_2020": Entry("opponents", "exosuits/chronossus", "chronobot_2020 chronossus", before="computer"),
    },
    components=_actions,
    figures=_figures,
    inserts={"bot2020_board": _board},
    page_for=_page_for,
)
