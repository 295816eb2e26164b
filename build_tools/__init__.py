"""Scripts for setting up, building and checking the project. None of them is installed with the game."""
