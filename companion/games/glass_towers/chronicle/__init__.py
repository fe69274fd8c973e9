"""The War told afterwards: as a tale that ends in the Law, and as a log."""

from collections.abc import Sequence
from functools import reduce

from msgspec.structs import replace

from companion.api import (
    Chronicle,
    Closing,
    Cropped,
    Narrator,
    Person,
    Sentence,
    Tale,
    Text,
    _,
    in_words,
    ngettext,
)
from companion.api.art import Picture
from companion.games.glass_towers.chronicle.battles import battle_episode, called, leaders
from companion.games.glass_towers.chronicle.log import OPENING, full_log
from companion.games.glass_towers.chronicle.sentences import NTH
from companion.games.glass_towers.rules.cards import ROLES, Role
from companion.games.glass_towers.rules.moves import AnyMove, Header
from companion.games.glass_towers.rules.war import TOWERS, War, apply
from companion.games.glass_towers.text.names import ROLE, SITES, VERDICT
from companion.games.glass_towers.text.report import score_line
from companion.games.glass_towers.text.speeches import OwnSpeeches
from companion.games.glass_towers.views.cast import hero_and_villain, leader_name, portrait
from companion.games.glass_towers.views.moments import verdict_picture
from companion.games.glass_towers.views.widgets import war_map

LED_BY = (
    _(
        "{human_general} and {human_sorcerer} fought to keep them standing, and {dragon_general} "
        "and {dragon_sorcerer} to bring them down."
    ),
    _(
        "{dragon_general} and {dragon_sorcerer} came to break them, and {human_general} and "
        "{human_sorcerer} stood in the way."
    ),
)
SINGLED_OUT = (
    _("Actors will play {hero} as the hero for ever after, and {villain} as the monster."),
    _("The songs are all for {hero}, and children are frightened to bed with {villain}."),
    _("History has made a hero of {hero}, and a villain of {villain}."),
)
MOURNED = (_("Nobody won, and History mourns {hero} and {villain} alike."),)


def chronicle(header: Header, moves: Sequence[AnyMove], speeches: OwnSpeeches) -> Chronicle:
    war = reduce(apply, moves, War(header))
    fought = [battle for battle in war.battles if battle.clashes]
    # Only what the whole table has seen, and what later Hours will not change.
    first_hour = [battle.clashes[0].total for battle in fought[:1]]
    narrator = Narrator(repr((sorted(war.names.values()), first_hour)))
    opening = [Sentence(OPENING)]
    if war.names:
        opening.append(Sentence(narrator.say(LED_BY, **leaders(war))))
    tale = Tale(
        VERDICT[war.verdict] if war.verdict else _("History has yet to choose its hero"),
        tuple(opening),
        tuple(_leader(war, role) for role in ROLES),
        tuple(battle_episode(war, battle, narrator) for battle in fought),
        _closing(war, narrator, speeches),
    )
    return replace(full_log(war), picture=_cover(war), tale=tale)


def _cover(war: War) -> Picture:
    if not war.verdict:
        return war_map(war)
    return Cropped(verdict_picture(war), 0, 0.6)


def _leader(war: War, role: Role) -> Person:
    caption = ROLE[role] if role in war.names else ""
    return Person(leader_name(war, role), caption, portrait(war, role))


def _closing(war: War, narrator: Narrator, speeches: OwnSpeeches) -> Closing:
    if not war.verdict:
        so_far = _("So far: {score}.", score=score_line(war.score))
        return Closing(_("The War is not over"), (Sentence(so_far),))
    hero, villain = (called(war, role) for role in hero_and_villain(war))
    ways = MOURNED if war.verdict == "tragedy" else SINGLED_OUT
    score = _("The score was {score}.", score=score_line(war.score))
    told = [*_what_was_left(war), score, narrator.say(ways, hero=hero, villain=villain)]
    if war.remembered:
        told.append(
            _(
                "The Hour that History remembers is the {nth}, in the battle of the {place}.",
                nth=NTH[war.remembered.hour - 1],
                place=SITES[war.remembered.battle - 1].place,
            )
        )
    return Closing(
        _("The verdict"),
        tuple(map(Sentence, told)),
        Cropped(war_map(war), 0.3, 0.88),
        inscription_title=_("The Law"),
        inscription=tuple(speeches.pages("law", f"law_{war.verdict}")),
    )


def _what_was_left(war: War) -> list[Text]:
    if not war.hours_fought:
        return [_("The War was called off before a blow was struck.")]
    standing = TOWERS - len([battle for battle in war.battles if not battle.tower_stands])
    left: Text = ngettext(
        "When the War was over, one Tower of the five still stood.",
        "When the War was over, {count} Towers of the five still stood.",
        standing,
        count=in_words(standing),
    )
    if standing == TOWERS:
        left = _("When the War was over, all five Towers still stood.")
    elif not standing:
        left = _("When the War was over, not one Tower stood.")
    return [_("The last of the fighting was called off."), left] if war.ended_early else [left]
