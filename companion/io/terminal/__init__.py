"""The terminal, for SSH or a machine with no screen."""
