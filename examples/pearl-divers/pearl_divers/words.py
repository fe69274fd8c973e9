"""What the screens and the chronicle both say."""

from companion.api import Text, _, join, ngettext
from pearl_divers.rules import SAFE_TIDE, Depth, Sea

DEPTH: dict[Depth, Text] = {"shallows": _("Shallows"), "reef": _("Reef"), "trench": _("Trench")}


def diver(seat: int) -> Text:
    return _("Player {number}", number=seat)


def pearls(count: int) -> Text:
    return ngettext("{n} pearl", "{n} pearls", count)


def dive_title(sea: Sea, number: int) -> Text:
    return _("Dive {number} of {count}", number=number, count=sea.header.dives)


def tide(die: int) -> Text:
    if die <= SAFE_TIDE["trench"]:
        return _("The sea is calm")
    return _("The Trench is swept") if die <= SAFE_TIDE["reef"] else _("Only the Shallows are safe")


def catches(sea: Sea) -> tuple[Text, ...]:
    return tuple(
        join(", ", [diver(each.seat), DEPTH[each.depth], pearls(each.pearls)])
        for each in sea.catches
    )


def richest(sea: Sea) -> Text:
    most = max(sea.pearls.values())
    names = join(", ", [diver(seat) for seat, count in sea.pearls.items() if count == most])
    return _("Richest, with {pearls}: {names}", pearls=pearls(most), names=names)
