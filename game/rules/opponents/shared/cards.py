"""The 2020 actions in words, for both opponents' tips."""

from game.catalog.vocabulary import ROWS
from game.core.text import joined
from game.rules.opponents.shared.components_2020 import Rules2020
from game.session.wording import Wording


def about_action(say: Wording, rules: Rules2020, action: str) -> str:
    """What an action does, in a sentence or two."""
    return say(
        f"tip.action_2020.{'building' if action in ROWS else action}",
        buildings=rules.most_buildings,
        superprojects=rules.most_superprojects,
        vp=rules.recruit_vp,
        hires=joined(map(say.name, rules.worker_priority)),
        digs=joined(map(say.name, rules.resource_priority)),
    )
