"""The OLED: pages of pixels, and the panel that carries them."""
