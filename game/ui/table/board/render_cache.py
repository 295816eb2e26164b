"""Keeps each part of the table as a picture, for as long as what it shows is unchanged."""

from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar

from game.kit.geometry import Box
from game.ui.table.board.view import PartRecording, View

SPILL = 12  # How far a part may draw outside its box.
P = ParamSpec("P")
R = TypeVar("R")
Part = Callable[Concatenate[View, Box, P], R]


class _Made(NamedTuple):
    inputs: object
    recording: PartRecording
    result: Any


def cached(reads: Callable[..., object] = lambda *_: None) -> Callable[[Part[P, R]], Part[P, R]]:
    """Marks a function that draws a part of the table in a box.

    `reads` gets the view and the arguments after the box. It returns all that the picture and its tips depend on,
    besides those arguments, `View.constants` and the picks. The part makes its targets with `View.piece` alone.
    """

    def keep(draw: Part[P, R]) -> Part[P, R]:
        @wraps(draw)
        def show(view: View, box: Box, /, *args: P.args, **options: P.kwargs) -> R:
            inputs = view.constants, reads(view, *args)

            def holds(made: _Made) -> bool:
                return made.inputs == inputs and all(
                    view.pick_state(name) == was for name, was in made.recording.asked.items()
                )

            def paint() -> _Made:
                recording = PartRecording()
                return _Made(inputs, recording, draw(replace(view, recording=recording), box, *args, **options))

            made = view.canvas.layer((draw, args, *options.items()), box.inset(-SPILL), holds, paint)
            for name in (
                made.recording.asked if view.recording else ()
            ):  # A part that holds this one depends on them too.
                view.pick_state(name)
            for piece in made.recording.pieces:  # Their glow and action follow the present prompt.
                view.piece(*piece)
            result: R = made.result
            return result

        return show

    return keep
