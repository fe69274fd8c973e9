"""Every size and layout that each screen is drawn at."""

from companion.io.displays.pygame.stage import Stage
from companion.settings.sections import ScreenSettings

SCREENS = {
    "1920x1080": ScreenSettings(size=(1920, 1080), animation=False),
    "800x480": ScreenSettings(size=(800, 480), animation=False),
    "480x320": ScreenSettings(size=(480, 320), animation=False),
    "1920x1080-flat": ScreenSettings(size=(1920, 1080), animation=False, layout="flat"),
    "800x480-flat": ScreenSettings(size=(800, 480), animation=False, layout="flat"),
    "1080x1920-rotated": ScreenSettings(size=(1920, 1080), animation=False, rotate=90),
    "1280x720-margin": ScreenSettings(size=(1280, 720), animation=False, margin=5),
    "1920x1080-large": ScreenSettings(size=(1920, 1080), animation=False, text_size="large"),
    "800x480-large": ScreenSettings(size=(800, 480), animation=False, text_size="large"),
    "800x480-flat-large": ScreenSettings(
        size=(800, 480), animation=False, text_size="large", layout="flat"
    ),
    "1920x1080-flat-large": ScreenSettings(
        size=(1920, 1080), animation=False, text_size="large", layout="flat"
    ),
    "1080x1920-large": ScreenSettings(
        size=(1920, 1080), animation=False, text_size="large", rotate=90
    ),
    "1280x720-margin-large": ScreenSettings(
        size=(1280, 720), animation=False, text_size="large", margin=5
    ),
}


def unlettered_stage(size):
    """One for `screen_faults`, on which whatever is behind the text can be seen."""
    return Stage(SCREENS[size], lettered=False)
