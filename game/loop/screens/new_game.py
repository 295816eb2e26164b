"""Chooses the team."""

from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path, PurePath
from typing import Any

from game.core.errors import BadInput
from game.core.folders import new_save_path
from game.core.schema import plain, read
from game.core.text import has, printable, say
from game.core.yaml_files import bare_name
from game.kit import theme, widgets
from game.kit.canvas import CENTRE, Canvas, Target
from game.kit.dialogs import Dialog
from game.kit.geometry import Box
from game.kit.widgets import Button
from game.loop.catalog.catalog import catalog_for
from game.loop.screens import card_faces, style, tips
from game.loop.screens.host import Host
from game.loop.screens.sheet import Sheet
from game.loop.session.game import LoopGame
from game.loop.session.house_rules import rule_folder
from game.loop.session.setup import CONTROLS, HUMAN, Control
from game.loop.session.wording import Wording

OUT = "out"
ACROSS = 5


@dataclass(kw_only=True)
class Form:
    """The screen as it was left, which the settings keep."""

    team: dict[str, Control] = field(default_factory=lambda: dict.fromkeys(list(catalog_for().agents)[:2], HUMAN))
    house_rules: str = ""  # A file's name.


class NewGameScene(Sheet):
    def __init__(self, host: Host) -> None:
        self._host, self._form, self._page = host, Form(), 0
        with suppress(BadInput):
            self._form = read(Form, host.settings.loop_setup, {"control": CONTROLS})
        self._read_rules()

    def _house_rules(self) -> dict[str, Any]:
        folder, name = rule_folder(), PurePath(self._form.house_rules).name
        return folder.read(folder.path / name) if name else {}

    def _read_rules(self) -> None:
        try:
            self._words = Wording(catalog_for(self._house_rules()), (), style.with_icon)
        except BadInput:  # Start says what is wrong.
            self._words = Wording(catalog_for(), (), style.with_icon)

    def _team(self) -> dict[str, str]:
        return {name: self._form.team[name] for name in self._words.catalog.agents if name in self._form.team}

    def draw(self, canvas: Canvas) -> None:
        foot, body = self.page(canvas, say("loop.new_game.title"), 1640, 880).cut_bottom(60, 16)
        names = list(self._words.catalog.agents)
        shown = [*zip(names, style.looks(self._words.catalog), strict=True)][self._page * ACROSS :]
        for (name, look), cell in zip(shown, body.columns(ACROSS, 14), strict=False):
            self._agent(canvas, cell, name, look)
        start, foot = foot.cut_right(260, 14)
        action = self._start if 2 <= len(self._team()) <= 4 else None
        widgets.button(
            canvas, start, Button("start", say("new_game.start"), action, True, refusal=say("loop.new_game.size")), 30
        )
        if len(names) > ACROSS:
            more, foot = foot.cut_right(140, 14)
            widgets.button(canvas, more, Button("more", say("button.more"), self._turn_page), theme.HEADING)
        rules, note = foot.cut_left(380, 24)
        label = say(
            "loop.new_game.house_rules",
            name=printable(bare_name(Path(self._form.house_rules))) or say("new_game.no_house_rules"),
        )
        pick = partial(self._host.push, "house_rules", rule_folder(), self._form.house_rules, self._set_house_rules)
        widgets.button(canvas, rules, Button("house_rules", label, pick), theme.HEADING, bool(self._form.house_rules))
        if any(not card.name for card in self._words.catalog.cards.values()):
            canvas.text(say("loop.new_game.stand_ins"), note, 20, style.MUTED)

    def _agent(self, canvas: Canvas, box: Box, name: str, look: str) -> None:
        words, control = self._words, self._form.team.get(name, OUT)
        tile, colour = words.catalog.agents[name], style.AGENT_COLOURS[look]
        face, rest = style.panel(canvas, box, style.EDGE if control == OUT else colour).inset(0, 4).cut_top(200, 6)
        canvas.picture(f"loop_agents/portrait.{look}", face, 12)
        if control == OUT:
            canvas.fill(face, theme.faded(style.WELL, 150), radius=12)
        title, rest = rest.cut_top(40)
        canvas.text(words.catalog.agent_name(name), title, 30, colour, bold=True, align=CENTRE, elide=True)
        home, rest = rest.cut_top(30, 4)
        canvas.text(words.era(tile.home), home, 20, style.MUTED, align=CENTRE)
        about, rest = rest.cut_top(54, 4)
        if has(f"loop.agent.{name}.about") and not tile.name:
            canvas.text(say(f"loop.agent.{name}.about"), about, 20, style.MUTED, align=CENTRE)
        choices, rest = rest.cut_bottom(160, 10)
        cards, ability = rest.cut_bottom(60, 8)
        canvas.text(words.ability(name), ability, 21, style.CREAM, align=CENTRE, elide=bool(tile.name))
        for card, cell in zip(list(tile.cards)[:6], cards.spread(min(len(tile.cards), 6), 44, 58), strict=True):
            card_faces.thumb(canvas, cell, words, card)
            canvas.target(Target(f"card.{card}", cell, tip=partial(tips.card, words, card)))
        for choice, cell in zip((*CONTROLS, OUT), choices.rows(3, 6), strict=True):
            spec = Button(f"{name}.{choice}", say(f"loop.new_game.{choice}"), partial(self._set, name, choice))
            widgets.button(canvas, cell, spec, theme.HEADING, choice == control)

    def _turn_page(self) -> None:
        self._page = 1 - self._page

    def _set(self, name: str, control: str) -> None:
        self._form.team = {own: kept for own, kept in {**self._form.team, name: control}.items() if kept != OUT}
        self._host.change("loop_setup", plain(self._form))

    def _set_house_rules(self, name: str) -> None:
        self._form.house_rules, self._page = name, 0
        self._read_rules()
        self._host.change("loop_setup", plain(self._form))

    def _start(self) -> None:
        try:
            agents = [{"agent": name, "control": control} for name, control in self._team().items()]
            game = LoopGame.new({"agents": agents, "house_rules": self._house_rules()})
        except BadInput as error:
            self.stage.push(
                Dialog(say("new_game.house_rules_damaged", cause=printable(str(error))), say("button.close"))
            )
        else:
            self._host.open_table(game, new_save_path())
