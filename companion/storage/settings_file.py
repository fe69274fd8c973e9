"""Writes `settings.toml`, on a thread of its own."""

from pathlib import Path

from companion.api.text import Text, _
from companion.io.clocks import RealClock
from companion.io.devices import Device
from companion.io.events import Notice
from companion.io.worker import Worker
from companion.reading.mistakes import BadInput
from companion.reading.text_files import read_text
from companion.reading.toml_files import LIMIT_MB, decode_toml
from companion.settings.choices import SETTINGS
from companion.settings.live import LiveSettings, Values
from companion.settings.sections import Settings
from companion.storage.folder import DAMAGED_SETTINGS, renew_claim, replace_file

HEADING = "# Chosen in the box's menu. These overrule the config, and have the same keys.\n"


class SettingsFile(Device):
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
    import tomlkit  # it is slow to load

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
