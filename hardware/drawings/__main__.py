"""Writes every drawing to its place under `hardware/`."""

from pathlib import Path

from companion.api.locale_folder import language_codes
from companion.api.text import language
from companion.settings.sections import GpioSettings
from hardware.drawings import (
    box_wiring,
    legends,
    lid_wiring,
    pod_wiring,
    station_wiring,
    tower_wiring,
)

HARDWARE = Path(__file__).parent.parent


def drawings() -> dict[Path, str]:
    drawn = {
        HARDWARE / "wiring.svg": box_wiring.draw(GpioSettings()),
        HARDWARE / "station-wiring.svg": station_wiring.draw(),
        HARDWARE / "lid-wiring.svg": lid_wiring.draw(),
        HARDWARE / "tower-wiring.svg": tower_wiring.draw(),
        HARDWARE / "pod-wiring.svg": pod_wiring.draw(),
    }
    for code in language_codes():
        drawn |= legends_in(code)
    return drawn


def legends_in(code: str) -> dict[Path, str]:
    folder = HARDWARE / "legends" if code == "en" else HARDWARE / "legends" / code
    return {
        folder / "glass-towers.svg": legends.glass_towers(language(code)),
        folder / "dwarves-and-trolls.svg": legends.dwarves_and_trolls(language(code)),
    }


if __name__ == "__main__":
    for path, drawing in drawings().items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(drawing, encoding="utf-8")
        print(path)
