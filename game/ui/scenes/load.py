"""The saved games. Only the rows in view are read, so a thousand saves open as fast as six."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame

from game.core.dates import date_text
from game.core.errors import BadInput
from game.core.folders import saves_by_age, saves_folder, thumbnail_path
from game.core.text import joined, printable, say
from game.kit import theme, widgets
from game.kit.canvas import CENTRE, Canvas
from game.kit.dialogs import Dialog, Entry
from game.kit.geometry import Box
from game.kit.paged import PAGES_WIDTH, Paged
from game.kit.text import icon, tinted
from game.kit.widgets import Button
from game.session.profile import library
from game.session.profile.library import Summary
from game.ui import style
from game.ui.shell import Shell, scene_for

ROWS = 6
LONGEST_TITLE = 60


class LoadScene(Paged):
    def __init__(self, shell: Shell) -> None:
        super().__init__(ROWS)
        self._shell = shell
        self._saves: list[Path] = []
        self._rows: list[tuple[Summary, pygame.Surface | None]] = []
        self._read_folder()

    def _read_folder(self) -> None:
        self._saves = saves_by_age()
        self.turn(0)

    def turn(self, pages: int) -> None:
        super().turn(pages)
        self._rows = [(library.summary(path), _thumbnail(path)) for path in self.in_view(self._saves)]

    def draw(self, canvas: Canvas) -> None:
        foot, body = self.page(canvas, say("load.title"), 1600, 930).cut_bottom(48, 14)
        if not self._rows:
            canvas.text(say("menu.no_saves"), body, 28, theme.MUTED, align=CENTRE)
        for index, ((summary, picture), row) in enumerate(zip(self._rows, body.rows(ROWS, 10), strict=False)):
            self._row(canvas, row, index, summary, picture)
        pages, note = foot.cut_right(PAGES_WIDTH, 20)
        folder, note = note.cut_left(240, 20)
        widgets.button(canvas, folder, self._shell.folder_button(saves_folder()))
        canvas.text(say("load.drop"), note, 21, theme.MUTED)
        self.draw_pages(canvas, pages)

    def _row(self, canvas: Canvas, box: Box, index: int, summary: Summary, picture: pygame.Surface | None) -> None:
        canvas.panel(box, theme.WELL)
        thumbnail, rest = box.inset(8).cut_left((box.h - 16) * 16 / 9, 18)
        if picture:
            canvas.image(pygame.transform.smoothscale(picture, canvas.rect(thumbnail).size), thumbnail)
        elif summary.loop:
            canvas.picture("loop/foo_portrait", thumbnail, 6)
        else:
            canvas.picture(f"paths/{summary.seats[0][1]}" if summary.seats else "superprojects/back", thumbnail, 6)
        buttons, words = rest.cut_right(640, 18)
        title, details = words.cut_top(38)
        canvas.text(_title(summary), title, 27, bold=True, elide=True)
        if summary.damage:
            canvas.text(printable(summary.damage), details, 18, theme.LOSS, elide=True)
        else:
            seats, when = details.rows(2)
            names = (f"{style.glyph(path)} {tinted(name, style.path_colour(path))}" for name, path in summary.seats)
            agents = (f"{icon('loop_icons/agent')} {name}" for name, _ in summary.seats)
            canvas.text("   ".join(agents if summary.loop else names), seats, 21, elide=True)
            date = date_text(summary.modified)
            finished, going = ("finished_loop", "turn_of_loop") if summary.loop else ("finished", "era")
            progress = say(f"load.{finished if summary.over else going}", era=summary.era, turn=summary.era, date=date)
            canvas.text(progress, when, 20, theme.MUTED)
        actions: dict[str, Callable[[Summary], None]] = {
            "open": self._open,
            "replay": self._replay,
            "rename": self._rename,
            "export": self._export,
            "delete": self._delete,
        }
        for (name, action), cell in zip(
            actions.items(), buttons.middle(buttons.w, 50).columns(len(actions), 10), strict=True
        ):
            usable = not (summary.damage and name == "rename")
            spec = Button(
                f"{name}.{index}",
                say(f"load.{name}"),
                partial(action, summary) if usable else None,
                name == "open" and not summary.damage,
                say(f"load.hint.{name}"),
            )
            widgets.button(canvas, cell, spec, 21)

    def _open(self, summary: Summary) -> None:
        self._shell.open_file(summary.path)

    def _replay(self, summary: Summary) -> None:
        try:
            game, news = library.read_game(summary.path)
        except BadInput as error:
            news = say("load.cannot_open", cause=error)
        else:
            self._shell.push(scene_for(game, "replay"), game)
        self._tell(news)

    def _rename(self, summary: Summary) -> None:
        def rename(title: str) -> None:
            library.rename(summary.path, title)
            self._read_folder()

        self.stage.push(Entry(say("load.new_title"), summary.title, LONGEST_TITLE, say("load.rename"), rename))

    def _export(self, summary: Summary) -> None:
        try:
            file = library.export(summary.path, library.export_folder())
        except BadInput as error:
            self._tell(str(error))
        else:
            news, aside = printable(say("load.exported", file=file)), self._shell.folder_button(file.parent)
            self.stage.push(Dialog(news, say("button.close"), aside=aside))

    def _delete(self, summary: Summary) -> None:
        delete = partial(self._attempt, lambda: library.delete(summary.path))
        self.stage.push(
            Dialog(say("load.really_delete", title=_title(summary)), say("load.delete"), delete, careful=True)
        )

    def _attempt(self, action: Callable[[], str | None]) -> None:
        try:
            news = action()
        except BadInput as error:
            news = str(error)
        self._read_folder()
        self._tell(news)

    def _tell(self, news: str | None) -> None:
        if news:
            self.stage.push(Dialog(printable(news), say("button.close")))


def _title(summary: Summary) -> str:
    players = joined(name for name, _ in summary.seats) if summary.seats else summary.path.name
    return printable(summary.title).strip() or printable(players)


def _thumbnail(save: Path) -> pygame.Surface | None:
    try:
        picture = pygame.image.load(thumbnail_path(save))
    except (pygame.error, OSError):
        return None
    return picture if picture.get_bitsize() >= 24 else None
