"""The time slots that the lobby offers, and the War that fills each."""

from typing import NamedTuple

from msgspec.structs import replace

from companion.games.glass_towers.rules.moves import CONVENTION, Header, HouseRules
from companion.games.glass_towers.rules.war import TOWERS

USUAL = Header()


class Slot(NamedTuple):
    minutes: int
    header: Header


def _convention(hours: int, humans: int, dragonlords: int, last_stand: int) -> HouseRules:
    return replace(
        CONVENTION,
        hours=hours,
        human_armies=humans,
        dragonlord_armies=dragonlords,
        last_stand=last_stand,
    )


# The Dragonlords need Hours to conquer, so a short War has fewer Human Armies. They keep more of
# their own, or one surprise attack would end a battle. `docs/figures.md` has each one's balance.
CONVENTION_SLOTS = (
    Slot(120, Header(CONVENTION)),
    Slot(90, Header(_convention(7, 15, 20, 1), phase_seconds=480)),
    Slot(60, Header(_convention(5, 12, 16, 1), phase_seconds=240)),
    Slot(40, Header(_convention(4, 10, 14, 1), hour_seconds=80, phase_seconds=270, tellings=2)),
    Slot(30, Header(_convention(3, 8, 11, 0), hour_seconds=80, phase_seconds=210, tellings=2)),
)


def clock_seconds(header: Header) -> int:
    """If every clock runs to its end. Speeches are off the clock."""
    return 2 * header.phase_seconds + TOWERS * header.rules.hours * header.hour_seconds


def slot_minutes(header: Header) -> int:
    return header.minutes or round(clock_seconds(header) / 60)


def convention_slots(hour_seconds: int | None) -> list[Slot]:
    """An owner's own length of Hour is kept, and the slot grows or shrinks with it."""
    slots = []
    for minutes, header in CONVENTION_SLOTS:
        owners = replace(header, hour_seconds=hour_seconds or header.hour_seconds)
        longer_by = clock_seconds(owners) - clock_seconds(header)
        slots.append(Slot(minutes + round(longer_by / 60), owners))
    return slots


def plain_slots(rules: HouseRules, hour_seconds: int | None) -> list[Slot]:
    """Under any other rules, a shorter slot only cuts Hours."""
    headers = (
        Header(replace(rules, hours=hours), hour_seconds or USUAL.hour_seconds)
        for hours in dict.fromkeys((rules.hours, 10, 7, 4, 2, 1))
    )
    return [Slot(slot_minutes(header), header) for header in headers]
