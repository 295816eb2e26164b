"""The game on one page, with a key to the icons."""

from game.catalog.text import say
from game.catalog.vocabulary import PHASES
from game.ui import style
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.text import tinted
from game.ui.scenes.dialogs import Overlay

TOPICS = ("aim", "turn", "time", "impact", "handling")
KEY = (
    "worker", "exosuit", "cube", "cores", "motivated", "tired", "dies", "wake", "free_action", "passive", "one_time",
    "range", "warp_return", "paradox", "anomaly", "morale_up", "set_die", "copy",
)  # fmt: skip


class RulesScene(Overlay):
    def draw(self, canvas: Canvas) -> None:
        body = self.page(canvas, say("rules.title"), 1640, 880)
        columns = {
            "game": [_headed(f"rules.{topic}") for topic in TOPICS],
            "era": [_headed(f"tip.phase.{phase}") for phase in PHASES],
            "icons": [f"{style.glyph(name)}  {say(f'rules.key.{name}')}" for name in KEY],
        }
        for (name, texts), column in zip(columns.items(), body.columns(len(columns), 44), strict=True):
            heading, rest = column.cut_top(32, 8)
            canvas.text(say(f"rules.column.{name}").upper(), heading, theme.HEADING, theme.MUTED, bold=True)
            widgets.paragraphs(canvas, rest, texts, 21, 14)


def _headed(key: str) -> str:
    return f"{tinted(say(f'{key}.title'), theme.GLOW)}\n{say(f'{key}.text')}"
