"""The checks of the installed games, and of where each setting's value came from."""

from collections.abc import Iterator

import msgspec

from companion.api.locale_folder import language_faults
from companion.api.text import Text, _, join
from companion.engine.games import find_installed
from companion.owner.health.findings import Finding
from companion.settings.config import Config
from companion.settings.live import LiveSettings, Source, flattened


def check_games(config: Config) -> Iterator[Finding]:
    yield "ok", ", ".join(config.games)
    for fault in find_installed().faults.values():
        yield "FAULT", join(" ", [fault, _("Upgrade it, or uninstall it.")])
    for fault in language_faults():
        yield "FAULT", fault
    for remark in config.ignored:
        yield "--", remark


LONGEST_VALUE = 80


def check_sources(settings: LiveSettings) -> Iterator[Finding]:
    for key, value in flattened(msgspec.to_builtins(settings.now)):
        if (source := settings.source(key)) != "default":
            shown = msgspec.json.encode(value).decode()
            if len(shown) > LONGEST_VALUE:
                shown = f"{shown[:LONGEST_VALUE]}..."
            yield "ok", _sentence(f"{key} = {shown}", source)
    yield "ok", _("Every setting that is not listed has its default.")


def _sentence(setting: str, source: Source) -> Text:
    if source == "flag":
        return _("{setting} comes from a flag.", setting=setting)
    if source == "menu":
        return _("{setting} comes from the menu.", setting=setting)
    if source == "boot":
        return _("{setting} comes from the file on the boot partition.", setting=setting)
    return _("{setting} comes from the config.", setting=setting)
