"""Buttons, lamps and a buzzer on the Pi's 40-pin header."""
