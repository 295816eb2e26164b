"""Doomsday in the rules reference."""

from collections.abc import Iterator
from dataclasses import replace

from game.rules.modules.doomsday import components
from game.rules.modules.doomsday.cards import experiment_tip
from game.rules.modules.doomsday.state import board
from game.rules.state import State
from game.session.wording import Wording
from game.ui import style
from game.ui.reference import boards
from game.ui.reference.contents import Entry
from game.ui.reference.extensions import ReferenceExtension
from game.ui.reference.notes import fine_points, printing, vocabulary
from game.ui.reference.page import Art, Block, Heading, Page, Paragraph, bullets


def _experiments(say: Wording) -> Iterator[Page]:
    for name, card in components.of(say.catalog).experiments.items():
        tip = experiment_tip(say, name)
        lead, *lines = tip.lines
        yield Page(
            f"experiment.{name}",
            "experiments",
            tip.title,
            lead,
            Art(tip.picture, caption=tip.icons, vp=card.vp),
            [
                *printing(say, "experiments", name),
                *bullets(lines),
                Paragraph(say("reference.experiment.how")),
                *fine_points(say, vocabulary(card), card.needs),
            ],
            ("action.experiment", "doomsday_track"),
        )


def _track(say: Wording, marker: str) -> list[Block]:
    track, mark = components.tracks(say.catalog)[marker], style.glyph("later" if marker == "save_earth" else "sooner")
    steps = boards.track(say, 1, symbols=[f"{count}{mark}" if count else "" for count in track.symbols])
    rewards = [[say.name(path), *(style.points(vp) if vp else "" for vp in vps)] for path, vps in track.vp.items()]
    return [Heading(f"{style.glyph(marker)} {say.name(marker)}"), replace(steps, rows=[*steps.rows, *rewards])]


def _trajectory_face(face: int | str) -> str:
    return {1: "later", -1: "sooner", 0: ""}.get(int(face), f"{face:+}")


def _page_for(state: State, target: str) -> str | None:
    kind, _, era = target.partition(".")
    if kind == "experiments" and era != "next":
        card = board(state).experiments[int(era) - 1] if era and state.face_up(int(era)) else ""
        return f"experiment.{card}" if card else "experiments"
    return "doomsday_track" if kind in ("doomsday", *components.MARKERS) else None


EXTENSION = ReferenceExtension(
    contents={
        "action.experiment": Entry("actions", "icons/experiment", "experiments doomsday_track", before="action.supply"),
        "die.trajectory": Entry("dice", "icons/later", "module.doomsday", before="die.cube"),
        "module.doomsday": Entry("modules", "pieces/asteroid", "action.experiment die.trajectory"),
        "doomsday_track": Entry("module.doomsday", "icons/save_earth", "action.experiment die.trajectory"),
        "experiments": Entry("module.doomsday", "experiments/back", "action.experiment module.planned_experiments"),
        "doomsday_solo": Entry("module.doomsday", "leaders/chronossus", "chronossus doomsday_track"),
    },
    links={"chronossus": "doomsday_solo"},
    components=_experiments,
    figures=lambda say: {"doomsday_impact_after": components.of(say.catalog).doomsday.impact_after},
    inserts={"doomsday_track": _track},
    die_faces={"trajectory": _trajectory_face},
    page_for=_page_for,
)
