"""The mistakes in a config that its types alone do not show."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from pathlib import Path

import msgspec

from companion.api.locale_folder import FAULTS, language_codes
from companion.engine.games import BUILT_IN, find_installed
from companion.reading.mistakes import BadInput
from companion.reading.toml_files import line_of
from companion.settings.sections import Settings, parse_address


def check_settings(settings: Settings, text: str, path: Path) -> None:
    owners: dict[int, str] = {}
    for owner, pin in _pins(settings):
        if owners.setdefault(pin, owner) != owner:
            where = line_of(text, ["gpio"], value=pin)
            raise BadInput(f"{path}{where}: GPIO {pin} is both {owners[pin]} and {owner}")
    if settings.language != "en" and settings.language not in language_codes():
        where, known = line_of(text, ["language"]), ", ".join(language_codes())
        broken = "".join(f". {fault}" for fault in FAULTS.values())
        raise BadInput(f"{path}{where}: language must be one of {known}{broken}")
    for name in settings.table.hidden_games:
        if meant := _game_meant_by(name):
            where = line_of(text, ["table", "hidden_games"])
            raise BadInput(f"{path}{where}: no game is called {name!r}; the nearest is {meant!r}")
    if "\0" in settings.data_dir:
        raise BadInput(f"{path}{line_of(text, ['data_dir'])}: data_dir is not a possible path")
    try:
        parse_address(settings.phones.address)
    except ValueError:
        where = line_of(text, ["phones", "address"])
        raise BadInput(
            f'{path}{where}: phones.address must be HOST:PORT, such as "0.0.0.0:8080"'
        ) from None


def slip_for(name: str, known: Sequence[str]) -> str:
    """The known name of which this is a typing slip, if any."""
    return next(iter(get_close_matches(name, known, cutoff=0.75)), "")


def _game_meant_by(name: str) -> str:
    """Empty unless the name is a typing slip. Any other may be a game that was removed."""
    if name in BUILT_IN or name in (installed := find_installed().games):
        return ""
    return slip_for(name, [*BUILT_IN, *installed])


def _pins(settings: Settings) -> Iterator[tuple[str, int]]:
    gpio, oled = settings.gpio, settings.oled
    pins: dict[str, int | str] = {}
    if oled.on_spi:
        pins |= {f"the OLED's SPI bus (GPIO {pin})": pin for pin in range(7, 12)}
        pins |= {"oled.dc_pin": oled.dc_pin, "oled.reset_pin": oled.reset_pin}
    elif not settings.displays or "oled" in settings.displays:
        pins |= {"the OLED's SDA": 2, "the OLED's SCL": 3}
    pins |= {"gpio.menu": gpio.menu, "gpio.buzzer": gpio.buzzer}
    for n, station in enumerate(gpio.stations, 1):
        pins |= {
            f"gpio.stations[{n}].{key}": pin for key, pin in msgspec.structs.asdict(station).items()
        }
    return ((owner, pin) for owner, pin in pins.items() if isinstance(pin, int))
