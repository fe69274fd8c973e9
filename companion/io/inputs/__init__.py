"""Devices that post presses: GPIO buttons, Pico pods and USB encoders. Some have lamps too."""
