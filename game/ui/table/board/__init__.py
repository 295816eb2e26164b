"""Draws the table. It knows nothing of decisions: a piece glows if the prompt has a pick of its name."""
