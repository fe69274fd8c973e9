"""A file for each step: what each seat may do, what that does, its deadline, and what is seen."""
