"""Tables of The LOOP that are set by hand, and a player at its window."""

from game.kit.dialogs import Dialog
from game.loop import LoopGame
from game.loop.catalog.components import ERAS, RING
from game.loop.rules import actions, engine
from game.loop.rules.audit import audit
from game.loop.rules.ring import NUMBER
from game.loop.screens.gestures import gesture_for
from game.loop.screens.table import TableScene
from tests.support.desk import Desk, Typist

IDLE = ("darning", "grand_tour", "round_up", "full_grid", "feedback", "heckle", "jam", "overload", "pincer")


def table(
    *does, at=("dawn", "robots"), agents=("ember", "bramble", "quill", "piston", "patch"), abilities=None, foo="end",
    rifts=None, energy=None, clones=(), missions=None, hidden=None, vortexes=(), offers=None, hands=None, turn=1,
    foo_next=None, rules=None, dimension="star", archived=0, seed=1,
):  # fmt: skip
    """The first agent's action phase on a bare board, with no abilities unless they are given.

    `does` declares the card `test`, which is in that agent's hand. A clone is `"WHERE:KILL_ERA"`.
    """
    rules, names = rules or {}, agents[: len(at)]
    own = {"test": {"name": "Test", "dimension": dimension, "origin": "dawn", "does": list(does)}} if does else {}
    house = {**rules, "artifacts": {**own, **rules.get("artifacts", {})}}
    house["agents"] = (
        {name: {"ability": (abilities or {}).get(name, {})} for name in names} if abilities != "own" else {}
    )
    dealt = LoopGame.new(
        {"seed": seed, "agents": [{"agent": name} for name in names], "first": 0, "house_rules": house}
    )
    state = dealt.state.copy()
    state.rifts, state.energy = ([(counts or {}).get(era, 0) for era in ERAS] for counts in (rifts, energy))
    state.turn, state.foo, state.falling, state.used = turn, NUMBER[foo], (), ()
    others = sorted((era for era in range(RING) if era != state.foo), key=lambda era: ERAS[era] != foo_next)
    state.foo_deck, state.vortexes = tuple(others[: -turn % RING]), tuple(NUMBER[era] for era in vortexes)
    state.clones, state.bag = [()] * RING, tuple(state.catalog.clones[len(clones) :])
    for where, dies in (name.split(":") for name in clones):
        state.clones[NUMBER[where]] += (NUMBER[where] * RING + NUMBER[dies],)
    tiles = {**(hidden or {}), **(missions or {})}
    state.tiles, state.marks = [tiles.get(era, "") for era in ERAS], dict.fromkeys((missions or {}).values(), ())
    state.archived = tuple(name for name in IDLE if name not in tiles.values())[:archived]
    _deal(state, at, {0: ["test"] * bool(does), **(hands or {})}, offers or {})
    state.steps[3:] = [type(state.steps[0])("settle", 0)]
    options = engine.advance(state)
    audit(state)
    return LoopGame(dealt.setup, state, options)


def _deal(state, at, hands, offers):
    """An offer's place is the caller's business, whatever the card's origin."""
    placed = {card for cards in (*hands.values(), *offers.values()) for card in cards}
    state.offers, state.destroyed = [tuple(offers.get(era, ())) for era in ERAS], ()
    state.deck = tuple(card for card in state.catalog.box.artifacts if card not in placed)
    for seat, agent in enumerate(state.agents):
        own = tuple(card for card in state.catalog.agents[agent.name].cards if card not in placed)
        agent.era, agent.hand, agent.deck = NUMBER[at[seat]], tuple(hands.get(seat, ())), own


def play(game, *moves):
    for move in moves:
        game.apply(move)
        audit(game.state)
    return game


def options(game):
    return sorted(map(str, game.legal_commands()))


def count(game, key):
    """`rifts`, `energy`, `clones` or `offers`, for each era that has any."""
    return {name: era[key] for name, era in game.snapshot()["eras"].items() if era[key]}


def places(game):
    return [agent["era"] for agent in game.snapshot()["agents"]]


def marks(game, mission):
    return len(game.state.marks[mission])


def acting(game):
    return actions.END in game.legal_commands()


def events(game, kind):
    return [event.values for event in game.log if event.kind == kind]


class LoopDesk(Desk):
    @property
    def table(self):
        return next(scene for scene in self.stage.scenes if isinstance(scene, TableScene))

    def run_on(self):
        """Click through everything that is only being shown."""
        while self.table.play.running:
            self.click("machine")
        self.stage.motion.finish()

    def answer(self, command, by_clicks=False):
        _, piece, onto = gesture_for(self.game.state, command)
        made = len(self.game.history)
        if not onto:
            self.click(piece)
        elif not by_clicks and self.enabled(piece):
            self.drag(piece, onto)
        else:
            self.click(*[piece] * self.enabled(piece))
            self.click(*[onto] * (len(self.game.history) == made))
        if self.enabled(f"by.{command.verb}"):
            self.click(f"by.{command.verb}")
        if isinstance(self.scene, Dialog):
            self.click("confirm")
        assert self.moves[made:] == [str(command)]


class LoopTypist(Typist, LoopDesk):
    def run_on(self):
        while self.table.play.running:
            self.key(ord(" "))
