"""The parts of the New Game screen."""
