"""What each command does. `cli.py` imports only the one that is run."""
