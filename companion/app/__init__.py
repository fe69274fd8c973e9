"""Config, wiring-up, the loop and the commands: the only layer that knows the others."""
