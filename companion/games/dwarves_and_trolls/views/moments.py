"""The band's great moments, which each take the whole screen. The idle show plays them too."""

from functools import cache

from msgspec.structs import replace

from companion.api import Cue, Die, Language, Member, Moment, Poster, Roster, Text, _, join
from companion.games.dwarves_and_trolls.art.backdrops import Backdrop
from companion.games.dwarves_and_trolls.art.moments.death import Death
from companion.games.dwarves_and_trolls.art.moments.last_battle import LastBattle
from companion.games.dwarves_and_trolls.art.moments.peril import Peril
from companion.games.dwarves_and_trolls.art.moments.sacrifice import Sacrifice
from companion.games.dwarves_and_trolls.art.portraits import look_of, portrait_of
from companion.games.dwarves_and_trolls.flow import Table
from companion.games.dwarves_and_trolls.rules.band import Band, Character, start
from companion.games.dwarves_and_trolls.rules.moves import Header, Race
from companion.games.dwarves_and_trolls.text.lore import lore
from companion.games.dwarves_and_trolls.text.names import TITLE
from companion.games.dwarves_and_trolls.views import light
from companion.games.dwarves_and_trolls.views.notes import bond

ODDS = _("1 to 3 is death, and 4 to 6 is life.")


def is_for_a_life(table: Table) -> bool:
    """Of the die that is being rolled."""
    return table.flow.cause == "conflict" and table.state.failure_kills


def peril(begins: float, band: Band, seat: int) -> Moment:
    headline = _("{name}'s life is on the die", name=band.name(seat))
    return Moment(
        begins, 4, odds_picture(band, seat), headline, ODDS, cue=Cue.PERIL, light=light.PERIL
    )


def odds_picture(band: Band, seat: int) -> Peril:
    return Peril(band.header.race, look_of(band, seat), "odds")


def tumble(begins: float, seconds: float, band: Band, seat: int) -> Moment:
    picture = Peril(band.header.race, look_of(band, seat))
    headline = _("{name} rolls", name=band.name(seat))
    return Moment(begins, seconds, picture, headline, ODDS, Die(None), light=light.TUMBLE)


def survival(begins: float, band: Band, seat: int, die: int) -> Moment:
    headline = _("{name} lives!", name=band.name(seat))
    caption = _("It goes as you said.")
    spared = Peril(band.header.race, look_of(band, seat), "spared")
    return Moment(begins, 3, spared, headline, caption, Die(die), light=light.roll(die))


def sacrifice(begins: float, band: Band, seat: int, comrade: int, caption: Text) -> Moment:
    picture = sacrifice_picture(band, seat, comrade)
    headline = _("{name} shields {comrade}", name=band.name(seat), comrade=band.name(comrade))
    return Moment(begins, 5, picture, headline, caption, cue=Cue.SACRIFICE, light=light.SACRIFICE)


def sacrifice_picture(band: Band, seat: int, comrade: int) -> Sacrifice:
    return Sacrifice(band.header.race, look_of(band, seat), look_of(band, comrade))


def death(begins: float, band: Band, seat: int, die: int) -> Moment:
    headline = _("{name} dies", name=band.name(seat))
    caption = join(" ", [_("The die shows {value}.", value=die), bond(band, seat)])
    return Moment(
        begins, 5, death_picture(band, seat), headline, caption, cue=Cue.DEATH, light=light.DEATH
    )


def death_picture(band: Band, seat: int) -> Death:
    return Death(band.header.race, look_of(band, seat))


def last_battle(begins: float, band: Band, caption: Text) -> Moment:
    picture = LastBattle(band.header.race, tuple(look_of(band, seat) for seat in band.living))
    return Moment(
        begins,
        5,
        picture,
        _("The last battle"),
        caption,
        cue=Cue.LAST_BATTLE,
        light=light.LAST_BATTLE,
    )


def _band(race: Race, language: Language) -> Band:
    band = start(Header(race, players=4))
    named = {seat: Character(lore(race, language).names[seat]) for seat in band.ring}
    return replace(band, characters=named)


@cache
def posters(language: Language) -> tuple[Poster, ...]:
    dwarves, trolls = _band("dwarves", language), _band("trolls", language)
    cast = tuple(
        Member(dwarves.name(seat), picture=portrait_of(dwarves, seat)) for seat in dwarves.ring
    )
    return (
        Poster(
            _("A small band. A long road."),
            Roster(_("Two to eight players, and no rules to read"), cast, portraits=True),
            Backdrop("dwarves", "march"),
        ),
        Poster(
            _("One die between you and the end."),
            replace(peril(0, trolls, 1), caption=TITLE),
        ),
        Poster(_("Not all of you will come home."), sacrifice(0, dwarves, 2, 3, TITLE)),
        Poster(_("Tell a war story together."), last_battle(0, trolls, TITLE)),
    )
