"""For the random games: the rulebook's figures, apart from the code that they check."""


def hand_size(seats: int) -> int:
    """How many cards each seat is dealt."""
    return {2: 8, 3: 5, 4: 4}[seats]
