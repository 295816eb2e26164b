"""Choosing who plays, and how."""

import secrets
from functools import cached_property, partial
from pathlib import Path

from game.catalog.catalog import Catalog
from game.catalog.editions import catalog_for
from game.catalog.selection import for_modules
from game.catalog.vocabulary import EDITIONS
from game.core.errors import BadInput
from game.core.folders import new_save_path
from game.core.text import joined, printable, say
from game.core.yaml_files import bare_name
from game.kit import fields, theme, widgets
from game.kit.canvas import CENTRE, RIGHT, Canvas, Target
from game.kit.dialogs import Dialog
from game.kit.geometry import Box
from game.kit.scene import Scene
from game.kit.text_field import TextField
from game.kit.widgets import Button
from game.session.game import Game
from game.session.house_rules import rule_folder
from game.session.profile.settings import LONGEST_NAME, SEED_DIGITS, SeatChoice
from game.session.profile.setup_form import (
    challenge,
    choose_challenge,
    chosen_house_rules,
    modules_in_play,
    name_warning,
    setup_for,
)
from game.session.results.challenges import Challenge, Progress, ladder_progress
from game.session.results.records import Records
from game.session.setup import CONTROLS, SEEDS
from game.session.wording import Wording
from game.ui import descriptions, style
from game.ui.forms import ladder, opponent
from game.ui.forms.controls import Choices, card, labelled, segments
from game.ui.reference.lookup import page_for_choice
from game.ui.shell import Shell

CARD_WIDTH = 400


class NewGameScene(Scene):
    def __init__(self, shell: Shell) -> None:
        self._shell, self._form = shell, shell.settings.last_setup
        self._rules_changed()
        self.fields = {
            f"name.{who}": TextField(seat.name, LONGEST_NAME, partial(setattr, seat, "name"))
            for who, seat in enumerate(self._form.seats)
        }
        seed = "" if self._form.seed is None else str(self._form.seed)
        self.fields["seed"] = TextField(seed, SEED_DIGITS, self._set_seed, only=_digits)

    def draw(self, canvas: Canvas) -> None:
        form = self._form
        canvas.picture("scenery/title", canvas.box)
        canvas.shade(canvas.box, 170)
        head, rest = canvas.box.middle(1660, 1030).cut_top(64, 16)
        canvas.text(say("menu.new_game"), head.cut_left(500)[0], 52, theme.GOLD, bold=True)
        counts = {n: (say("new_game.players", count=n), say("new_game.players_hint", count=n)) for n in range(1, 5)}
        segments(canvas, head.cut_right(820)[0].inset(0, 4), "players", counts, form.players, self._set_players, 24)
        cards, rest = rest.cut_top(540, 18)
        if form.players == 1:
            self._solo(canvas, cards)
        else:
            for who, cell in enumerate(cards.spread(form.players, CARD_WIDTH, cards.h, 20)):
                self._seat(canvas, cell, who)
        options, foot = rest.cut_top(310, 16)
        canvas.panel(options, theme.faded(theme.PANEL, 235), radius=14)
        table, edition, modules = options.inset(20, 10).rows(3, 6)
        self._options(canvas, table)
        self._edition(canvas, edition)
        self._modules(canvas, modules)
        if form.players > 2:
            self._rivals(canvas, foot.middle(980, 54).moved(-100, 0))
        widgets.button(canvas, foot.cut_left(220)[0], Button("back", say("button.back"), self.cancel), 26)
        widgets.button(canvas, foot.cut_right(400)[0], Button("start", say("new_game.start"), self._start, True), 32)

    def _chosen_catalog(self) -> Catalog:
        """So that the hints show the values that will be played."""
        try:
            return catalog_for(self._form.edition, chosen_house_rules(self._form))
        except BadInput:  # Start says what is wrong.
            return catalog_for(self._form.edition)

    def _rules_changed(self) -> None:
        """A seat whose Path has gone with its module gets a free one."""
        self._catalog: Catalog = for_modules(self._chosen_catalog(), tuple(modules_in_play(self._form)))
        for seat in self._form.seats:
            if seat.path not in self._catalog.paths:
                taken = {other.path for other in self._form.seats}
                seat.path = next(path for path in self._catalog.paths if path not in taken)

    def _set_house_rules(self, name: str) -> None:
        self._form.house_rules = name
        self._rules_changed()

    def _set_edition(self, edition: str) -> None:
        self._form.edition = edition
        self._rules_changed()

    def _seat(self, canvas: Canvas, box: Box, who: int) -> None:
        seat, wording = self._form.seats[who], Wording(self._catalog, ())
        about, body = card(canvas, box, seat.path).cut_bottom(46, 2)
        player, path, evacuation, control = body.rows(4, 4)
        placeholder = say("name.player", number=who + 1)
        self._field(canvas, labelled(canvas, player, "name"), f"name.{who}", placeholder, say("new_game.name_hint"))
        paths = {name: (style.glyph(name), say(f"new_game.path_hint.{name}")) for name in self._catalog.paths}
        segments(
            canvas, labelled(canvas, path, "path"), f"path.{who}", paths, seat.path, partial(self._set_path, seat), 30
        )
        sides = {0: (say("new_game.random"), say("new_game.evacuation_hint"))}
        for side, name in enumerate(self._catalog.paths[seat.path].evacuations, 1):
            sides[side] = say(f"name.evacuation.{name}"), " ".join(descriptions.evacuation_card(wording, name))
        choose = partial(setattr, seat, "evacuation")
        segments(
            canvas, labelled(canvas, evacuation, "evacuation"), f"evacuation.{who}", sides, seat.evacuation, choose, 17
        )
        controls, choose = _controls("control_short"), partial(setattr, seat, "control")
        segments(canvas, labelled(canvas, control, "control"), f"control.{who}", controls, seat.control, choose, 17)
        warning = fields.font_warning(canvas, seat.name) or name_warning(self._form, who)
        colour = theme.GOLD if warning else theme.MUTED
        canvas.text(warning or controls[seat.control][1], about, 18, colour, align=CENTRE, elide=bool(warning))

    def _field(self, canvas: Canvas, box: Box, name: str, placeholder: str, hint: str) -> None:
        fields.draw(canvas, box, name, self.fields[name], self.typing_in == name, placeholder, hint)

    def _rivals(self, canvas: Canvas, box: Box) -> None:
        """Sets every seat but the first at once."""
        rivals = self._form.seats[1 : self._form.players]
        shared = {seat.control for seat in rivals}

        def choose(control: str) -> None:
            for seat in rivals:
                seat.control = control

        label, row = box.cut_left(170, 12)
        widgets.caption(canvas, label, say("new_game.label.rivals"), RIGHT)
        segments(canvas, row, "rivals", _controls("control"), shared.pop() if len(shared) == 1 else None, choose, 19)

    def _solo(self, canvas: Canvas, box: Box) -> None:
        """The ladder, the opponent that it or the player has chosen, and the player's own seat."""
        seat, rest = box.cut_right(CARD_WIDTH, 20)
        rival, rungs = rest.cut_right(CARD_WIDTH, 20)
        ladder.draw(canvas, rungs, self._progress, challenge(self._form), self._set_challenge)
        options = partial(self._shell.push, "difficulty", self._form)
        opponent.draw(canvas, rival, self._form, self._catalog, self._set_opponent, options)
        self._seat(canvas, seat, 0)

    @cached_property
    def _progress(self) -> dict[str, Progress]:
        return ladder_progress(Records(tidy=False).results)

    def _set_challenge(self, wanted: Challenge) -> None:
        choose_challenge(self._form, wanted)
        self._rules_changed()

    def _set_opponent(self, name: str) -> None:
        self._form.opponent = name
        self._rules_changed()

    def _options(self, canvas: Canvas, box: Box) -> None:
        form = self._form
        side, rest = box.cut_left(440, 30)
        seed, first = rest.cut_right(280, 30)
        sides = {name: (say(f"new_game.side.{name}"), say(f"new_game.side_hint.{name}")) for name in "AB"}
        segments(
            canvas,
            labelled(canvas, side, "side"),
            "side",
            sides,
            form.board_side,
            partial(setattr, form, "board_side"),
        )
        first = labelled(canvas, first, "first")
        if form.players == 1:
            canvas.text(say("new_game.solo_first"), first, theme.HEADING, theme.MUTED)
        else:
            seats = {0: (say("new_game.random"), say("new_game.first_hint"))}
            for who, seat in enumerate(form.seats[: form.players], 1):
                seats[who] = f"{style.glyph(seat.path)} {say(f'name.{seat.path}')}", say("new_game.first_hint")
            segments(canvas, first, "first", seats, form.first_player, partial(setattr, form, "first_player"))
        self._field(canvas, labelled(canvas, seed, "seed"), "seed", say("new_game.random"), say("new_game.seed_hint"))

    def _edition(self, canvas: Canvas, box: Box) -> None:
        form = self._form
        edition, house = box.cut_left(440, 30)
        names = {name: (say(f"new_game.edition.{name}"), say(f"new_game.edition_hint.{name}")) for name in EDITIONS}
        segments(
            canvas,
            labelled(canvas, edition, "edition"),
            "edition",
            names,
            form.edition,
            self._set_edition,
        )
        label = printable(bare_name(Path(form.house_rules))) or say("new_game.no_house_rules")
        hint = say("new_game.house_rules_hint")
        choose = partial(
            self._shell.push, "house_rules", rule_folder(form.edition), form.house_rules, self._set_house_rules
        )
        pick = Button("house_rules", label, choose, hint=hint)
        widgets.button(
            canvas, labelled(canvas, house, "house_rules").cut_left(400)[0], pick, 20, chosen=bool(form.house_rules)
        )

    def _modules(self, canvas: Canvas, box: Box) -> None:
        names = [say(f"module.{name}.name") for name in modules_in_play(self._form)]
        cell, chosen = labelled(canvas, box, "modules").cut_left(440, 30)
        choose = partial(self._shell.push, "modules", self._form, self._rules_changed)
        spec = Button("modules", say("new_game.choose_modules"), choose, hint=say("new_game.modules_hint"))
        widgets.button(canvas, cell, spec, 20, chosen=bool(names))
        canvas.text(
            joined(names) if names else say("new_game.no_modules"), chosen, 20, theme.TEXT if names else theme.MUTED
        )

    def _set_players(self, count: int) -> None:
        self._form.players = count
        self._rules_changed()
        if self._form.first_player > count:
            self._form.first_player = 0

    def _set_path(self, seat: SeatChoice, path: str) -> None:
        """Two seats cannot share a Path, so they swap."""
        for other in self._form.seats:
            if other.path == path:
                other.path = seat.path
        seat.path = path

    def _set_seed(self, digits: str) -> None:
        self._form.seed = int(digits) if digits else None

    def explain(self, target: Target) -> bool:
        page = page_for_choice(self._catalog, self._form, target.name)
        if page:
            self._shell.push("rules", self._catalog, page)
        return page is not None

    def cancel(self) -> None:
        if self.typing_in:
            self.stage.typing.move_to(None)
        else:
            self._shell.keep_settings()
            self._shell.open_menu()

    def _start(self) -> None:
        self._shell.keep_settings()
        seed = secrets.randbelow(SEEDS) if self._form.seed is None else self._form.seed
        try:
            game = Game.new(setup_for(self._form, seed))
        except BadInput as error:  # The house-rule file may have changed since it was picked.
            self.stage.push(
                Dialog(say("new_game.house_rules_damaged", cause=printable(str(error))), say("button.close"))
            )
            return
        self._shell.open_table(game, new_save_path())


def _digits(typed: str) -> str:
    """Those of any script, and an input method's wide ones."""
    return "".join(str(int(letter)) for letter in typed if letter.isdecimal())


def _controls(labels: str) -> Choices:
    return {name: (say(f"new_game.{labels}.{name}"), say(f"new_game.control_hint.{name}")) for name in CONTROLS}
