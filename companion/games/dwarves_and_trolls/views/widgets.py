"""The band as widgets: its members, its Trait list and its road."""

from msgspec.structs import replace

from companion.api import (
    BOT,
    Figure,
    Member,
    Notes,
    Passage,
    Roster,
    Text,
    View,
    Widget,
    WordList,
    _,
    join,
    ngettext,
)
from companion.api.art import Picture
from companion.games.dwarves_and_trolls.art.backdrops import Backdrop, Place
from companion.games.dwarves_and_trolls.art.graves import Grave
from companion.games.dwarves_and_trolls.art.march import March
from companion.games.dwarves_and_trolls.art.portraits import Portrait, look_of, portrait_of
from companion.games.dwarves_and_trolls.flow import (
    Table,
    is_quiet,
    is_teaching,
    name_so_far,
    traits_being_written,
    whose_turn,
)
from companion.games.dwarves_and_trolls.rules.band import Band, Scene, SceneKind
from companion.games.dwarves_and_trolls.rules.moves import MOST_PLAYERS
from companion.games.dwarves_and_trolls.step_names import (
    AT_BEFALLS,
    AT_CRIPPLED,
    AT_CROSS,
    AT_SCENE,
    AT_TWIST,
    AT_WORDS,
)
from companion.games.dwarves_and_trolls.text.lore import as_told
from companion.games.dwarves_and_trolls.text.names import ENEMY, PEOPLES, join_with_and, scene_title
from companion.games.dwarves_and_trolls.views import light
from companion.games.dwarves_and_trolls.views.notes import (
    details,
    dying,
    progress,
    scene_lines,
    story_notes,
)

BACKDROPS: dict[SceneKind, Place] = {
    "party": "home",
    "march": "march",
    "character": "camp",
    "action": "battle",
}


def band_view(table: Table, instruction: Text, *focus: Widget, note: Text = "") -> View:
    """Whatever matters now, with the band, its Traits and its road round it."""
    widgets = (*focus, roster(table), _traits(table), road(table), story_notes(table, note))
    return View(
        title(table),
        instruction,
        widgets,
        scenery=backdrop(table),
        light=light.of_the_band(table, focus),
        details=(*details(table), _troubles(table)),
    )


def talk_view(table: Table, instruction: Text, *focus: Widget, note: Text = "") -> View:
    """Someone is to speak, so the voice says no more than who and what."""
    return replace(band_view(table, instruction, *focus, note=note), announcement=instruction)


def backdrop(table: Table) -> Backdrop:
    scene, race = _scene_on_show(table.state), table.state.header.race
    if scene.final:
        return Backdrop(race, "enemy")
    return Backdrop(race, BACKDROPS[scene.kind])


def title(table: Table) -> Text:
    if table.flow.cause == "create":
        return _("Character creation")
    return (
        _("Your first conflict") if is_teaching(table) else scene_title(_scene_on_show(table.state))
    )


def _scene_on_show(band: Band) -> Scene:
    return band.scene if band.scene.open else band.next_scene


def roster(table: Table) -> Roster:
    band, flow = table.state, table.flow
    members = [_member(table, seat) for seat in band.players]
    if flow.seat and flow.seat not in band.characters:  # a recruit joins with their last Trait
        face = portrait_of(band, flow.seat)
        members.append(Member(whose_turn(table), _("recruit"), lit=True, picture=face))
    return Roster("", tuple(members), portraits=True)


def _troubles(table: Table) -> Text:
    """What the roster shows as faces and marks, for a display that has no room for it."""
    lines = []
    for member in (_member(table, seat) for seat in table.state.players):
        note = "" if member.tone == "normal" else member.note
        if note or member.marks:
            troubles = join(", ", [note, member.marks_in_words if member.marks else ""])
            lines.append(join(": ", [member.name, troubles]))
    return join("; ", lines)


def portrait(table: Table, seat: int) -> Portrait:
    band, flow = table.state, table.flow
    character, race, look = band.characters[seat], band.header.race, look_of(band, seat)
    if seat == dying(table) or not character.alive:
        return Portrait(race, look, "dead")
    meets_misfortune = flow.cause == "misfortune" and flow.step in (
        AT_CRIPPLED,
        AT_BEFALLS,
        AT_WORDS,
    )
    if character.crippled or (meets_misfortune and seat == flow.seat):
        return Portrait(race, look, "misfortune")
    mourns = band.scene.number in band.deaths
    return Portrait(race, look, is_grim=bool(band.to_roll) or band.scene.final or mourns)


def _member(table: Table, seat: int) -> Member:
    band = table.state
    character, lit = band.characters[seat], seat == table.flow.seat
    if table.flow.step == AT_SCENE and not table.flow.proposer:
        lit = seat == band.scene.star
    face = portrait(table, seat)
    if seat == dying(table) or not character.alive:
        return Member(band.name(seat), _("dead"), "faint", lit, face)
    misfortune = _("Misfortune {scenes}", scenes=character.crippled)
    if band.scene.final:
        misfortune = _("Misfortune")
    notes = [
        misfortune if character.crippled else "",
        _("bot") if table.seats[seat] == BOT else "",
    ]
    return Member(
        name_so_far(table, seat),
        join(", ", notes),
        "alarm" if character.crippled else "normal",
        lit,
        face,
        marks=character.hindrances,
        marks_in_words=ngettext("{n} Hindrance", "{n} Hindrances", character.hindrances),
    )


def character_sheet(table: Table, seat: int) -> Member | None:
    """None for a recruit who is still being made."""
    band = table.state
    if seat not in band.characters:
        return None
    character, member = band.characters[seat], _member(table, seat)
    lines = [member.note, member.marks_in_words if member.marks else ""]
    if character.bond:
        lines.append(_("Holds dear: {text}", text=as_told(character.bond)))
    if character.misfortune:
        lines.append(_("Misfortune: {text}", text=as_told(character.misfortune)))
    return Member(member.name, join("\n", lines), member.tone, picture=member.picture)


def roll_of_honour(band: Band) -> Roster:
    members = (
        Member(band.name(seat), _fate(band, seat), picture=_as_remembered(band, seat))
        for seat in band.ring
    )
    return Roster(_("Roll of honour"), tuple(members), portraits=True)


def _as_remembered(band: Band, seat: int) -> Picture:
    character = band.characters[seat]
    if not character.alive:
        return Grave(band.header.race)
    return portrait_of(band, seat, "misfortune" if character.crippled else "well")


def _fate(band: Band, seat: int) -> Text:
    return {
        "fell-last": _("Fell in the last battle"),
        "fell": _("Fell in scene {number}", number=band.characters[seat].died_in),
        "retired": _("Went home early"),
        "scarred": _("Lived, with scars"),
        "lived": _("Lived to tell it"),
    }[band.fate(seat)]


def _traits(table: Table) -> WordList:
    band, flow = table.state, table.flow
    written = (*band.traits.values(), *(trait.word for trait in traits_being_written(flow)))
    being_crossed = flow.crossing if flow.step == AT_CROSS else ()
    words = tuple(word for word in written if word not in being_crossed)
    heading = _("Traits: {count}", count=len(words))
    may_fail = band.scene.number > 0 and flow.cause != "misfortune"
    return WordList(
        heading,
        words,
        struck=(*band.crossed, *being_crossed),
        just_struck=len(flow.crossing) if flow.step in (AT_CROSS, AT_TWIST) else 0,
        when_empty=_("Failure kills") if may_fail else "",
        newest_only=True,
    )


def road(table: Table) -> Figure:
    band = table.state
    march = March(band.header.race, band.scene.number, progress(table), band.deaths)
    return Figure(march, wide=True)


def recap(table: Table) -> tuple[Widget, ...]:
    band = table.state
    if band.finished:
        return ()
    premise = _(
        "We are {race}, marching to war in the {enemy}. You say what your character does, and "
        "a d6 settles any quarrel.",
        race=PEOPLES[band.header.race].in_a_sentence,
        enemy=PEOPLES[ENEMY[band.header.race]].homeland,
    )
    so_far: list[Text] = []
    if band.scene.number:
        so_far.append(_("This is scene {number}.", number=band.scene.number))
    if fallen := [band.name(seat) for seat in band.ring if not band.characters[seat].alive]:
        have_fallen = ngettext(
            "{names} has fallen.", "{names} have fallen.", len(fallen), names=join_with_and(fallen)
        )
        so_far.append(have_fallen)
    if len(band.players) >= MOST_PLAYERS:
        so_far.append(_("The band is full."))
    elif not is_quiet(table):
        between = _("A recruit can join between conflicts.")
        so_far.append(between if band.scene.number else _("A recruit can join in scene 1."))
    who = join_with_and([band.name(seat) for seat in band.living])
    passage = Passage(_("The story so far"), premise, join(" ", so_far))
    return passage, Notes(tuple(filter(None, (who, *scene_lines(table)))))
