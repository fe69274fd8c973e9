"""The steps, by phase: what each seat may do, what that does, and what is seen."""
