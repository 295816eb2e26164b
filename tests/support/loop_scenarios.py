"""Each kind of decision in The LOOP, and each of its screens, for the layout tests and for looking at."""

from functools import partial

import pygame

from game.core.folders import new_save_path, saves_folder
from game.loop import LoopGame
from game.loop.catalog.catalog import catalog_for
from game.loop.catalog.components import ERAS, WORDS
from tests.support.loop import LoopDesk, play, table

ARTIFACTS = list(catalog_for().box.artifacts)
BUSY = {
    "at": ("dawn", "robots", "medieval"), "rifts": dict.fromkeys(ERAS, 2), "energy": {"dawn": 1, "end": 12},
    "clones": ["dawn:end", "dawn:robots", "end:dawn", "medieval:industrial", "medieval:industrial"],
    "offers": {"dawn": ["tar_pit", "dynamo"], "end": ["last_star"]}, "missions": {"dawn": "overload", "end": "darning"},
    "hands": {0: ["test", "standing_stone", "royal_seal"], 1: ["spyglass", "astrolabe"]},
}  # fmt: skip
PARTS = [{"do": "remove_rift", "count": 2, "at": "previous"}, {"do": "add_energy", "count": 2, "at": "each_adjacent"}]


def asking(*does, then=()):
    return play(table(*does, **BUSY), "play test", *then)


def _word(word):
    keys = {"at": "anywhere", "of": PARTS, **({"who": "another"} if word == "play" else {})}
    effect = {"do": word, "may": True, **{key: value for key, value in keys.items() if key in WORDS[word]}}
    if word == "play":
        return asking(effect, then=["agent bramble"])
    first = {"use_discard": ("discard", "discard"), "use_destroyed": ("destroy_card", "scrap")}.get(word)
    return asking({"do": first[0]}, effect, then=[f"{first[1]} standing_stone"]) if first else asking(effect)


def _cancelling():
    shield = {"ember": {"cancel_rift": "anywhere"}}
    return play(table(abilities=shield, clones=["industrial:end"] * 3, foo_next="industrial"), "end")


def _complete(*moves, archived=0):
    game = table({"do": "add_energy", "count": 6}, missions={"dawn": "overload", "end": "jam"}, archived=archived)
    return play(game, "play test", "end", *moves)


DECISIONS = {
    **{word: partial(_word, word) for word in WORDS},
    "action": partial(table, {"do": "pull"}, **BUSY),
    "agent": partial(asking, {"do": "draw", "who": "any"}),
    "carry": partial(asking, {"do": "move", "count": 2, "carry": True}, then=["send ember renaissance"]),
    "acquire_phase": lambda: play(table({"do": "pull"}, **BUSY), "end"),
    "cancel": _cancelling,
    "archive": _complete,
    "take": partial(_complete, "archive"),
}


def crowded():
    """More of everything than a real game is likely to have."""
    return table(
        at=("robots",) * 4, foo="robots", abilities="own", rifts=dict.fromkeys(ERAS, 3), energy={"robots": 24}, turn=15,
        clones=[f"robots:{era}" for era in ERAS if era != "robots"] * 2, vortexes=["dawn", "end"], archived=3,
        offers={"robots": ARTIFACTS[:7], "medieval": ARTIFACTS[7:12]}, hidden={"industrial": "heckle"},
        missions={"robots": "quiet_spell", "medieval": "pincer"},
        hands={0: ARTIFACTS[12:22], 1: ARTIFACTS[22:28], 2: ARTIFACTS[28:31], 3: ARTIFACTS[31:35]},
    )  # fmt: skip


def scene(game, *gestures):
    def make(size):
        desk = LoopDesk(size, game and game())
        for gesture in gestures if game else ("loop", *gestures):
            gesture(desk) if callable(gesture) else desk.click(gesture)
        return desk

    return make


ending = scene(partial(_complete, archived=3), "archive", lambda desk: desk.rest(4))


def _saved(desk):
    saves_folder().mkdir(exist_ok=True)
    LoopGame.new({"seed": 1, "agents": [{}] * 4}).save(new_save_path())


SCENARIOS = {
    "menu": scene(None),
    "new_game": scene(None, "new_game", "patch.computer"),
    "load": scene(None, _saved, "load"),
    "rules": scene(None, "rules"),
    "no_records": scene(None, "records"),
    "guide": scene(None, "learn", *["guide.next"] * 4),
    "opening": scene(lambda: LoopGame.new({"seed": 1, "agents": [{}] * 4}), "machine", "machine", "machine"),
    "action": scene(DECISIONS["action"]),
    "crowded": scene(crowded),
    "either": scene(DECISIONS["either"]),
    "holding": scene(DECISIONS["push"], "clone.dawn:end"),
    "free_or_paid": scene(DECISIONS["action"], "era.end"),
    "log": scene(DECISIONS["cancel"], "log"),
    "keys": scene(DECISIONS["action"], lambda desk: desk.key(pygame.K_F1)),
    "replay": scene(DECISIONS["take"], "menu", "replay", "on", "on"),
    "won": ending,
    "lost": scene(partial(table, at=("dawn",) * 4, turn=21), "end", "confirm", lambda desk: desk.rest(4)),
    "records": lambda size: _records(size),
}


def _records(size):
    desk = ending(size)
    desk.click("main_menu", "records")
    return desk
