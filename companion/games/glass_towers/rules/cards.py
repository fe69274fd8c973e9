"""The sides, the roles and their cards."""

from typing import Literal, NamedTuple

Side = Literal["humans", "dragonlords"]
Role = Literal["human-general", "human-sorcerer", "dragonlord-general", "dragonlord-sorcerer"]
Card = Literal[
    "loose-the-fury",
    "stand-fast",
    "treachery-of-steel",
    "sorcerers-treachery",
    "uncanny-strength",
    "eldritch-blast",
]


class Play(NamedTuple):
    """One side's two cards."""

    general: Card
    sorcerer: Card


SIDES: tuple[Side, Side] = ("humans", "dragonlords")
ENEMY: dict[Side, Side] = {"humans": "dragonlords", "dragonlords": "humans"}
TEAM: dict[Side, tuple[Role, Role]] = {
    "humans": ("human-general", "human-sorcerer"),
    "dragonlords": ("dragonlord-general", "dragonlord-sorcerer"),
}
ROLES = TEAM["humans"] + TEAM["dragonlords"]
SIDE_OF = {role: side for side in SIDES for role in TEAM[side]}
OPPOSITE = dict(zip(ROLES, TEAM["dragonlords"] + TEAM["humans"], strict=True))
PARTNER = {one: other for team in TEAM.values() for one, other in (team, reversed(team))}

# In button order, so partners who press the same letter make a combination.
GENERALS: tuple[Card, ...] = ("loose-the-fury", "stand-fast", "treachery-of-steel")
SORCERERS: tuple[Card, ...] = ("sorcerers-treachery", "uncanny-strength", "eldritch-blast")
HAND = dict(zip(ROLES, (GENERALS, SORCERERS) * 2, strict=True))
COMBINATIONS = tuple(map(Play, GENERALS, SORCERERS))

BEATS: dict[Card, Card] = {
    "stand-fast": "loose-the-fury",
    "loose-the-fury": "treachery-of-steel",
    "treachery-of-steel": "stand-fast",
    "uncanny-strength": "eldritch-blast",
    "eldritch-blast": "sorcerers-treachery",
    "sorcerers-treachery": "uncanny-strength",
}


def tellers(hours_fought: int, tellings: int) -> tuple[Role, ...]:
    """The sides take turns to go first. With one telling a side, partners take turns too."""
    turn = hours_fought % 2
    teams = [TEAM[side] for side in (SIDES[turn], SIDES[1 - turn])]
    return (*teams[0], *teams[1]) if tellings == len(ROLES) else (teams[0][turn], teams[1][turn])


def card_bonus(ours: Play, theirs: Play, needs_win: bool) -> int:
    meetings = ((ours.general, theirs.general), (ours.sorcerer, theirs.sorcerer))
    meetings_won = len([card for card, against in meetings if BEATS[card] == against])
    if ours in COMBINATIONS:
        return 0 if needs_win and not meetings_won else 3
    return meetings_won
