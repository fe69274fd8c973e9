"""The band's story told afterwards: as a tale that ends in the roll of honour, and as a log."""

from collections.abc import Sequence

from msgspec.structs import replace

from companion.api import (
    Chronicle,
    Closing,
    Episode,
    Narrator,
    Person,
    Sentence,
    Tale,
    Text,
    _,
    in_words,
    join,
    ngettext,
)
from companion.games.dwarves_and_trolls.art.portraits import portrait_of
from companion.games.dwarves_and_trolls.chronicle import events as e
from companion.games.dwarves_and_trolls.chronicle import pictures
from companion.games.dwarves_and_trolls.chronicle.log import full_log, quoted
from companion.games.dwarves_and_trolls.chronicle.scenes import SceneTeller
from companion.games.dwarves_and_trolls.chronicle.titles import title
from companion.games.dwarves_and_trolls.rules.band import Band, Scene
from companion.games.dwarves_and_trolls.rules.moves import AnyMove, Header
from companion.games.dwarves_and_trolls.text.lore import as_told
from companion.games.dwarves_and_trolls.text.names import ENEMY, PEOPLES, join_with_and


def chronicle(header: Header, moves: Sequence[AnyMove]) -> Chronicle:
    reading = e.Reading(header, moves)
    band = reading.band
    first_words = [reading.brought.get(seat) for seat in range(1, header.players + 1)]
    narrator = Narrator(repr(first_words))
    teller = SceneTeller(band, narrator)
    episodes = tuple(
        Episode(
            _("Scene {number}", number=each.scene.number),
            title(band, each.scene, each.events, narrator),
            teller.tell(each.scene, each.events),
            _notes(each.scene, each.events),
            pictures.of_the_scene(band, each.scene, each.events),
        )
        for each in reading.scenes
    )
    cast = tuple(
        Person(band.name(seat), join(", ", reading.brought.get(seat, ())), portrait_of(band, seat))
        for seat in band.ring
    )
    tale = Tale(_headline(band), _opening(band), cast, episodes, _closing(band))
    return replace(full_log(header, moves), picture=pictures.cover(band), tale=tale)


def _headline(band: Band) -> Text:
    living = len(band.ring) - len(band.deaths)
    values = {"count": in_words(len(band.ring)), "race": PEOPLES[band.header.race].in_a_sentence}
    if not band.finished:
        return _("{count} {race} are on the road to war", **values)
    if not living:
        return _("{count} {race} went to war, and none came back", **values)
    if living == len(band.ring):
        return _("{count} {race} went to war, and every one lived", **values)
    return _("{count} {race} went to war, and {living} lived", living=in_words(living), **values)


def _opening(band: Band) -> tuple[Sentence, ...]:
    set_out = _(
        "{names} were called from the {home}, to make war on the {foes} of the {enemy}.",
        names=join_with_and([band.name(seat) for seat in range(1, band.header.players + 1)]),
        home=PEOPLES[band.header.race].homeland,
        enemy=PEOPLES[ENEMY[band.header.race]].homeland,
        foes=PEOPLES[ENEMY[band.header.race]].in_a_sentence,
    )
    return (Sentence(set_out),)


def _notes(scene: Scene, events: list[e.Event]) -> tuple[Text, ...]:
    goal = _("Until: {text}", text=as_told(scene.goal)) if scene.goal else ""
    twist = e.best_twist(events)
    words = _("In the telling: {words}", words=quoted(twist.words)) if twist else ""
    return tuple(filter(None, [as_told(scene.place), goal, words]))


def _closing(band: Band) -> Closing:
    return Closing(
        _("Roll of honour") if band.finished else _("The story is not over"),
        (Sentence(_how_it_ended(band)),),
        pictures.the_road(band),
        tuple(_honoured(band, seat) for seat in band.ring),
    )


def _how_it_ended(band: Band) -> Text:
    if not band.finished:
        return _("The band is still on the road.")
    if not band.scene.number:
        return _("The story was put away before the band set out.")
    count = in_words(band.scene.number)
    scenes = ngettext("one scene", "{count} scenes", band.scene.number, count=count)
    if band.scene.final:
        return _("The road ran for {scenes}, and ended on enemy ground.", scenes=scenes)
    return _("The road ran for {scenes}, and stopped short of the last battle.", scenes=scenes)


def _honoured(band: Band, seat: int) -> Person:
    character = band.characters[seat]
    fate = {
        "fell-last": _("Fell in the last battle"),
        "fell": _("Fell in scene {number}", number=character.died_in),
        "retired": _("Went home early"),
        "scarred": _("Lived, and bears the scars") if band.finished else _("In Misfortune"),
        "lived": _("Lived to tell it") if band.finished else _("Still marching"),
    }[band.fate(seat)]
    lines: list[Text] = []
    if character.bond:
        lines.append(_("Held dear: {text}", text=as_told(character.bond)))
    if character.last_words:
        lines.append(_("“{word}”", word=as_told(character.last_words)))
    return Person(band.name(seat), fate, pictures.as_they_ended(band, seat), tuple(lines))
