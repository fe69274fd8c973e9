"""Whether there is a screen to draw on, found without starting SDL."""

import os
import sys
from pathlib import Path

DRM = Path("/sys/class/drm")


def on_desktop() -> bool:
    return sys.platform in ("darwin", "win32") or bool(
        os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    )


def monitor_connected() -> bool:
    try:
        return any(path.read_text().strip() == "connected" for path in DRM.glob("card*-*/status"))
    except OSError:
        return False


def has_screen() -> bool:
    """Over SSH, a monitor on the far machine is no use to the one who typed the command."""
    local = "SSH_CONNECTION" not in os.environ
    return (
        on_desktop() or bool(os.environ.get("SDL_VIDEODRIVER")) or (local and monitor_connected())
    )
