"""Pictures of the game, for the manual and for looking over the lessons."""
