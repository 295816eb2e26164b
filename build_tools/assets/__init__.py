"""Builds the sprite sheets and the sounds from their sources."""
