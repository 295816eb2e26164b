"""The 2017 Chronobot in the rules reference."""

from collections.abc import Iterator

from game.catalog.vocabulary import ROWS
from game.core.text import separated
from game.rules.opponents.chronobot import components
from game.rules.opponents.chronobot.state import board
from game.rules.state import State
from game.session.wording import Wording
from game.ui import style
from game.ui.reference import boards
from game.ui.reference.articles import written_blocks
from game.ui.reference.contents import Entry
from game.ui.reference.extensions import ReferenceExtension
from game.ui.reference.figures import whole_numbers
from game.ui.reference.inserts import headed_table
from game.ui.reference.page import Art, Block, Heading, Page


def bot_levels(say: Wording) -> list[Block]:
    """A table of the Chronobot's levels."""
    rows = [
        [
            say(f"new_game.level.{name}"),
            say.goods(level.failure),
            say("reference.cell.works" if level.leader else "reference.cell.idle"),
        ]
        for name, level in components.of(say.catalog).levels.items()
    ]
    return headed_table(say, "level failure leader", rows)


def bot_tracks(say: Wording) -> list[Block]:
    """The Chronobot's Morale and Time Travel tracks."""
    bot = components.of(say.catalog)
    return [
        Heading(say("reference.board.morale")),
        boards.track(say, 1, vp=boards.badges(bot.morale_vp), price=boards.drops(bot.supply_water)),
        Heading(say("reference.board.time_travel")),
        boards.track(say, 0, vp=boards.badges(bot.time_travel_vp)),
    ]


def bot_board(say: Wording) -> list[Block]:
    """A table of the Chronobot's action spaces, and where each token starts and goes."""
    bot = components.of(say.catalog)
    numbers = {name: number for number, name in enumerate(bot.spaces, 1)}

    def space(name: str) -> str:
        return f"{numbers[name]}. {say(f'chronobot.action.{bot.spaces[name].action}')}"

    def tokens(name: str) -> str:
        return say("list.comma").join(str(number) for number, start in enumerate(bot.tokens, 1) if start == name)

    return headed_table(
        say, "space onward tokens", [[space(n), space(own.next), tokens(n)] for n, own in bot.spaces.items()]
    )


def _figures(say: Wording) -> dict[str, object]:
    bot = components.of(say.catalog)
    return {
        **whole_numbers(bot, "bot_"),
        "bot_water": say.goods(bot.water),
        "bot_early_superproject": say.goods(bot.early_superproject),
        "bot_worker_priority": separated(map(say.name, bot.worker_priority), "list.comma"),
        "bot_resource_priority": separated(map(say.name, bot.resource_priority), "list.comma"),
    }


def _actions(say: Wording) -> Iterator[Page]:
    for action in components.ACTIONS:
        yield Page(
            f"bot.{action}",
            "bot_actions",
            say("reference.bot_action", bot_action=action),
            say("reference.bot.lead"),
            Art(style.icon_sprite(action), colour=style.path_colour("chronobot")),
            written_blocks(say, "bot.building" if action in ROWS else f"bot.{action}", _figures(say)),
            ("bot_actions", "bot_levels"),
        )


def _page_for(state: State, target: str) -> str | None:
    rules = components.of(state.catalog)
    match target.split("."):
        case ["slot", action]:
            return f"bot.{action}"
        case ["token", number]:
            return f"bot.{rules.spaces[board(state).tokens[int(number) - 1]].action}"
        case ["space", name]:
            return f"bot.{rules.spaces[name].action}"
        case ["set", first]:
            return "bot.mine" if first in rules.resource_priority else "bot.recruit"
    return {"outlook": "bot_actions", "owed": "bot_levels"}.get(target)


EXTENSION = ReferenceExtension(
    contents={
        "die.chronobot": Entry("dice", "icons/chronobot", "bot_actions", before="die.ai"),
        "chronobot": Entry("opponents", "leaders/chronobot", "bot_actions bot_levels", before="computer"),
        "bot_actions": Entry("chronobot", "exosuits/chronobot", "bot_levels die.chronobot", before="computer"),
        "bot_levels": Entry("chronobot", "icons/chronobot", "bot_actions", before="computer"),
    },
    components=_actions,
    figures=_figures,
    inserts={insert.__name__: insert for insert in (bot_levels, bot_tracks, bot_board)},
    page_for=_page_for,
)
