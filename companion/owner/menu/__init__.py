"""The owner's menu. No phone is shown any of it, or can act on it."""
