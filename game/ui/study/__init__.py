"""The parts of the replay, results and records screens."""
