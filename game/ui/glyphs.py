"""A declared ability as icons. help.py says the same in words."""

from collections.abc import Mapping

from game.catalog.components import Ability, Evacuation, Operation, Superproject
from game.catalog.modules import GLYPHS
from game.kit import theme
from game.kit.text import tinted
from game.rules.payment import total
from game.ui import style
from game.ui.style import glyph, points

# `{name}` is an icon, `#` is the amount, and `$` is the amount on a VP badge.
EFFECTS = {
    "construct": "{construct}", "recruit": "{recruit}", "research": "{research}", "council": "{council}",
    "mine": "{mine}", "trade": "{trade}", "evacuate": "{evacuate}", "supply": "{wake}{morale_up}",
    "force": "{wake}{morale_down}", "remove_anomaly": "{anomaly}{cross}", "construct_superproject": "{superproject}",
    "capital_action": "{construct}/{recruit}/{research}", "copy_action": "{copy}{building}",
    "clone": "{copy}{worker}{tired}",
    "wake": "{wake}", "morale": "{morale_up}", "paradox": "{paradox}", "return_paradox": "{paradox_return}",
    "focus": "{range}#", "fixed_focus": "{range}#", "return_warp": "{warp_return}",
    "place_on_main_board": "+{worker}{exosuit}", "place_on_player_board": "+{worker}{building}",
    "place_empty_exosuit": "{empty}{exosuit}", "lose_morale": "{morale_down}",
    "random_cube": "{die}{cube}", "hire": "{recruit}",
}  # fmt: skip
MODIFIERS = {
    "titanium_discount": "{construct}#{titanium}{cross}", "cube_discount": "{cube}{cross}",
    "neutronium_discount": "{neutronium}{cross}", "spot_vp": "{spot}?", "built_superproject_vp": "{superproject}$",
    "recruit_genius": "{recruit}{genius}", "extra_bonus": "{plus}×2", "second_die_price": "−#{water}{set_die}{set_die}",
    "set_both_dice": "{set_die}{set_die}", "mine_cube": "{mine}+{cube}", "water_rebate": "#{water}{cross}",
    "range": "{range}+#", "paradox_limit": "+#{paradox}{arrow}{anomaly}", "supply_halved": "{supply}½{water}",
    "free_supply": "{free_action}{supply}", "supply_tires": "{supply}{tired}", "painless_force": "{force}{check}",
    "scientists_motivated": "{scientist}{motivated}", "keep_hexes": "{impact}{exosuit}{check}",
    "core_price": "#{water}{exchange}{cores}", "superproject_anywhere": "{superproject}{spot}",
    "anomaly_anywhere": "{anomaly}{spot}", "building_for_anomaly": "{building}{exchange}{anomaly}",
    "evacuation_ready": "{evacuate}{check}", "anomaly_vp": "{anomaly}+$", "time_travel_vp": "{time_travel}+$",
    "superproject_vp": "{superproject}+$", "no_morale_penalty": "{morale}≥0",
    "lost_building_tires": "{building}{cross}{tired}", "scientists_as_geniuses": "{scientist}={genius}",
    "never_motivated": "{motivated}{cross}", "short_range": "{range}−#", "core_water": "−{cores} −#{water}",
}  # fmt: skip


class _Icons(dict[str, str]):
    def __missing__(self, name: str) -> str:
        return glyph(name)


def _filled(patterns: Mapping[str, str], word: str, amount: int) -> str:
    """A module's word that has no pattern is shown as its icon."""
    pattern = patterns.get(word) or GLYPHS.get(word, f"{{{word}}}")
    if amount > 1 and "#" not in pattern and "$" not in pattern:
        pattern = "#" + pattern
    return pattern.replace("#", str(amount)).format_map(_Icons()).replace("$", points(amount)).replace("?", points("?"))


def price(operation: Operation) -> str:
    """An operation's cost, in icons."""
    if operation.pay_x:
        return tinted("−" + style.counted(operation.pay_x, "x"), theme.LOSS)
    return style.cost(*operation.pay) if operation.pay else ""


def factored_price(operation: Operation) -> list[str]:
    """The same with the Water that every alternative costs set apart, after the rest."""
    water = min((cost.get("water", 0) for cost in operation.pay), default=0)
    rests = [total(cost, {"water": -water}) for cost in operation.pay]
    return [style.cost(*costs) for costs in (rests, [total({"water": water})]) if any(costs)]


def outcome(operation: Operation) -> str:
    """What an operation gives and does, in icons."""
    parts = [glyph("range") + "x"] if operation.pay_x else []
    parts += [_filled(EFFECTS, name, amount) for name, amount in operation.do.items()] * operation.times
    parts += [_filled(EFFECTS, name, amount) for name, amount in operation.may.items()]
    if operation.gain:
        parts.append("/".join(map(style.goods, operation.gain)))
    if operation.gain_x:
        parts.append(style.counted(operation.gain_x, "x"))
    if operation.either:
        first = next(iter(operation.either.values()))
        parts.append(
            style.goods(first.pay[0]) + glyph("exchange") + outcome(first) if first.exchange else glyph("question")
        )
    return " ".join(parts)


def passives(ability: Ability) -> str:
    """An ability's lasting effects, in icons."""
    return " ".join(_filled(MODIFIERS, name, amount) for name, amount in ability.modifiers.items())


def face(ability: Ability) -> tuple[str, str]:
    """Two lines: what it takes, then what it gives."""
    once = glyph("one_time") + outcome(ability.once) if ability.once else ""
    if not (ability.worker or ability.free):
        return (
            (glyph("passive"), passives(ability))
            if ability.modifiers
            else (glyph("one_time"), outcome(ability.once or Operation()))
        )
    who = "/".join(glyph("worker" if worker == "any" else worker) for worker in ability.worker) or glyph("free_action")
    if isinstance(ability.motivated, str):
        who += f" {glyph(ability.motivated)}"
    who += glyph("motivated") if ability.motivated else glyph("dies") if ability.dies else ""
    return " ".join(filter(None, (who, price(ability), once))), glyph("arrow") + " " + outcome(ability)


def bonus(ability: Ability) -> str:
    """A Collapsing Capital tile's."""
    return passives(ability) or "+" + outcome(ability)


def breakthroughs(project: Superproject) -> str:
    """The Breakthroughs that a Superproject needs, in icons."""
    shapes = "".join(map(glyph, project.shapes))
    return f"{glyph(project.exact)}/{shapes}" if project.exact else shapes


def evacuation_set(card: Evacuation) -> str:
    """The set that an Evacuation card rewards, in icons."""
    return "".join(style.counted(name, count) for name, count in card.per.items())
