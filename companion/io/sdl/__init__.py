"""The pygame screen, with its keyboard and mouse, and the mixer."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # or its greeting lands in our output
