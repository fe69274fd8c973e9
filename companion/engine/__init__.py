"""A match of any game: its journal, undo, seats and clock, and what each viewer may see."""
