"""Each setting, declared once in `sections.py`; the files that set it; and their mistakes."""
