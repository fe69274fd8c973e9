"""Drawing with no desktop: the picture's size, and how often a frame may be sent."""

import os

import pygame

from companion.io.displays.pygame import probe

FULL_HD = (1920, 1080)
ULTRA_HD_WIDTH = 3840
USUAL_REFRESH_RATE = 60


def is_console() -> bool:
    usual_driver = "" if probe.on_desktop() else "kmsdrm"
    return os.environ.get("SDL_VIDEODRIVER", usual_driver).lower() == "kmsdrm"


def prepare() -> None:
    os.environ["SDL_VIDEODRIVER"] = "kmsdrm"  # or SDL would settle for drawing off screen
    # Without vsync SDL asks for page flips that the Pi's driver may refuse. pygame's own
    # `vsync=1` would send the whole picture for each frame, and not just the part that changed.
    os.environ.setdefault("SDL_RENDER_VSYNC", "1")


def picture_size() -> tuple[int, int]:
    """The monitor's own size, but 1080p for 4K, which has four times the pixels to paint."""
    width, height = pygame.display.get_desktop_sizes()[0]
    if width >= ULTRA_HD_WIDTH and FULL_HD in pygame.display.list_modes():
        return FULL_HD
    return width, height


def refresh_seconds() -> float:
    """SDL blocks only if the last frame has yet to be shown, which takes this long at most."""
    return 1 / (pygame.display.get_current_refresh_rate() or USUAL_REFRESH_RATE)
