"""A declared ability in plain words. glyphs.py says the same in icons."""

from collections.abc import Mapping
from dataclasses import replace

from game.catalog.components import Ability, Leader, Operation, Specialist
from game.catalog.editions import catalog_for
from game.catalog.modules import UNMANNED
from game.catalog.vocabulary import EMPTY, WORKERS, Modifiers
from game.core import text
from game.core.grammar import combined
from game.core.text import has, joined, separated
from game.kit import theme
from game.kit.canvas import Tip
from game.kit.text import BOUND, tinted
from game.rules import hexes
from game.rules.abilities import specialist
from game.rules.actions import evacuation
from game.rules.state import State
from game.session.wording import Wording
from game.ui import glyphs, style


def path_title(path: str) -> str:
    """A Path's full name, if it has one, or else its short one."""
    return text.say(f"name.path.{path}" if has(f"name.path.{path}") else f"name.{path}")


def operation(say: Wording, this: Operation) -> list[str]:
    """An operation's costs and effects, as sentences."""
    lines = []
    if this.pay_x:
        lines.append(say(f"help.{'exact_x' if this.exact_x else 'pay_x'}.{this.pay_x}"))
    if this.gain_x:
        lines.append(say("help.gain_x", goods={this.gain_x: 1}))
    if this.pay and this.gain:
        lines.append(say("help.pay_and_gain", costs=this.pay, gains=say.alternatives(this.gain)))
    elif this.pay or this.gain:
        lines.append(say("help.pay" if this.pay else "help.gain", costs=this.pay or this.gain))
    if this.either:
        choices = _alternatives(say, this)
        lines.append("\n".join((say("help.either"), *(f"• {c}" for c in choices))) if choices[1:] else choices[0])
    lines += [say(f"help.do.{name}", count=amount) for name, amount in this.do.items()]
    if this.times > 1:
        lines.append(say("help.twice") if this.times == 2 else say("help.times", count=this.times))
    for name, amount in this.may.items():
        lines.append(say(f"help.may.{name}" if has(f"help.may.{name}") else f"help.do.{name}", count=amount))
    return lines


def _alternatives(say: Wording, this: Operation) -> list[str]:
    """An exchange and its reverse take one line."""
    lines, choices = [], list(this.either.values())
    while choices:
        choice = choices.pop(0)
        reverse = replace(choice, pay=choice.gain, gain=choice.pay)
        if choice.exchange and not (choice.do or choice.may) and reverse in choices:
            choices.remove(reverse)
            lines.append(say("help.both_ways", costs=choice.pay, gains=say.alternatives(choice.gain)))
        else:
            first, *rest = operation(say, choice)
            lines.append(say("help.then", first=first, second=" ".join(rest)) if rest else first)
    return lines


def condition(say: Wording, needs: Mapping[str, int]) -> str:
    """What a card needs, as a sentence."""
    amounts = (
        say("help.just_one", thing=say(f"help.one.{name}")) if count == 1 else say(f"help.many.{name}", count=count)
        for name, count in needs.items()
    )
    return say(
        "help.needs", amounts=joined(combined(lambda words: words.replace(" ", BOUND, 1), own) for own in amounts)
    )


def modifiers(say: Wording, these: Modifiers) -> list[str]:
    """A sentence for each lasting effect."""
    return [say(f"help.modifier.{name}", count=amount) for name, amount in these.items()]


def _extra(say: Wording, extra: Specialist) -> list[str]:
    more = [say("help.gain_more", costs=extra.gain)] if extra.gain else []
    return more + operation(say, replace(extra, gain=())) + modifiers(say, extra.modifiers)


def ability_titles(say: Wording, leader: str) -> list[str]:
    """The name of a leader's ability, if it has one. A translation may name the revised ability apart."""
    key = f"name.revised_ability.{leader}"
    if not (has(key) and say.catalog.leaders[leader] == catalog_for("revised").leaders[leader]):
        key = f"name.ability.{leader}"
    return [say(key)] if has(key) else []


def ability(say: Wording, this: Ability, carried: str = "") -> list[str]:
    """With a Worker in hand, only what it would pay and gain."""
    if carried:
        extra = specialist(this, UNMANNED.get(carried, carried))
        return operation(say, this) + (_extra(say, extra) if extra else [])
    leader = next((name for name, own in say.catalog.leaders.items() if own is this), "")
    lines = [tinted(title, theme.GOLD) for title in ability_titles(say, leader)]
    if this.free:
        lines.append(say("help.free"))
    elif "any" in this.worker:
        lines.append(say("help.any_worker"))
    elif this.worker:
        lines.append(say("help.workers", workers=list(dict.fromkeys((*this.worker, "genius")))))
    lines += operation(say, this) + modifiers(say, this.modifiers)
    if extra := this.specialist:
        lines.append(say("help.specialist", worker=extra.worker, effect=" ".join(_extra(say, extra))))
    if this.motivated:
        lines.append(
            say("help.motivated") if this.motivated is True else say("help.motivated_type", worker=this.motivated)
        )
    if this.dies:
        lines.append(say("help.dies"))
    if this.once:
        lines.append(say("help.once", effect=" ".join(operation(say, this.once))))
    if isinstance(this, Leader):
        for key, own in (("help.clean_up_gift", this.clean_up_gift), ("help.clean_up_offer", this.clean_up_offer)):
            lines += [say(key, effect=" ".join(operation(say, own)))] if own else []
    if isinstance(this, Leader) and this.clean_up:
        pieces = joined((say(f"name.{piece}") for piece in this.clean_up.takes), "or")
        for number, water in enumerate(this.clean_up.prices):
            key = "help.salvage.next" if number else "help.salvage.paid" if water else "help.salvage.free"
            lines.append(say(key, pieces=pieces, goods={"water": water}))
    return lines


def tile(say: Wording, source: str, *more: str) -> Tip:
    """The tip for a building or Superproject, with any more lines at its end."""
    this = say.catalog.tiles[source]
    lines = [*ability(say, this), say("help.worth", count=this.vp), *more]
    return Tip(say.name(source), lines, picture(source), "\n".join(glyphs.face(this)))


def worker(say: Wording, name: str, *more: str) -> Tip:
    """The tip for a type of Worker, or for an Exosuit with none in it."""
    return Tip(say(f"name.{name}"), [say(f"tip.worker.{name}"), *more], figure(name))


def figure(name: str) -> str:
    """The sprite of a Worker, or of a module's Exosuit that needs none."""
    return f"{'workers' if name in WORKERS else 'exosuits' if name != EMPTY and name in UNMANNED else 'icons'}/{name}"


def picture(source: str) -> str:
    """The name of a tile's or Leader's sprite."""
    kind, _, name = source.partition(".")
    return f"{kind}s/{name}"


def superproject_cost(say: Wording, source: str) -> str:
    """A Superproject's cost in goods and Breakthroughs, as a sentence."""
    project = say.catalog.projects[source]
    shapes = {shape: project.shapes.count(shape) for shape in project.shapes}
    tiles = [{project.exact: 1}, shapes] if project.exact else [shapes]
    return say("help.project_cost", goods=project.cost, tiles=separated(map(say.goods, tiles), "list.or_wide"))


def space(say: Wording, state: State, name: str, carried: str) -> Tip:
    """A main board hex."""
    action, index = state.catalog.main_spaces[name]
    lines = ability(say, state.catalog.actions[action], carried)
    if name in state.collapsed:
        return Tip(say.name(action), [say("refused.collapsed")])
    if source := hexes.collapsing_tile(state, name):
        bonus = state.catalog.abilities[source]
        lines.append(say("help.collapsing", effect=" ".join(operation(say, bonus) + modifiers(say, bonus.modifiers))))
    if action == "council":
        lines.append(say(f"help.council.{'right' if index else 'left'}"))
    if action == "mine" and state.mine_hexes[index]:
        lines.append(say("help.mine_hex", goods={state.mine_hexes[index]: 1}))
    if (water := hexes.hex_water(state, name)) and not carried:
        lines.append(say("help.hex_cost", goods={"water": water}))
    if index < 0 and not carried:
        lines.append(say("help.hex_pool"))
    return Tip(say.name(action), lines)


def evacuation_card(say: Wording, name: str) -> list[str]:
    """An Evacuation card's condition and reward, as sentences."""
    card = say.catalog.evacuations[name]
    nouns = {name: say(f"help.one.{name}" if count == 1 else f"measure.{name}") for name, count in card.per.items()}
    per = joined(
        combined(f"{{}}{BOUND}{{}}".format, style.counted(name, count), nouns[name]) for name, count in card.per.items()
    )
    most = say.catalog.numbers.most_evacuation_vp
    return [
        condition(say, card.needs),
        say(
            "help.evacuation.set" if len(card.per) > 1 else "help.evacuation.single",
            vp=card.vp,
            each=card.each,
            per=per,
        ),
        *([] if most is None else [say("help.evacuation.most", count=most)]),
    ]


def own_evacuation(say: Wording, state: State, who: int) -> Tip:
    """The tip for a seat's Evacuation card, with what it is worth now."""
    name = state.seats[who].evacuation
    now = (
        say("help.evacuation.done")
        if who in state.evacuated
        else say("help.evacuation.now", count=evacuation.worth(state, who))
    )
    return Tip(say(f"name.evacuation.{name}"), [say("help.evacuation.about"), *evacuation_card(say, name), now])
