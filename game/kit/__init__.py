"""The window, scenes, sprites, text, widgets, motion and sound. It knows no game."""
