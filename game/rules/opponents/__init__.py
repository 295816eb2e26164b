"""The list of solo opponents. Each is a package that implements `game.rules.solo.Automa`."""

from game.rules.install import install
from game.rules.opponents import chronobot, chronobot_2020, chronossus

for _package in (chronobot, chronobot_2020, chronossus):
    install(_package.OPPONENT)
