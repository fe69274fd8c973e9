"""The terminal, for SSH or a machine with no screen."""

import os

# blessed asks a terminal two questions as it starts, and would wait 5 seconds for each answer.
os.environ.setdefault("BLESSED_QUERY_TIMEOUT_SECONDS", "0.3")
