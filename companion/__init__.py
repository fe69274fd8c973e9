"""Table Companion: a box that keeps the secrets, time and score of two story games."""

__version__ = "1.0.0"
