"""Keeps track of what the table last showed, so that each change is performed once."""

from dataclasses import replace
from functools import partial

from game.kit.canvas import Canvas
from game.kit.scene import Scene
from game.ui.table.animation import big_moments, event_animations
from game.ui.table.animation.event_animations import DrawnTable, EventAnimations
from game.ui.table.board.layout import layout
from game.ui.table.controller.play import Play


class Animator:
    def __init__(self, scene: Scene, play: Play) -> None:
        self._scene, self._play = scene, play
        self._drawn: DrawnTable | None = None
        self._performed = len(play.log)

    def saw(self, canvas: Canvas, board: int) -> None:
        """The table has just been drawn."""
        self._drawn = DrawnTable(
            self._play.state, {target.name: target.box for target in reversed(canvas.targets)}, board
        )

    def perform(self, by_hand: bool = False) -> None:
        """Sound and move whatever has been added to the log since last time."""
        stage, old = self._scene.stage, self._drawn
        events, self._performed = self._play.log[self._performed :], len(self._play.log)
        for name in event_animations.sounds(events):
            stage.speaker.play(name)
        parts = layout(stage.canvas.box, self._play.state)
        strikes = any(event.kind == "impact" for event in events)
        picture = stage.last_picture(self._scene) if events and not stage.motion.reduced else None
        if events and not stage.motion.reduced:
            stage.targets()
            assert self._drawn is not None
            stage.motion.start(
                *EventAnimations(replace(old or self._drawn, picture=picture), self._drawn, parts, by_hand).effects(
                    events
                )
            )
        if strikes:
            boom = partial(stage.speaker.play, "impact")
            stage.motion.start(*big_moments.impact(picture, parts.world, boom)) if picture else boom()

    def rewound(self) -> None:
        """After an undo, animate only the events that come from now on."""
        self._performed = min(self._performed, len(self._play.log))
