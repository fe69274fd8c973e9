"""The game's pictures."""
