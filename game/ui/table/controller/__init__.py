"""Runs a game at the table: commands, undo, playback, computer seats and autosave. It does not use pygame."""
