"""Devices that show a view. They know the widgets, and nothing of any game."""
