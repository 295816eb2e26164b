"""The parts of the table, and the handling of a game at it."""
