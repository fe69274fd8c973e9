"""Devices that make sound: the buzzer, the mixer and the voice."""
