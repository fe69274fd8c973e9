"""The box itself: its models, and the scripts that draw its wiring and legends."""
