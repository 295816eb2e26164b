"""The program, which also writes what each frame showed to the file named by $WATCH."""

import json
import os
import signal
import sys
from pathlib import Path

import pygame

from game.cli import main
from game.kit.sound import Speaker
from game.kit.stage import Stage
from game.kit.text import unmarked

seen = {"raw_key": None, "typed": "", "frames": 0, "order": []}


def after(owner, name, note):
    original = getattr(owner, name)

    def noted(*args, **keywords):
        result = original(*args, **keywords)
        note(*args)
        draft = Path(os.environ["WATCH"] + ".draft")
        draft.write_text(json.dumps(seen))
        draft.replace(os.environ["WATCH"])
        return result

    setattr(owner, name, noted)


def painted(stage, _):
    scene = stage.scenes[-1]
    seen.update(
        frames=seen["frames"] + 1,
        scene=type(scene).__name__,
        texts=[unmarked(written.text) for written in stage.canvas.written],
        places={target.name: stage.canvas.rect(target.box).center for target in stage.targets()},
        hand=scene.hand.worker if hasattr(scene, "hand") else "",
        fields={name: field.text for name, field in scene.fields.items()},
        screen_saver=pygame.display.get_allow_screensaver(),
    )
    seen["order"] += ["frame"] * ("frame" not in seen["order"])


def handled(_, event):
    if event.type == pygame.KEYDOWN:
        seen["raw_key"] = event.key
    elif event.type == pygame.TEXTINPUT:
        seen["typed"] += event.text


if __name__ == "__main__":
    for number in (signal.SIGINT, signal.SIGHUP):  # Tests that were started in the background ignore these.
        signal.signal(number, signal.SIG_DFL)
    after(Stage, "paint", painted)
    after(Stage, "handle", handled)
    after(Speaker, "hush", lambda _, hushed: seen.update(hushed=hushed))
    after(pygame.mixer, "init", lambda *_: seen["order"].append("sound"))
    sys.exit(main())
