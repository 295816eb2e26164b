"""Small Council: with two seats, the right World Council hex is closed."""

from game.catalog.modules import Module

MODULE = Module(name="small_council", package=__name__, in_tuning=True, most_seats=2, solo=True, covers=("council.2",))
