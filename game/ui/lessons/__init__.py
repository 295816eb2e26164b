"""Lessons: the table with a coach beside it, and the screens round it."""
