"""Keeps track of what the table last showed, so that each change is performed once."""

from dataclasses import replace
from functools import partial

from game.ui.kit.canvas import Canvas
from game.ui.kit.scene import Scene
from game.ui.table import choreography, effects
from game.ui.table.choreography import Choreography, Sight
from game.ui.table.layout import layout
from game.ui.table.play import Play


class Director:
    def __init__(self, scene: Scene, play: Play) -> None:
        self._scene, self._play = scene, play
        self._sight: Sight | None = None
        self._performed = len(play.log)

    def saw(self, canvas: Canvas, board: int) -> None:
        """The table has just been drawn."""
        self._sight = Sight(self._play.state, {target.name: target.box for target in reversed(canvas.targets)}, board)

    def perform(self, by_hand: bool = False) -> None:
        """Sound and move whatever has been added to the log since last time."""
        stage, old = self._scene.stage, self._sight
        events, self._performed = self._play.log[self._performed :], len(self._play.log)
        for name in choreography.sounds(events):
            stage.speaker.play(name)
        parts = layout(stage.canvas.box, self._play.state.doomsday is not None)
        strikes = any(event.kind == "impact" for event in events)
        picture = stage.last_picture(self._scene) if events and not stage.motion.reduced else None
        if events and not stage.motion.reduced:
            stage.targets()
            assert self._sight is not None
            stage.motion.start(
                *Choreography(replace(old or self._sight, picture=picture), self._sight, parts, by_hand).effects(events)
            )
        if strikes:
            boom = partial(stage.speaker.play, "impact")
            stage.motion.start(*effects.impact(picture, parts.main, boom)) if picture else boom()

    def rewound(self) -> None:
        self._performed = min(self._performed, len(self._play.log))
