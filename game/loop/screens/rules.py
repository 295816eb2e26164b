"""The reference: the rules in our own words, and every mission, agent and card of a catalog."""

import math
from functools import partial

import pygame

from game.core.text import say
from game.kit import theme, widgets
from game.kit.canvas import Canvas, Target
from game.kit.geometry import Box
from game.kit.widgets import Button
from game.loop.catalog.catalog import Catalog
from game.loop.catalog.components import ERAS
from game.loop.screens import card_faces, style, tips
from game.loop.screens.host import Host
from game.loop.screens.sheet import Sheet
from game.loop.session.wording import Wording

# Each chapter's entries under `loop.rules`, with their icons.
CHAPTERS = {
    "game": {
        "goal": "archive",
        "defeat": "vortex",
        "ring": "dawn",
        "missions": "mission",
        "clones": "clone",
        "decks": "card",
        "danger": "danger",
        "stand_ins": "ability",
    },
    "turn": {
        "foo": "foo",
        "vortex": "vortex",
        "move": "move",
        "play": "card",
        "loop": "loop",
        "acquire": "agent",
        "archive": "archive",
        "end": "battery",
    },
    "words": {
        "order": "card",
        "cubes": "energy",
        "push": "clone",
        "carry": "move",
        "who": "agent",
        "offer": "star",
        "use": "ability",
        "its_era": "dawn",
    },
}
TABS = (*CHAPTERS, "missions", "agents", "artifacts")
# The tab that explains a target, by how its name begins.
EXPLAINED = {
    "missions": ("mission.", "tile."), "agents": ("agent.", "seat.", "ability"),
    "words": ("card.", "offer.", "held."), "turn": ("foo", "machine", "due", "loop.", "free_move", "end"),
}  # fmt: skip
AGENTS_ON_A_PAGE, CARDS_ACROSS, CARD_ROWS = 3, 7, 3


class RulesScene(Sheet):
    def __init__(self, host: Host, catalog: Catalog, about: str = "") -> None:
        """It opens at the tab for the target named `about`."""
        self._catalog, self._words, self._page = catalog, Wording(catalog, (), style.with_icon), 0
        self.tab = next((tab for tab, starts in EXPLAINED.items() if about.startswith(starts)), TABS[0])

    def _pages(self) -> int:
        box = self._catalog.box
        sizes = {
            "agents": len(box.agents) / AGENTS_ON_A_PAGE,
            "artifacts": len(box.artifacts) / (CARDS_ACROSS * CARD_ROWS),
        }
        return math.ceil(sizes.get(self.tab, 1))

    def _open(self, tab: str) -> None:
        self.tab, self._page = tab, 0

    def draw(self, canvas: Canvas) -> None:
        head, body = self.page(canvas, say("loop.rules.title"), 1660, 900).cut_top(52, 18)
        more, tabs = head.cut_right(220, 20)
        specs = [Button(f"tab.{tab}", say(f"loop.rules.tab.{tab}"), partial(self._open, tab)) for tab in TABS]
        widgets.segments(canvas, tabs, specs, TABS.index(self.tab), 24)
        if self._pages() > 1:
            label = say("loop.rules.more", page=self._page + 1, pages=self._pages())
            widgets.button(canvas, more, Button("more", label, partial(self.scroll, None, -1)), 22)
        if self.tab in CHAPTERS:
            for (name, icon), cell in zip(CHAPTERS[self.tab].items(), body.grid(2, 4, 12), strict=True):
                self._entry(
                    canvas,
                    cell,
                    icon,
                    say(f"loop.rules.{self.tab}.{name}.title"),
                    say(f"loop.rules.{self.tab}.{name}.text"),
                )
        else:
            {"missions": self._missions, "agents": self._agents, "artifacts": self._artifacts}[self.tab](canvas, body)

    def _entry(self, canvas: Canvas, box: Box, icon: str, title: str, text: str) -> None:
        canvas.fill(box, style.WELL, radius=12)
        picture, rest = box.inset(16, 8).cut_left(76, 16)
        canvas.sprite(style.sprite(icon), picture)
        head, words = rest.cut_top(38)
        canvas.text(title, head, 27, theme.GOLD, bold=True)
        canvas.text(text, words, 22, style.CREAM, down=0)

    def _missions(self, canvas: Canvas, box: Box) -> None:
        for (name, mission), cell in zip(self._catalog.missions.items(), box.grid(2, 5, 12), strict=True):
            text = say("loop.rules.mission", text=say(f"loop.mission.{name}.text"), count=mission.target)
            icon = {"surround": "agent", "calm": "mission"}.get(mission.deed, mission.deed)
            self._entry(canvas, cell, icon, say(f"loop.mission.{name}.name"), text)

    def _card(self, canvas: Canvas, box: Box, card: str) -> None:
        card_faces.draw(canvas, box, self._words, card)
        canvas.target(Target(f"card.{card}", box, tip=partial(tips.card, self._words, card)))

    def _agents(self, canvas: Canvas, box: Box) -> None:
        names = list(self._catalog.agents)
        shown = [*zip(names, style.looks(self._catalog), strict=True)][self._page * AGENTS_ON_A_PAGE :]
        for (name, look), row in zip(shown, box.rows(AGENTS_ON_A_PAGE, 14), strict=False):
            tile, (about, cards) = self._catalog.agents[name], row.cut_left(400, 16)
            head, ability = style.panel(canvas, about, style.AGENT_COLOURS[look]).cut_top(100, 6)
            face, title = head.cut_left(100, 14)
            canvas.picture(f"loop_agents/portrait.{look}", face, 12)
            title, home = title.rows(2)
            canvas.text(self._catalog.agent_name(name), title, 30, style.AGENT_COLOURS[look], bold=True, elide=True)
            canvas.text(self._words.era(tile.home), home, 22, style.MUTED)
            canvas.text(self._words.ability(name), ability, 22, style.CREAM, elide=bool(tile.name))
            for card, cell in zip(tile.cards, cards.columns(max(len(tile.cards), 6), 8), strict=False):
                self._card(canvas, cell.middle(cell.w, card_faces.HEIGHT), card)

    def _artifacts(self, canvas: Canvas, box: Box) -> None:
        cards = self._catalog.box.artifacts
        shown = sorted(cards, key=lambda card: ERAS.index(cards[card].origin))[self._page * CARDS_ACROSS * CARD_ROWS :]
        for card, cell in zip(shown, box.grid(CARDS_ACROSS, CARD_ROWS, 12), strict=False):
            self._card(canvas, cell.middle(cell.w, card_faces.HEIGHT), card)

    def scroll(self, target: Target | None, steps: int) -> None:
        self._page = (self._page - steps) % self._pages()
        self.stage.redraw()

    def key(self, key: int, modifiers: int) -> None:
        self.scroll(None, {pygame.K_PAGEUP: 1, pygame.K_PAGEDOWN: -1}.get(key, 0))
