"""`settings.toml` in the data folder: what has been chosen in the menu or on the owner's page."""

import os
from pathlib import Path

from companion.api.errors import BadInput
from companion.api.text import Language, Text, _, language
from companion.app.clocks import RealClock
from companion.app.config.checks import check_settings
from companion.app.config.loading import KEEP_CASE, Config
from companion.app.config.toml_files import LIMIT_MB, convert_toml, decode_toml
from companion.io.devices import Device
from companion.io.events import Notice
from companion.io.live_settings import LiveSettings, Values, flattened, with_values
from companion.io.settings import Settings
from companion.io.worker import Worker
from companion.storage.folder import DAMAGED_SETTINGS, SETTINGS, renew_claim, replace_file
from companion.storage.text import fold_case, read_text

HEADING = "# Chosen in the box's menu. These overrule the config, and have the same keys.\n"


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


class ChoicesFile(Device):
    """Writes each change on a thread of its own."""

    def __init__(self, folder: Path, settings: LiveSettings, fault: Text, clock: RealClock) -> None:
        self._path, self._settings, self._clock = folder / SETTINGS, settings, clock
        self._given = settings.chosen
        self._is_damaged = bool(fault)
        self._worker = Worker(SETTINGS, self._write)
        settings.watchers.append(self._save)
        if fault:
            self._report(fault)

    def settle(self) -> None:
        self._worker.settle()

    def close(self) -> None:
        self._worker.close(patience=2)

    def _save(self, before: Settings) -> None:
        if self._settings.chosen != self._given:
            self._given = self._settings.chosen
            self._worker.give(self._given)

    def _write(self, chosen: Values) -> None:
        try:
            renew_claim(self._path.parent)
            replace_file(self._path, _with_choices(self._old_text(), chosen).encode())
        except OSError as error:
            cause = error.strerror or str(error)
            self._report(_("The settings will be lost at switch-off: {cause}.", cause=cause))
        else:
            self._report("")

    def _old_text(self) -> str:
        """One that cannot be used is set aside, since somebody may have typed it."""
        if not self._path.exists():
            return HEADING
        try:
            text = read_text(self._path, LIMIT_MB)
            decode_toml(text, SETTINGS)
        except BadInput:
            self._is_damaged = True
        if self._is_damaged:
            self._path.replace(self._path.with_name(DAMAGED_SETTINGS))
            self._is_damaged, text = False, HEADING
        return text

    def _report(self, fault: Text) -> None:
        self._clock.post(Notice(self._clock.now(), "settings", fault))


def _with_choices(text: str, chosen: Values) -> str:
    """Any comments are kept."""
    import tomlkit

    document = tomlkit.parse(text)
    for name, table in list(document.items()):
        if not isinstance(table, dict):
            if name not in chosen:
                del document[name]
            continue
        for key in [key for key in table if f"{name}.{key}" not in chosen]:
            del table[key]
        if not table:
            del document[name]
    for dotted_key, value in chosen.items():
        name, _dot, key = dotted_key.partition(".")
        if key:
            document.setdefault(name, tomlkit.table())[key] = value
        else:
            document[name] = value
    return tomlkit.dumps(document)
