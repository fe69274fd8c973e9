"""The rulebook. It knows nothing of the table, its clock or its screens."""
