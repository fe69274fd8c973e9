"""The mockable layer: one adapter for each device. Only an adapter imports its library."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # or its greeting lands in our output
