"""The War as widgets: the cards, a Tower with its Armies, and all five Towers."""

from msgspec.structs import replace

from companion.api import (
    Board,
    Card,
    Cards,
    Exhibit,
    Gallery,
    Member,
    Roster,
    Tally,
    Text,
    _,
    join,
    ngettext,
)
from companion.games.glass_towers.art.battlefield import Battlefield
from companion.games.glass_towers.art.cards import Emblem, Triangle
from companion.games.glass_towers.art.towers import Fate, TowerWindow
from companion.games.glass_towers.art.war_map import WarMap
from companion.games.glass_towers.flow import ROLE_AT, Table, battle_on_show, war_in_play
from companion.games.glass_towers.rules.battle import (
    POINTS,
    Armies,
    Battle,
    Blow,
    Clash,
    sorcery,
)
from companion.games.glass_towers.rules.cards import (
    BEATS,
    GENERALS,
    OPPOSITE,
    SIDE_OF,
    SIDES,
    SORCERERS,
    Role,
    Side,
)
from companion.games.glass_towers.rules.war import TOWERS, War
from companion.games.glass_towers.text import names
from companion.games.glass_towers.views.cast import leader_name, portrait

PIECES: dict[Side, str] = {"humans": "♟", "dragonlords": "♞"}


def all_six_cards(caption: Text) -> Cards:
    owners = [_("General {button}", button=button) for button in "ABC"]
    owners += [_("Sorcerer {button}", button=button) for button in "ABC"]
    cards = (
        Card(owner, Emblem(card), names.CARD[card], _("beats {card}", card=names.CARD[BEATS[card]]))
        for owner, card in zip(owners, GENERALS + SORCERERS, strict=True)
    )
    return Cards(tuple(cards), caption)


WHAT_BEATS_WHAT = Gallery(
    (Exhibit(Triangle(GENERALS), _("Generals")), Exhibit(Triangle(SORCERERS), _("Sorcerers")))
)


def cards_in_play(table: Table) -> Cards:
    """Once they are revealed."""
    war = war_in_play(table)
    return Cards(tuple(_card(table, war, seat) for seat in ROLE_AT))


def _card(table: Table, war: War, seat: int) -> Card:
    role = ROLE_AT[seat]
    side = SIDES.index(SIDE_OF[role])
    card, against = war.hour.cards[role], war.hour.cards[OPPOSITE[role]]
    if BEATS[card] == against:
        # Translators: how a card did against its opposite, and one letter for that on the OLED.
        result, letter = _("Wins"), _("W")
    elif card == against:
        result, letter = _("Ties"), _("T")
    else:
        result, letter = _("Loses"), _("L")
    return Card(
        leader_name(war, role),
        Emblem(card, side),
        names.CARD[card],
        join(", ", [result, "" if seat in table.flow.picked else _("dealt")]),
        side,
        lit=BEATS[card] == against,
        short_owner=names.INITIALS[role],
        short_note=letter,
    )


def teller(table: Table, role: Role) -> Roster:
    war = war_in_play(table)
    note = _("told well +1") if role in war.hour.awards else names.ROLE[role]
    member = Member(leader_name(war, role), note, lit=True, picture=portrait(war, role))
    return Roster("", (member,), portraits=True)


def leader_at(table: Table, seat: int) -> Member | None:
    """None for the GM, and until the leaders have their names."""
    war, role = table.state, ROLE_AT.get(seat)
    if role is None or role not in war.names:
        return None
    return Member(war.names[role], names.ROLE[role], picture=portrait(war, role))


def battlefield(table: Table, clash: Clash | None = None, landed: bool = False) -> Board:
    """`clash` is how this Hour stands or, once it has `landed`, how it ended."""
    battle = battle_on_show(table)
    fate: Fate = "standing" if battle.tower_stands else "fallen"
    if landed and battle.fell_this_hour:
        fate = "shattering"
    elif clash and clash.hour.strike:
        fate = "shielded" if clash.hour.shielded else "struck"
    blows: dict[Side, Blow] = dict.fromkeys(SIDES, "")
    if clash and landed:
        blows = clash.blow | ({"dragonlords": "destroyed"} if clash.hour.surprise else {})
    picture = Battlefield(
        battle.number,
        fate,
        battle.armies["humans"],
        battle.armies["dragonlords"],
        blows["humans"],
        blows["dragonlords"],
    )
    humans, dragonlords = (_tally(battle, side, clash, blows[side]) for side in SIDES)
    return Board(picture, (humans, dragonlords))


def _tally(battle: Battle, side: Side, clash: Clash | None, blow: Blow) -> Tally:
    armies = battle.armies[side]
    return Tally(
        names.SIDE[side],
        armies.fighting,
        # Translators: it follows a number of Armies.
        unit=ngettext("Army", "Armies", armies.fighting),
        # Translators: said of a side's Armies.
        status=_("shocked") if armies.shocked else "",
        strength=clash.total[side] if clash else None,
        sketch=PIECES[side] * armies.fighting + "+" * armies.wounded + "x" * armies.destroyed,
        alert=bool(blow),
    )


def war_map(war: War, next_battle: int = 0) -> WarMap:
    """The scenery for `skyline` and `aftermath`."""
    outcomes = [battle.outcome for battle in war.battles]
    return WarMap((*outcomes, *[None] * (TOWERS - len(outcomes))), next_battle)


def landscape_of(battle: int) -> Battlefield:
    """To be drawn ahead. It shares that battle's backdrop, and tells nothing of its Armies."""
    return Battlefield(battle, "standing", Armies(1), Armies(1))


def skyline(caption: Text = "") -> Gallery:
    exhibits = (
        Exhibit(TowerWindow(number, in_a_row=True), site.place)
        for number, site in enumerate(names.SITES, 1)
    )
    return Gallery(tuple(exhibits), caption=caption, shown_in="lower scenery")


def towers_with(table: Table, plan: tuple[int, ...]) -> tuple[Exhibit, ...]:
    """A side's Armies at each Tower, with what they will meet there."""
    last_stand, exhibits = table.state.rules.last_stand, []
    for number, (tower, armies) in enumerate(zip(skyline().exhibits, plan, strict=True), 1):
        notes = [_("Dragonlord Sorcery {sorcery}", sorcery=sorcery("dragonlords", number))]
        if number == TOWERS and last_stand:
            notes.append(_("Humans +{count}", count=last_stand))
        exhibits.append(replace(tower, note=join(", ", notes), count=armies))
    return tuple(exhibits)


def draft_on_show(table: Table, caption: Text) -> Gallery:
    cursor = table.flow.tower if table.flow.tower < TOWERS else None
    towers = towers_with(table, table.flow.draft)
    caption = join(" · ", [caption, "" if cursor is None else towers[cursor].note])
    return Gallery(tuple(replace(e, note="") for e in towers), cursor, caption, "lower scenery")


def aftermath(war: War, caption: Text = "") -> Gallery:
    exhibits = list(skyline().exhibits)
    for battle in war.battles:
        fate: Fate = "standing" if battle.tower_stands else "fallen"
        note = ""
        if battle.outcome:
            points = POINTS[battle.outcome]
            note = f"{points['humans']}-{points['dragonlords']}"
        window = TowerWindow(battle.number, fate, in_a_row=True)
        exhibits[battle.number - 1] = Exhibit(window, names.SITES[battle.number - 1].place, note)
    return Gallery(tuple(exhibits), caption=caption, shown_in="lower scenery")
