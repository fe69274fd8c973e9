"""The box's own screens, a file each, and the stack that they sit on."""
