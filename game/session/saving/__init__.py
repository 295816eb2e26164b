"""The save format: writing it, checking it and migrating it."""
