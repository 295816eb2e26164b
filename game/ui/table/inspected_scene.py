"""A scene whose help goes to an inspector, and never floats."""

from collections.abc import Iterator

from game.kit.canvas import Canvas, Target, Tip
from game.kit.geometry import Box
from game.kit.scene import Scene
from game.session.profile.settings import Settings
from game.ui.table.board import inspector
from game.ui.table.input import keys


class InspectedScene(Scene):
    docks_tips = True
    held_keys = (keys.ALL_PRICES,)
    room: inspector.Room  # `draw` sets it.

    def shows_all_prices(self, settings: Settings) -> bool:
        """Holding the key turns the setting round."""
        return settings.all_prices != (keys.ALL_PRICES in self.stage.held)

    def prepare_tip(self, canvas: Canvas, target: Target) -> Iterator[None]:
        return inspector.prepare_tip(canvas, self.room, target)

    def draw_tip(self, canvas: Canvas, tip: Tip, target: Target) -> None:
        inspector.draw_tip(canvas, self.room, tip, target, self.stage.targets())

    def draw_notice(self, canvas: Canvas, text: str, near: Box) -> None:
        inspector.draw_notice(canvas, self.room, text, near, self.stage.targets())
