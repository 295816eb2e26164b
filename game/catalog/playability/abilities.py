"""Abilities: every key must stand where the rules read it, and every effect where it can work."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from game.catalog.catalog import Catalog
from game.catalog.components import Ability, Operation
from game.catalog.modules import INSTALLED
from game.catalog.vocabulary import Bundle
from game.core.errors import BadInput, Place, quote

OPERATION_KEYS = ("pay", "gain", "do", "may", "exchange", "pay_x", "gain_x", "either")
WORKER_KEYS = ("motivated", "dies", "specialist")
# These rely on their action's space, or on its checks having just been made.
OWN_ACTION = {
    "council": "council", "mine": "mine", "evacuate": "evacuate", "supply": "supply", "remove_anomaly": "anomaly",
}  # fmt: skip
PLACEMENTS = ("place_on_main_board", "place_on_player_board", "place_empty_exosuit")
NEVER_ASKED = (
    "council", "evacuate", "supply", "force", "wake", "morale", "paradox", "clone", "lose_morale", "random_cube",
)  # fmt: skip
UNCOUNTED = (
    "council", "evacuate", "supply", "force", "wake", "remove_anomaly", "copy_action", "place_empty_exosuit",
)  # fmt: skip
# What the rules look for on a specialist or a Collapsing Capital tile.
ACTION_MODIFIERS = {
    "construct": ("titanium_discount", "cube_discount", "neutronium_discount", "spot_vp", "built_superproject_vp"),
    "recruit": ("recruit_genius", "extra_bonus"),
    "research": ("second_die_price", "set_both_dice"),
}
MOST_MINE_CUBES = 4  # Every mix of a seat's extra cubes is a command.
PRICED = ("construct", "supply", "council", "capital_action", "copy_action")  # They have a price of their own.
RANGE_PRICES = ("water", "cube")
MOST_REPEATS = 9
CHOICE_NAME = re.compile(r"[a-z0-9_]{1,40}")


@dataclass(frozen=True)
class Context:
    """The circumstances in which a deed is done."""

    place: Place
    action: str = ""
    on_tile: bool = False
    on_card: bool = False  # A module's card, which acts with no Worker and lapses if it can do nothing.
    worker: bool = False
    free: bool = False
    main: bool = True  # Not an alternative, nor a bonus that follows.

    def under(self, *keys: str) -> "Context":
        """The context of a part nested under these keys."""
        return replace(self, place=(*self.place, *keys), main=False)


def unused_keys(this: object, keys: tuple[str, ...], cause: str, place: Place) -> Iterator[BadInput]:
    """A fault for each of these keys that is set, as it would have no effect."""
    for key in keys:
        if getattr(this, key):
            yield BadInput(f"bad.unplayable.{cause}", *place, key, key=key)


def does_something(operation: Operation) -> bool:
    """Whether an operation has any effect besides its cost."""
    return bool(any(operation.gain) or operation.do or operation.may or operation.either or operation.pay_x)


def _is_module_action(effect: str) -> bool:
    return any(effect in module.actions for module in INSTALLED.values())


def _misplaced(name: str, key: str, operation: Operation, where: Context) -> str | None:
    """Why an effect cannot work under `do` or `may` here."""
    main_do = where.main and key == "do"
    if where.on_card and name in ("capital_action", "remove_anomaly"):
        return None
    own_action = name if _is_module_action(name) else OWN_ACTION.get(name)
    if own_action and not (where.action == own_action and (main_do or name == "mine")):
        return "own_action"
    if name in PLACEMENTS and not (where.free and main_do and len(operation.do) == 1 and not operation.may):
        return "placement"
    if name == "copy_action" and not (where.on_tile and where.worker and main_do):  # Or it could copy itself.
        return "copying"
    if name == "capital_action" and not (where.on_tile and where.worker):
        return "copying"
    if name == "clone" and not where.worker:
        return "effect_needs_worker"
    if name == "trade" and where.place[:3] == ("actions", "trade", "either"):
        return "endless_trade"
    return "never_asked" if key == "may" and (name in NEVER_ASKED or _is_module_action(name)) else None


def _effects(operation: Operation, where: Context) -> Iterator[BadInput]:
    for key, effects, times in (("do", operation.do, operation.times), ("may", operation.may, 1)):
        for name, amount in effects.items():
            if cause := _misplaced(name, key, operation, where):
                yield BadInput(f"bad.unplayable.{cause}", *where.place, key, name, effect=name)
            counted = name not in UNCOUNTED or (where.on_card and name == "remove_anomaly")
            most = MOST_REPEATS if counted and not _is_module_action(name) else 1
            if amount > most:
                yield BadInput("bad.too_many", *where.place, key, name, found=amount, most=most)
            if times > most:
                yield BadInput("bad.too_many", *where.place, "times", found=times, most=most)
    if operation.times > 1 and not operation.do:
        yield BadInput("bad.unplayable.needs_key", *where.place, "times", key="times", other="do")


def operation_faults(operation: Operation, where: Context) -> Iterator[BadInput]:
    """The reasons that the rules could not carry out an operation as declared."""
    place = where.place
    yield from _effects(operation, where)
    if operation.exchange and not any(operation.gain):
        yield BadInput("bad.unplayable.needs_key", *place, "exchange", key="exchange", other="gain")
    water_alone = len(operation.pay) == 1 and operation.pay[0].keys() == {"water"}
    priced = any(name in PRICED or _is_module_action(name) for name in operation.do)
    if operation.pay and not water_alone and (operation.either or priced):
        yield BadInput("bad.unplayable.two_prices", *place, "pay")  # Only Water is set aside while the rest is checked.
    if operation.gain_x and not operation.pay_x:  # `exact_x` is let be, as house rules may have cleared `pay_x`.
        yield BadInput("bad.unplayable.needs_key", *place, "gain_x", key="gain_x", other="pay_x")
    if operation.pay_x:
        if operation.pay_x not in RANGE_PRICES:
            yield BadInput("bad.unplayable.range_price", *place, "pay_x")
        if operation.gain_x == "cube":
            yield BadInput("bad.unplayable.no_choice", *place, "gain_x", piece="cube")
        yield from unused_keys(operation, ("pay", "do", "either", "exchange"), "beside_pay_x", place)
    for name, choice in operation.either.items():
        inner = where.under("either", name)
        if not CHOICE_NAME.fullmatch(name):
            yield BadInput("bad.unplayable.choice_name", *inner.place, value=quote(name))
        yield from unused_keys(choice, ("either", "pay_x"), "in_alternative", inner.place)
        if not does_something(choice):
            yield BadInput("bad.unplayable.nothing_to_do", *inner.place)
        yield from operation_faults(choice, inner)


def bonus_faults(operation: Operation, where: Context) -> Iterator[BadInput]:
    """Nothing checks beforehand that a bonus can be paid for."""
    yield from unused_keys(operation, ("pay", "pay_x", "exchange", "either"), "in_bonus", where.place)
    yield from operation_faults(operation, where)


def _offer(operation: Operation, where: Context) -> Iterator[BadInput]:
    """The rules look for `either` and `pay_x` only on the leader itself."""
    yield from unused_keys(operation, ("either", "pay_x"), "not_here", where.place)
    yield from operation_faults(operation, where)


def _action_modifiers(names: Bundle, action: str, place: Place) -> Iterator[BadInput]:
    for name in names:
        if name not in ACTION_MODIFIERS.get(action, ()):
            yield BadInput("bad.unplayable.idle_modifier", *place, "modifiers", name, modifier=name)


def ability_faults(ability: Ability, where: Context) -> Iterator[BadInput]:
    """The same for a whole ability, with its Worker or Free Action."""
    where = replace(where, worker=bool(ability.worker), free=ability.free)
    if where.worker and where.free:
        for key in ("free", "worker"):
            yield BadInput("bad.unplayable.worker_and_free", *where.place, key)
    elif not (where.worker or where.free):
        yield from unused_keys(ability, OPERATION_KEYS, "never_used", where.place)
    elif not does_something(ability):
        yield BadInput("bad.unplayable.nothing_to_do", *where.place)
    if not where.worker:
        yield from unused_keys(ability, WORKER_KEYS, "no_worker", where.place)
    yield from operation_faults(ability, where)
    if extra := ability.specialist:
        yield from bonus_faults(extra, where.under("specialist"))
        yield from _action_modifiers(extra.modifiers, where.action, (*where.place, "specialist"))


def _actions(catalog: Catalog, printed: Catalog) -> Iterator[BadInput]:
    """The boards, the notation and the Chronobot all count on each action's spaces and its purpose."""
    for name, action in catalog.actions.items():
        place, original = ("actions", name), printed.actions[name]
        for key in ("exosuit", "free", "worker"):
            if bool(getattr(action, key)) != bool(getattr(original, key)):
                yield BadInput("bad.unplayable.fixed_space", *place, key, key=key)
        if action.module != original.module:
            yield BadInput("bad.unplayable.fixed_space", *place, "module", key="module")
        if action.last_hex_for_four != original.last_hex_for_four:
            yield BadInput("bad.unplayable.fixed_space", *place, "last_hex_for_four", key="last_hex_for_four")
        if len(action.hexes) != len(original.hexes):
            yield BadInput("bad.unplayable.hexes", *place, "hexes", found=len(action.hexes), needed=len(original.hexes))
        if original.do and action.do.keys() != original.do.keys():
            yield BadInput("bad.unplayable.own_effect", *place, "do", effect=next(iter(original.do)))
        if original.either and not action.either:
            yield BadInput("bad.needs_value", *place, "either")
        yield from unused_keys(
            action, ("once", "modifiers", "pay_x", *["either"] * bool(original.do)), "not_here", place
        )
        yield from ability_faults(action, Context(place, action=name))


def _tiles(catalog: Catalog, _: Catalog) -> Iterator[BadInput]:
    for section in ("buildings", "superprojects"):
        for name, tile in getattr(catalog, section).items():
            where = Context((section, name), on_tile=True)
            yield from ability_faults(tile, where)
            if tile.once:
                yield from bonus_faults(tile.once, where.under("once"))


def _leaders(catalog: Catalog, _: Catalog) -> Iterator[BadInput]:
    for name, leader in catalog.leaders.items():
        place = ("leaders", name)
        yield from unused_keys(leader, ("worker", "once"), "not_here", place)
        yield from ability_faults(leader, Context(place))
        for key in ("takes", "prices"):
            if leader.clean_up and not getattr(leader.clean_up, key):
                yield BadInput("bad.needs_value", *place, "clean_up", key)
        for key, check in (("clean_up_gift", bonus_faults), ("clean_up_offer", _offer)):
            if operation := getattr(leader, key):
                yield from check(operation, Context(place).under(key))
                if not does_something(operation):
                    yield BadInput("bad.unplayable.nothing_to_do", *place, key)


def _collapsing(catalog: Catalog, _: Catalog) -> Iterator[BadInput]:
    for name, tile in catalog.collapsing.items():
        place = ("collapsing", name)
        yield from unused_keys(tile, ("worker", "free", "once", *WORKER_KEYS), "not_here", place)
        yield from bonus_faults(tile, Context(place, worker=True, main=False))
        yield from _action_modifiers(tile.modifiers, tile.action, place)


def modifier_owners(catalog: Catalog) -> Iterator[tuple[Place, Bundle]]:
    """The place and the modifiers of each component whose modifiers apply to a whole seat."""
    for section in ("buildings", "superprojects", "leaders", "boards"):
        for name, owner in getattr(catalog, section).items():
            yield (section, name, "modifiers"), owner.modifiers


def _modifiers(catalog: Catalog, _: Catalog) -> Iterator[BadInput]:
    for place, modifiers in modifier_owners(catalog):
        if (cubes := modifiers.get("mine_cube", 0)) > MOST_MINE_CUBES:
            yield BadInput("bad.too_many", *place, "mine_cube", found=cubes, most=MOST_MINE_CUBES)


CHECKS = (_actions, _tiles, _leaders, _collapsing, _modifiers)
