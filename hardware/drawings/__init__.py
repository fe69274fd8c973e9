"""Draws the wiring diagrams and the legends. Run `python -m hardware.drawings`."""
