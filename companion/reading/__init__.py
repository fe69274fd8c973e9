"""The one reader of the files that people write, and what it says of their mistakes."""
