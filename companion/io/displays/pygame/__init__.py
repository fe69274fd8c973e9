"""The pygame screen, with its keyboard and mouse."""
