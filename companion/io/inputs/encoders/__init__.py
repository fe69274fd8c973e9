"""USB arcade encoders, of the joystick and keyboard kinds, read from Linux's event devices."""
