"""What the data of both 2020 opponents declares."""

from dataclasses import dataclass
from typing import Annotated

from game.catalog.components import SoloRules
from game.catalog.vocabulary import ROWS
from game.core.schema import Among, Between

ACTIONS = (
    *ROWS, "superproject", "recruit", "genius_or_research", "research", "mine", "time_travel", "remove_anomaly",
    "reboot",
)  # fmt: skip
NO_EXOSUIT = ("time_travel", "remove_anomaly", "reboot")
Action = Annotated[str, Among("action_2020")]
FIRST_TOKEN = 2
TokenNumber = Annotated[int, Between(2, 5)]
Reward = Annotated[int, Between(0, 9)]  # It may get one on every turn.


@dataclass(frozen=True, kw_only=True)
class Rules2020(SoloRules):
    """The rewards that the 2020 rules add."""

    failure_vp: Reward
    recruit_vp: Reward
