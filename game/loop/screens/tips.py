"""What the inspector says of each thing on the table."""

from collections.abc import Sequence

from game.core.text import joined, say
from game.kit.canvas import Tip
from game.loop.catalog.components import ERAS, RING
from game.loop.rules import danger, missions
from game.loop.rules.ring import distance
from game.loop.rules.state import SOCKETS, TO_WIN, VORTEXES
from game.loop.rules.turn import BASE_DROP
from game.loop.screens import style
from game.loop.screens.view import View
from game.loop.session.wording import Wording


def percent(chance: float) -> str:
    """A risk that exists never reads as none."""
    return say("settings.percent", number=max(round(100 * chance), int(chance > 0)))


def card(words: Wording, name: str) -> Tip:
    """A card, in full."""
    own = words.catalog.cards[name]
    facts = say("loop.tip.card", dimension=words.dimension(own.dimension), era=words.era(own.origin))
    return Tip(words.catalog.card_name(name), [words.card(name), facts], style.picture(words.catalog, name))


def pile(view: View, title: str, cards: Sequence[str]) -> Tip:
    """Cards, by name."""
    catalog = view.say.catalog
    names = [style.with_icon(catalog.cards[name].dimension, catalog.card_name(name)) for name in cards]
    return Tip(title, [joined(names)])


def era(view: View, number: int) -> Tip:
    """What it holds, and how near it is to a vortex."""
    state, name = view.state, ERAS[number]
    lines = [say("loop.tip.era", rifts=state.rifts[number], most=SOCKETS, energy=state.energy[number])]
    if number in danger.may_visit(state):
        lines.append(say("loop.tip.due", count=BASE_DROP + len(state.clones[number])))
    if not view.dropping:
        lines.append(say("loop.tip.danger", chance=percent(danger.danger(state)[number])))
    fatal = number in state.vortexes or len(state.vortexes) == VORTEXES
    return Tip(view.say.era(name), lines, f"loop/era.{name}", warning=say("loop.tip.fatal") if fatal else "")


def clone(view: View, number: int, dies: int) -> Tip:
    """Where it must be taken."""
    lines = [say("loop.tip.clone", era=view.say.era(ERAS[dies]), count=distance(number, dies)), say("loop.tip.clones")]
    return Tip(say("loop.label.clone"), lines, style.sprite(f"clone.{ERAS[dies]}"), marks=[f"era.{ERAS[dies]}"])


def agent(view: View, seat: int) -> Tip:
    """Its ability, and where it stands."""
    own = view.state.agents[seat]
    piles = say("loop.tip.agent", era=view.say.era(ERAS[own.era]), deck=len(own.deck), discard=len(own.discard))
    title = view.say.catalog.agent_name(own.name)
    return Tip(
        title,
        [view.say.ability(own.name), piles],
        f"loop_agents/portrait.{view.look(seat)}",
        marks=[f"agent.{own.name}"],
    )


def mission(view: View, number: int) -> Tip:
    """The tile in an era: open, hidden, or a vortex."""
    state, name = view.state, view.state.tiles[number]
    if number in state.vortexes:
        return Tip(say("loop.label.vortex"), [say("loop.tip.vortex")], "loop/vortex")
    if name not in state.marks:
        return Tip(say("loop.label.hidden"), [say("loop.tip.hidden")], style.sprite("mission_hidden"))
    count, target, where = len(state.marks[name]), state.catalog.missions[name].target, view.say.era(ERAS[number])
    progress = say(
        "loop.tip.complete" if missions.is_complete(state, name) else "loop.tip.progress",
        done=count,
        target=target,
        era=where,
    )
    lines = [say(f"loop.mission.{name}.text"), progress]
    return Tip(say(f"loop.mission.{name}.name"), lines, style.sprite("mission"), marks=[f"era.{ERAS[number]}"])


def foo(view: View) -> Tip:
    """What he will do next."""
    state = view.state
    eras = [ERAS[number] for number in danger.may_visit(state)]
    if not eras:
        return Tip(say("loop.label.foo"), [say("loop.tip.last_turn")], "loop/foo_portrait")
    arrivals = state.catalog.box.cycles[state.turn // RING]
    lines = [say("loop.tip.foo", count=arrivals.clones, eras=" ".join(map(style.glyph, eras)))]
    return Tip(say("loop.label.foo"), lines, "loop/foo_portrait", marks=[f"era.{name}" for name in eras])


def score(view: View) -> Tip:
    """How the game is won and lost."""
    return Tip(say("loop.label.goal"), [say("loop.tip.win", count=TO_WIN), say("loop.tip.lose")], "loop/machine")
