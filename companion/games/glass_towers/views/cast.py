"""The four leaders: what each is called, how each looks, and whom History singles out."""

import zlib

from companion.api import Text
from companion.games.glass_towers.art.leaders import Leader
from companion.games.glass_towers.rules.cards import ENEMY, TEAM, Role, Side
from companion.games.glass_towers.rules.war import War
from companion.games.glass_towers.text.names import ROLE


def leader_name(war: War, role: Role) -> Text:
    return war.names.get(role) or ROLE[role]


def look_for_name(name: str) -> int:
    """A face goes with a name, so that the record need not store it."""
    return zlib.crc32(name.encode())


def look_of(war: War, role: Role) -> int:
    return look_for_name(war.names.get(role, ""))


def portrait(war: War, role: Role) -> Leader:
    return Leader(role, look_of(war, role))


def hero_and_villain(war: War) -> tuple[Role, Role]:
    """The best teller of the side that won, and of the side that lost."""
    winner: Side = "dragonlords" if war.verdict == "dragonlords" else "humans"
    return _best_teller(war, winner), _best_teller(war, ENEMY[winner])


def _best_teller(war: War, side: Side) -> Role:
    awards = [role for clash in war.clashes for role in clash.hour.awards]
    return max(TEAM[side], key=awards.count)
