"""Type for every renderer: fonts, direction, shaping and wrapping."""
