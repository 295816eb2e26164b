"""The Variable Anomalies in the rules reference."""

from collections.abc import Iterator

from game.rules.modules.variable_anomalies import components
from game.rules.modules.variable_anomalies.cards import rift_effect, rift_icons
from game.rules.modules.variable_anomalies.state import REMOVER
from game.rules.state import State
from game.session.wording import Wording
from game.ui import style
from game.ui.reference.contents import Entry
from game.ui.reference.extensions import BY_TITLE, ReferenceExtension
from game.ui.reference.notes import fine_points, printing, vocabulary
from game.ui.reference.page import Art, Page, bullets


def _rifts(say: Wording) -> Iterator[Page]:
    for name, tile in components.rifts(say.catalog).items():
        lines = [*rift_effect(say, tile), say(f"tip.rift.{tile.warp_back}")]
        yield Page(
            f"rift.{name}",
            "module.variable_anomalies",
            say.name(f"rift.{name}"),
            say("reference.rift.lead", vp=style.signed(tile.vp)),
            Art(f"rifts/{name}", caption=rift_icons(tile), vp=tile.vp),
            [*printing(say, "rifts", name), *bullets(lines), *fine_points(say, vocabulary(tile))],
            ("module.variable_anomalies", "action.remover"),
        )


def _page_for(state: State, target: str) -> str | None:
    kind, _, name = target.partition(".")
    if kind in ("rifts", "anomaly") and name in components.rifts(state.catalog):
        return f"rift.{name}"
    if kind == "anomaly":  # Its spot does not say whose board it is on, but its tip says which tile it is.
        return BY_TITLE
    return {REMOVER: "action.remover", "cover": "phase.power_up", "upkeep": "morale", "tire": name}.get(kind)


EXTENSION = ReferenceExtension(
    contents={
        "action.remover": Entry(
            "actions", "icons/remover", "module.variable_anomalies anomalies", before="action.supply"
        ),
        "module.variable_anomalies": Entry("modules", "rifts/x10", "action.remover anomalies"),
    },
    components=_rifts,
    page_for=_page_for,
)
