"""The game in three pages: how it goes, the actions, and a key to the icons."""

from functools import partial

from game.catalog.catalog import Catalog
from game.catalog.text import say
from game.catalog.vocabulary import PHASES, RESOURCES, WORKERS
from game.rules.state import State
from game.session.wording import Wording
from game.ui import style
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas, Target
from game.ui.kit.stage import Stage
from game.ui.kit.text import tinted
from game.ui.kit.widgets import Button
from game.ui.scenes.dialogs import Overlay
from game.ui.table import help

PAGES = ("game", "actions", "icons")
ACTIONS = (
    ("construct", "recruit", "research", "council"),
    ("mine", "purify", "trade"),
    ("evacuate", "supply", "force", "anomaly"),
)
KEY = (
    ("exosuit", "cube", "breakthrough", "warp", "paradox", "anomaly", "morale_up", "time_travel",
     "first_player", "check", "cross"),
    ("worker", "motivated", "tired", "dies", "wake", "free_action", "passive", "one_time", "range",
     "warp_return", "set_die", "copy"),
)  # fmt: skip


class RulesScene(Overlay):
    def __init__(self, catalog: Catalog) -> None:
        self._say, self._page = Wording(catalog, (), style.with_icon), PAGES[0]

    def draw(self, canvas: Canvas) -> None:
        tabs, body = self.page(canvas, say("rules.title"), 1640, 900).cut_top(48, 20)
        specs = [
            Button(f"page.{page}", say(f"rules.page.{page}"), partial(setattr, self, "_page", page)) for page in PAGES
        ]
        widgets.segments(canvas, tabs.cut_left(780)[0], specs, PAGES.index(self._page), theme.HEADING)
        for texts, column in zip(self._columns(), body.columns(3, 44), strict=True):
            widgets.paragraphs(canvas, column, texts, 23, 18)

    def _columns(self) -> list[list[str]]:
        if self._page == "game":
            topics = (("aim", "turn", "build", "time"), ("impact", "solo", "handling"))
            return [
                *([_topic(f"rules.{name}") for name in names] for names in topics),
                [_topic(f"tip.phase.{name}") for name in PHASES],
            ]
        if self._page == "actions":
            return [[self._action(name) for name in names] for names in ACTIONS]
        pieces = [_headed(f"{style.glyph(name)} {say(f'name.{name}')}", say(f"tip.worker.{name}")) for name in WORKERS]
        pieces += [f"{style.glyph(name)}  {say(f'name.{name}')}" for name in ("water", "cores", *RESOURCES, "vp")]
        return [pieces, *([f"{style.glyph(name)}  {say(f'rules.key.{name}')}" for name in names] for names in KEY)]

    def _action(self, name: str) -> str:
        lines = help.ability(self._say, self._say.catalog.actions[name])
        return _headed(
            f"{style.glyph(name)} {self._say.name(name)}",
            " ".join(f"{line}\n" if "\n" in line else line for line in lines),
        )


def _headed(title: str, text: str) -> str:
    return f"{tinted(title, theme.GLOW)}\n{text}"


def _topic(key: str) -> str:
    return _headed(say(f"{key}.title"), say(f"{key}.text"))


def explain(stage: Stage, state: State, target: Target) -> bool:
    """Open the rules, if the target is something that they tell of."""
    if target.tip:
        stage.push(RulesScene(state.catalog))
    return bool(target.tip)
