"""What each command does. `dispatch.py` imports only the one that is run."""
