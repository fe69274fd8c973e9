"""What things are called on screen."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from companion.api import Text, _, pgettext
from companion.games.glass_towers.rules.battle import Outcome
from companion.games.glass_towers.rules.cards import Card, Role, Side
from companion.games.glass_towers.rules.war import Verdict

Landscape = Literal["ocean", "forest", "river", "plains", "sky"]


class Site(NamedTuple):
    landscape: Landscape
    place: Text
    tower: Text


TITLE = _("Ancient Dreams, Glass Towers")
SITES = (
    Site("ocean", _("Blue Ocean"), _("The Tower in the Blue Ocean")),
    Site("forest", _("High Trees"), _("The Tower Amidst the High Trees")),
    Site("river", _("Great River"), _("The Tower at the Great River")),
    Site("plains", _("Wide Plains"), _("The Tower in the Wide Plains")),
    Site("sky", _("Clear Sky"), _("The Tower Under the Clear Sky")),
)
# Translators: sides, leaders and places fill many gaps, so give them forms.
SIDE: dict[Side, Text] = {"humans": _("Humans"), "dragonlords": _("Dragonlords")}
ROLE: dict[Role, Text] = {
    "human-general": _("Human General"),
    "human-sorcerer": _("Human Sorcerer"),
    "dragonlord-general": _("Dragonlord General"),
    "dragonlord-sorcerer": _("Dragonlord Sorcerer"),
}
INITIALS: dict[Role, Text] = {
    # Translators: the four leaders' initials, two letters each, for the OLED.
    "human-general": _("HG"),
    "human-sorcerer": _("HS"),
    "dragonlord-general": _("DG"),
    "dragonlord-sorcerer": _("DS"),
}
# Translators: the Game Master, in two or three letters.
SEATS = (*ROLE.values(), _("GM"))
CARD: dict[Card, Text] = {
    "loose-the-fury": _("Loose the Fury!"),
    "stand-fast": _("Stand Fast!"),
    "treachery-of-steel": _("Treachery of Steel"),
    "sorcerers-treachery": _("Sorcerer's Treachery"),
    "uncanny-strength": _("Uncanny Strength"),
    "eldritch-blast": _("Eldritch Blast"),
}
SHORT_CARD: dict[Card, Text] = {
    # Translators: the cards again, each in one short word, for the OLED.
    "loose-the-fury": _("Fury"),
    "stand-fast": _("Stand"),
    "treachery-of-steel": _("Steel"),
    "sorcerers-treachery": pgettext("a card, in short", "Treachery"),
    "uncanny-strength": _("Strength"),
    "eldritch-blast": _("Blast"),
}
OUTCOME: dict[Outcome, Text] = {
    # Translators: this and the next two say what became of a Tower.
    "saved": _("Saved"),
    "shattered": _("Shattered"),
    "conquered": _("Conquered"),
    "mutual-ruin": _("Mutual ruin"),
}
VERDICT: dict[Verdict, Text] = {
    "humans": _("History lionizes the Humans, and demonizes the Dragonlords"),
    "dragonlords": _("History lionizes the Dragonlords, and demonizes the Humans"),
    "tragedy": _("History records a tragedy"),
}


def sides(some: Sequence[Side]) -> Text:
    return SIDE[some[0]] if len(some) == 1 else _("Humans and Dragonlords")
