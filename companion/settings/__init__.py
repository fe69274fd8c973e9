"""Each setting, declared once in `sections.py`, and the files that set it."""
