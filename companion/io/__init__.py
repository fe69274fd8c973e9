"""One adapter for each device. Only an adapter imports its library."""
