"""The War's great moments, which each take the whole screen. The idle show plays them too."""

from msgspec.structs import replace

from companion.api import Cue, Effect, Exhibit, Gallery, Moment, Poster, Text, _, join
from companion.games.glass_towers.art.leaders import Leader
from companion.games.glass_towers.art.moments.combination import Combination
from companion.games.glass_towers.art.moments.reveal import Reveal
from companion.games.glass_towers.art.moments.shatter import Shatter
from companion.games.glass_towers.art.moments.strike import ShieldStrike
from companion.games.glass_towers.art.moments.verdict import Verdict
from companion.games.glass_towers.art.towers import TowerWindow
from companion.games.glass_towers.art.war_map import WarMap
from companion.games.glass_towers.flow import Table, war_in_play
from companion.games.glass_towers.rules.cards import COMBINATIONS, ROLES, SIDES, Play, Role
from companion.games.glass_towers.rules.war import War
from companion.games.glass_towers.text import names, report
from companion.games.glass_towers.text.names import TITLE
from companion.games.glass_towers.views import cast, light, widgets

DEAF_SECONDS = 2
STRIKE_SECONDS = 2


def after_the_cards(table: Table, for_cards: float, for_both: float) -> tuple[Moment, ...]:
    """The reveal, and then any combination that counts. With none, the cards have its time too."""
    war, begins = war_in_play(table), table.flow.started
    bonus = {side: war.hour.card_bonus(side, war.rules) for side in SIDES}
    headline: Text = _("The cards are even")
    if bonus["humans"] != bonus["dragonlords"]:
        favoured = max(SIDES, key=lambda side: bonus[side])
        headline = _("The cards favour the {side}", side=names.SIDE[favoured])
    cards, caption = widgets.cards_in_play(table), report.card_bonuses(war)
    reveal = Moment(
        begins,
        for_cards,
        Reveal(),
        headline,
        caption,
        cards,
        Cue.REVEAL,
        DEAF_SECONDS,
        light.REVEAL,
    )
    plays = tuple(
        (number, war.hour.play(side))
        for number, side in enumerate(SIDES)
        if bonus[side] and war.hour.play(side) in COMBINATIONS
    )
    if not plays:
        return (replace(reveal, seconds=for_cards + for_both),)
    return reveal, combination(begins + for_cards, for_both, plays)


def combination(begins: float, seconds: float, plays: tuple[tuple[int, Play], ...]) -> Moment:
    headline, caption = _("Two combinations!"), _("Each side gains +3.")
    if len(plays) == 1:
        [(side, play)] = plays
        headline = _("The {side} combine!", side=names.SIDE[SIDES[side]])
        general, sorcerer = names.CARD[play.general], names.CARD[play.sorcerer]
        caption = _("{general} with {sorcerer}: +3", general=general, sorcerer=sorcerer)
    picture, lit = Combination(plays), light.combination([SIDES[side] for side, _play in plays])
    return Moment(begins, seconds, picture, headline, caption, cue=Cue.COMBINATION, light=lit)


def strike(begins: float, battle: int, caption: Text) -> Moment:
    headline = _("A strike on the shield!")
    return Moment(
        begins,
        STRIKE_SECONDS,
        ShieldStrike(battle),
        headline,
        caption,
        cue=Cue.STRIKE,
        light=light.STRIKE,
    )


def shatter(begins: float, battle: int, caption: Text) -> Moment:
    picture, headline = Shatter(battle), _("The Tower shatters!")
    return Moment(begins, 5, picture, headline, caption, cue=Cue.SHATTER, light=light.SHATTER)


def verdict_headline(war: War) -> Text:
    if war.verdict in SIDES:
        return _("History lionizes the {side}", side=names.SIDE[war.verdict])
    return names.VERDICT["tragedy"]


def verdict(begins: float, war: War) -> Moment:
    headline = verdict_headline(war)
    score, named = report.score_line(war.score), hero_and_villain(war)
    lit = light.verdict(war, Effect.RISE)
    return Moment(begins, 6, verdict_picture(war), headline, score, named, Cue.VERDICT, light=lit)


def verdict_picture(war: War) -> Verdict:
    hero, villain = cast.hero_and_villain(war)
    winner = war.verdict if war.verdict in SIDES else None
    return Verdict(winner, hero, villain, cast.look_of(war, hero), cast.look_of(war, villain))


def hero_and_villain(war: War) -> Gallery:
    def exhibit(role: Role, part: Text) -> Exhibit:
        note = join(", ", [part, names.ROLE[role] if role in war.names else ""])
        return Exhibit(cast.portrait(war, role), cast.leader_name(war, role), note)

    hero, villain = cast.hero_and_villain(war)
    named = exhibit(hero, _("The hero")), exhibit(villain, _("The villain"))
    if war.verdict not in SIDES:
        named = exhibit(hero, _("Mourned")), exhibit(villain, _("Mourned"))
    return Gallery(named, shown_in="upper scenery")


SEAT_PICTURES = (*map(Leader, ROLES), TowerWindow(3))  # the GM's is a Tower
POSTERS = (
    Poster(
        _("Five Towers. One War."),
        widgets.skyline(_("Who will History call the hero?")),
        WarMap((None,) * 5),
    ),
    Poster(_("Will yours stand?"), shatter(0, 3, TITLE)),
    Poster(
        _("Pick in secret. Tell it well."),
        widgets.all_six_cards(_("One to five players, and no rules to read")),
        Reveal(),
    ),
    Poster(_("Two minutes to the bell."), strike(0, 1, TITLE)),
)
