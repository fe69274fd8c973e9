"""`settings.toml` in the data folder: what has been chosen in the menu or on the owner's page."""

import os
from pathlib import Path

from companion.api.text import Language, Text, _, language
from companion.reading.mistakes import BadInput
from companion.reading.text_files import fold_case, read_text
from companion.reading.toml_files import LIMIT_MB, convert_toml, decode_toml
from companion.settings.checks import check_settings
from companion.settings.config import Config
from companion.settings.live import LiveSettings, Values, flattened, with_values
from companion.settings.sections import KEEP_CASE, Settings

SETTINGS = "settings.toml"


def read_settings(config: Config, folder: Path) -> tuple[LiveSettings, Text]:
    """Also returns what is wrong with the file, if it had to be left out."""
    chosen: Values = {}
    fault: Text = ""
    try:
        chosen = _read_choices(folder / SETTINGS, config.settings)
    except BadInput as mistake:
        fault = _("The menu's settings are ignored. {mistake}", mistake=str(mistake))
    return LiveSettings(config.settings, config.sources, chosen, config.flags), fault


def box_language(config: Config, folder: Path) -> Language:
    """For a command that does not start the box."""
    settings, _fault = read_settings(config, folder)
    return language(settings.now.language)


def _read_choices(path: Path, beneath: Settings) -> Values:
    if not os.path.exists(path):  # noqa: PTH110 (this one never raises)
        return {}
    text = read_text(path, LIMIT_MB)
    data = decode_toml(text, path.name)
    convert_toml(data, Settings, KEEP_CASE, text, path.name)
    chosen = dict(flattened(fold_case(data, KEEP_CASE)))
    check_settings(with_values(beneath, chosen), text, Path(path.name))
    return chosen
