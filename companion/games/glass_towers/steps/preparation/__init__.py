"""Character generation: names, a practice Hour, and each side's plan for its Armies."""
