"""The Chronossus in the rules reference."""

from collections.abc import Iterator

from game.catalog.vocabulary import RESOURCES
from game.rules.dice import SIDES
from game.rules.opponents.chronossus import cards, components, rules
from game.rules.opponents.chronossus.components import SLOTS
from game.rules.opponents.chronossus.state import board
from game.rules.opponents.shared.components_2020 import FIRST_TOKEN
from game.rules.state import State
from game.session.wording import Wording
from game.ui import style
from game.ui.reference.contents import Entry
from game.ui.reference.extensions import ReferenceExtension
from game.ui.reference.figures import whole_numbers
from game.ui.reference.inserts import headed_table
from game.ui.reference.page import Art, Block, Heading, Page, Paragraph, bullets

COLOUR = style.path_colour("chronossus")
BY_TARGET = {
    "chronobot": "chronossus", "outlook": "chronossus_board", "energy": "die.energy", "energy.pool": "die.energy",
}  # fmt: skip


def _loops(say: Wording) -> list[Block]:
    def name(space: str) -> str:
        return say(f"reference.tile_slot.{space}" if space in SLOTS else f"chronobot.action.{space}")

    rows = [
        [
            str(number),
            say("reference.cell.chance", count=say.catalog.box.ai_die.count(number), sides=SIDES),
            say("list.comma").join(map(name, loop)),
        ]
        for number, loop in enumerate(components.of(say.catalog).loops, FIRST_TOKEN)
    ]
    return headed_table(say, "token chance loop", rows)


def _tiles(say: Wording) -> Iterator[Page]:
    for name, tile in components.of(say.catalog).tiles.items():
        blocks: list[Block] = []
        for key, side in (("a", tile.a), ("b", tile.b)):
            blocks += [Heading(say(f"chronobot.action.{name}_{key}")), *bullets(cards.about_side(say, side))]
        icon = style.icon_sprite(tile.a.action or ("vp" if tile.a.vp else "cores"))
        title, lead = say("reference.action_tile.title", name=name.upper()), say("reference.action_tile.lead")
        see = ("action_tiles", "chronossus_board", "chronossus_options")
        yield Page(f"action_tile.{name}", "action_tiles", title, lead, Art(icon, colour=COLOUR), blocks, see)


def _objectives(say: Wording) -> Iterator[Page]:
    for name, card in components.of(say.catalog).objectives.items():
        yield Page(
            f"objective.{name}",
            "objectives",
            say("tip.objective.title", name=say(f"objective.{name}")),
            say("reference.objective.lead", measure=card.counts),
            Art(style.icon_sprite(card.counts), colour=COLOUR),
            [*bullets(cards.about_levels(say, card)), Paragraph(say("tip.objective.text"))],
            ("objectives", *[f"goal.{name}"] * (name in say.catalog.goals)),
        )


def _page_at(state: State, space: str) -> str:
    name = rules.action_at(state, space)[0]
    return f"action_tile.{name.partition('_')[0]}" if rules.tile_at(state, space) else f"action_2020.{name}"


def _page_for(state: State, target: str) -> str | None:
    match target.split("."):
        case ["slot", space] | ["space", _, space]:
            return _page_at(state, space)
        case ["token", number]:
            return _page_at(state, board(state).tokens[int(number) - FIRST_TOKEN])
        case ["set", first]:
            return "action_2020.mine" if first in RESOURCES else "action_2020.recruit"
    return BY_TARGET.get(target)


EXTENSION = ReferenceExtension(
    contents={
        "chronossus": Entry("opponents", "leaders/chronossus", "actions_2020 ladder", before="actions_2020"),
        "chronossus_board": Entry(
            "chronossus", "icons/chronossus", "action_tiles actions_2020 die.ai", before="computer"
        ),
        "die.energy": Entry("chronossus", "icons/cores", "chronossus_options", before="computer"),
        "action_tiles": Entry("chronossus", "icons/autoleap", "chronossus_board", before="computer"),
        "objectives": Entry("chronossus", "icons/end_game", "goals scoring", before="computer"),
        "chronossus_options": Entry("chronossus", "icons/settings", "ladder", before="computer"),
    },
    components=lambda say: (*_tiles(say), *_objectives(say)),
    figures=lambda say: whole_numbers(components.of(say.catalog), "chronossus_"),
    inserts={"chronossus_loops": _loops},
    page_for=_page_for,
)
