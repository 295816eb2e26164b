"""How the game ended, and what each agent did."""

from collections import Counter
from functools import partial

from game.core.folders import new_save_path
from game.core.text import printable, say
from game.kit import theme, widgets
from game.kit.canvas import CENTRE, Canvas
from game.kit.geometry import Box
from game.kit.widgets import Button
from game.loop.rules.state import TO_WIN, WON
from game.loop.screens import style
from game.loop.screens.host import Host
from game.loop.screens.sheet import Sheet
from game.loop.session.game import LoopGame
from game.loop.session.records import Recorder

# Each column's icon, and the event that it counts.
DEEDS = {
    "rift": "rifts_removed",
    "clone": "clone_destroyed",
    "energy": "energy_added",
    "loop": "looped",
    "archive": "archived",
}


def deeds(game: LoopGame) -> Counter[tuple[int, str]]:
    """By seat and event. A clone counts for the agent whose turn it was."""
    counts, active = Counter[tuple[int, str]](), 0
    for event in game.log:
        active = event.values["seat"] if event.kind == "turn" else active
        pieces = event.values["count"] if event.kind in ("rifts_removed", "energy_added") else 1
        counts[event.values.get("seat", active), event.kind] += pieces
    return counts


class ResultsScene(Sheet):
    def __init__(self, host: Host, game: LoopGame, recorder: Recorder) -> None:
        self._host, self._game = host, game
        self._news = " ".join(filter(None, (*recorder.take_troubles()[:1], recorder.news)))

    def draw(self, canvas: Canvas) -> None:
        game, state = self._game, self._game.state
        won = state.outcome == WON
        art, rest = self.panel(canvas, 960, 720 + 54 * len(state.agents)).cut_top(400, 10)
        canvas.picture("loop/won" if won else "loop/lost", art, 14)
        title, rest = rest.cut_top(56)
        canvas.text(
            say("loop.results.won" if won else "loop.results.lost"),
            title,
            44,
            theme.GOLD if won else style.RED,
            bold=True,
            align=CENTRE,
        )
        line, rest = rest.cut_top(36, 8)
        why = say(f"loop.results.outcome.{state.outcome}")
        canvas.text(
            say("loop.results.summary", why=why, turn=state.turn, done=len(state.archived), target=TO_WIN),
            line,
            24,
            style.CREAM,
            align=CENTRE,
        )
        buttons, rest = rest.cut_bottom(56, 6)
        news, table = rest.cut_bottom(80, 6)
        self._table(canvas, table)
        helps = say("loop.results.helps", rewinds=game.rewinds, hints=game.hints) if game.rewinds or game.hints else ""
        canvas.text(printable(f"{self._news} {helps}"), news, 21, style.MUTED, align=CENTRE, elide=True)
        specs = [
            Button("close", say("loop.results.table"), self.cancel),
            Button("replay", say("load.replay"), partial(self._host.push, "loop.replay", game)),
            Button("main_menu", say("menu.main"), partial(self._host.switch_to, "loop.menu")),
            Button("again", say("loop.results.again"), self._again, True),
        ]
        widgets.button_row(canvas, buttons, specs, 228, 16, 24)

    def _table(self, canvas: Canvas, box: Box) -> None:
        counts, names = deeds(self._game), style.wording(self._game.setup).names
        head, *rows = box.rows(len(names) + 1, 4)
        for icon, cell in zip(DEEDS, head.cut_right(660)[0].columns(len(DEEDS)), strict=True):
            canvas.text(f"{style.glyph(icon)} {say(f'loop.results.deed.{icon}')}", cell, 20, style.MUTED, align=CENTRE)
        for seat, (look, row) in enumerate(
            zip(style.looks(self._game.state.catalog, [a.name for a in self._game.state.agents]), rows, strict=True)
        ):
            canvas.fill(row, style.WELL, radius=10)
            figures, rest = row.cut_right(660)
            face, name = rest.cut_left(row.h, 12)
            canvas.picture(f"loop_agents/portrait.{look}", face, 10)
            canvas.text(names[seat], name, 24, bold=True, elide=True)
            for kind, cell in zip(DEEDS.values(), figures.columns(len(DEEDS)), strict=True):
                canvas.text(str(counts[seat, kind]), cell, 26, style.CREAM, bold=True, align=CENTRE)

    def _again(self) -> None:
        """The same team, with a new deal."""
        self._host.open_table(LoopGame.new({**self._game.setup.plain(), "seed": None, "first": None}), new_save_path())
