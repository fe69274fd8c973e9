"""What things are called on screen."""

from companion.contracts.panels import Emblem, Landscape
from companion.games.glass_towers.battle import Outcome
from companion.games.glass_towers.cards import ROLES, Card, Side
from companion.games.glass_towers.rules import Verdict

TITLE = "Ancient Dreams, Glass Towers"
LANDSCAPES: tuple[Landscape, ...] = ("ocean", "forest", "river", "plains", "sky")
PLACES = ("Blue Ocean", "High Trees", "Great River", "Wide Plains", "Clear Sky")
TOWER_NAMES = (
    "The Tower in the Blue Ocean",
    "The Tower Amidst the High Trees",
    "The Tower at the Great River",
    "The Tower in the Wide Plains",
    "The Tower Under the Clear Sky",
)
SIDE: dict[Side, str] = {"humans": "Humans", "dragonlords": "Dragonlords"}
ROLE = {role: role.replace("-", " ").title() for role in ROLES}
SEATS = (*ROLE.values(), "GM")
CARD: dict[Card, str] = {
    "loose-the-fury": "Loose the Fury!",
    "stand-fast": "Stand Fast!",
    "treachery-of-steel": "Treachery of Steel",
    "sorcerers-treachery": "Sorcerer's Treachery",
    "uncanny-strength": "Uncanny Strength",
    "eldritch-blast": "Eldritch Blast",
}
EMBLEM: dict[Card, Emblem] = {
    "loose-the-fury": "flame",
    "stand-fast": "shield",
    "treachery-of-steel": "dagger",
    "sorcerers-treachery": "serpent",
    "uncanny-strength": "fist",
    "eldritch-blast": "bolt",
}
OUTCOME: dict[Outcome, str] = {
    "saved": "Saved",
    "shattered": "Shattered",
    "conquered": "Conquered",
    "mutual-ruin": "Mutual ruin",
}
VERDICT: dict[Verdict, str] = {
    "humans": "History lionizes the Humans, and demonizes the Dragonlords",
    "dragonlords": "History lionizes the Dragonlords, and demonizes the Humans",
    "tragedy": "History records a tragedy",
}
