"""Each battle as a paragraph: how the hosts met, its turning points, and how it ended."""

from msgspec.structs import replace

from companion.api import Episode, Message, Narrator, Sentence, Text, _, in_words, ngettext
from companion.games.glass_towers.art.towers import TowerWindow
from companion.games.glass_towers.chronicle import sentences as s
from companion.games.glass_towers.chronicle.turning_points import (
    TurningPoint,
    hour_by_hour,
    quiet_hour,
    turning_points,
)
from companion.games.glass_towers.rules.battle import Battle, Hour
from companion.games.glass_towers.rules.cards import (
    BEATS,
    COMBINATIONS,
    ENEMY,
    OPPOSITE,
    SIDES,
    TEAM,
    Role,
    Side,
)
from companion.games.glass_towers.rules.war import War
from companion.games.glass_towers.text.names import OUTCOME, ROLE, SIDE, SITES

MOST_TURNING_POINTS = 3
REMEMBERED, ENDING = 95, 100  # weights, above that of any turning point


def called(war: War, role: Role) -> Text:
    # Translators: it stands for a leader's name, where the players gave none.
    return war.names.get(role) or _("the {role}", role=ROLE[role])


def leaders(war: War) -> dict[str, Text]:
    return {
        "human_general": called(war, "human-general"),
        "human_sorcerer": called(war, "human-sorcerer"),
        "dragon_general": called(war, "dragonlord-general"),
        "dragon_sorcerer": called(war, "dragonlord-sorcerer"),
    }


def battle_episode(war: War, battle: Battle, narrator: Narrator) -> Episode:
    stages = hour_by_hour(battle, war.rules)
    remembered = 0
    if war.remembered and war.remembered.battle == battle.number:
        remembered = war.remembered.hour
    sentences = [_meeting(war, stages[0], narrator)]
    for point in _chosen(turning_points(stages), battle, remembered):
        sentences.append(_told(war, battle, point, narrator))
    sentences.append(Sentence(narrator.say(_ending(war, battle), **leaders(war)), ENDING))
    sentences += _effect_on_the_war(war, battle, narrator)
    notes = []
    if remembered:
        notes.append(_("History remembers its {nth} Hour.", nth=s.NTH[remembered - 1]))
    outcome = OUTCOME[battle.outcome] if battle.outcome else _("Undecided")
    return Episode(
        _("The {nth} battle · {outcome}", nth=s.NTH[battle.number - 1], outcome=outcome),
        SITES[battle.number - 1].tower,
        tuple(sentences),
        tuple(notes),
        TowerWindow(battle.number, "standing" if battle.tower_stands else "fallen"),
    )


def _meeting(war: War, start: Battle, narrator: Narrator) -> Sentence:
    humans, dragons = (start.armies[side].fighting for side in SIDES)
    ways = s.EVEN
    if humans != dragons:
        ways = s.MORE_HUMANS if humans > dragons else s.MORE_DRAGONS
    text = narrator.say(
        ways,
        where=s.WHERE[start.number - 1],
        humans=ngettext("a single Army", "{count} Armies", humans, count=in_words(humans)),
        dragons=ngettext("a single Army", "{count} Armies", dragons, count=in_words(dragons)),
        human_count=in_words(humans),
        dragon_count=in_words(dragons),
        **leaders(war),
    )
    return Sentence(text, min(42, 7 * abs(humans - dragons)))


def _chosen(points: list[TurningPoint], battle: Battle, remembered: int) -> list[TurningPoint]:
    """The heaviest, no two of a kind, in the order in which they happened."""
    if remembered:
        in_that_hour = [each for each in points if each.hour == remembered and not each.number]
        quiet = quiet_hour(battle.clashes[remembered - 1], remembered)
        greatest = max(in_that_hour, key=lambda each: each.weight, default=quiet)
        points = [greatest._replace(weight=REMEMBERED), *points]
    kinds: dict[tuple[Message, ...], TurningPoint] = {}
    for point in sorted(points, key=lambda each: -each.weight):
        kinds.setdefault(point.ways, point)
    return sorted(list(kinds.values())[:MOST_TURNING_POINTS], key=_when)


def _when(point: TurningPoint) -> tuple[int, bool, bool]:
    """In one Hour, a summing-up of the field follows its blow, and the last blow follows all."""
    return point.hour, point.ways is s.LAST_ARMY_FELL, bool(point.number)


def _told(war: War, battle: Battle, point: TurningPoint, narrator: Narrator) -> Sentence:
    count = in_words(point.number)
    text = narrator.say(
        point.ways,
        nth=s.NTH[point.hour - 1],
        deed=_deed(war, battle.clashes[point.hour - 1].hour, ENEMY[point.side], narrator),
        side=SIDE[point.side],
        people=s.PEOPLE[point.side],
        general=called(war, TEAM[point.side][0]),
        count=count,
        times=_("twice") if point.number == 2 else _("{count} times", count=count),
        **leaders(war),
    )
    return Sentence(text, point.weight)


def _deed(war: War, hour: Hour, side: Side, narrator: Narrator) -> Text:
    """What won the Hour: a combination, or else the card that did the most."""
    general, sorcerer = TEAM[side]
    if hour.play(side) in COMBINATIONS and hour.card_bonus(side, war.rules):
        both = s.COMBINED_DEEDS[hour.cards[general]]
        return narrator.say([both], general=called(war, general), sorcerer=called(war, sorcerer))
    is_at_the_tower = hour.shielded if side == "humans" else hour.strike

    def merit(role: Role) -> tuple[bool, bool]:
        return BEATS[hour.cards[role]] == hour.cards[OPPOSITE[role]], role in hour.awards

    role = general if is_at_the_tower else max(TEAM[side], key=merit)
    return narrator.say(s.DEEDS[hour.cards[role]], name=called(war, role))


def _ending(war: War, battle: Battle) -> tuple[Message, ...]:
    dragons = battle.armies["dragonlords"]
    was_shattered = any(clash.shatters for clash in battle.clashes)
    match battle.outcome:
        case "saved" if dragons.all_destroyed:
            return s.SLAIN
        case "saved":
            return s.HELD if dragons.fighting else s.ROUTED
        case "conquered" if was_shattered:
            return s.CONQUERED_IN_RUINS
        case "conquered":
            return s.WOUNDED_OVERRUN if "humans" in battle.overrun else s.CONQUERED
        case "shattered" if not was_shattered:
            return s.ABANDONED
        case "shattered":
            return s.AVENGED if dragons.all_destroyed else s.OUTLIVED
        case "mutual-ruin":
            return s.MUTUAL_RUIN
    return s.BROKEN_OFF if war.finished else s.STILL_FOUGHT


def _effect_on_the_war(war: War, battle: Battle, narrator: Narrator) -> list[Sentence]:
    before = replace(war, battles=war.battles[: battle.number - 1])
    after = replace(war, battles=war.battles[: battle.number])
    was_ahead, is_ahead = before.ahead, after.ahead
    if is_ahead and after.is_decided and not before.is_decided:
        return [Sentence(narrator.say(s.DECIDED, side=SIDE[is_ahead]), 15)]
    if was_ahead and not is_ahead:
        return [Sentence(narrator.say(s.DREW_LEVEL, side=SIDE[ENEMY[was_ahead]]), 15)]
    if is_ahead and not was_ahead and battle.number > 1:
        return [Sentence(narrator.say(s.TOOK_THE_LEAD, side=SIDE[is_ahead]), 15)]
    return []
