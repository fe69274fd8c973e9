"""The table whatever the game: buttons, lobby, Menu, journal, undo and word entry."""
