"""What the table has written of its story, and how far it has come, for as long as each matters."""

from companion.api import Notes, Text, _
from companion.games.dwarves_and_trolls.flow import Table
from companion.games.dwarves_and_trolls.rules.band import Band
from companion.games.dwarves_and_trolls.step_names import AT_TUMBLE
from companion.games.dwarves_and_trolls.text.lore import as_told

HINDRANCE_SHOWN_FOR = 3  # scenes


def story_notes(table: Table) -> Notes:
    band, lines = table.state, _of_the_fallen(table)
    if band.hard_times_loom:
        lines.append(_("Hard times come next scene, unless someone invokes Misfortune."))
    if band.scene.open:
        # What the dying hold dear matters more than what the star does.
        lines += [*scene_lines(band), bond(band, dying(table) or band.scene.star)]
    if band.hindrance and band.scene.number < band.hindered_in + HINDRANCE_SHOWN_FOR:
        lines.append(_("Hindrance: {text}", text=as_told(band.hindrance)))
    for seat in band.living:
        if text := band.characters[seat].misfortune:
            lines.append(_("{name}'s Misfortune: {text}", name=band.name(seat), text=as_told(text)))
    return Notes(tuple(lines))


def scene_lines(band: Band) -> list[Text]:
    lines: list[Text] = []
    if band.scene.place:
        lines.append(_("Where: {text}", text=as_told(band.scene.place)))
    if band.scene.goal:
        lines.append(_("Ends when: {text}", text=as_told(band.scene.goal)))
    return lines


def bond(band: Band, seat: int) -> Text:
    text = band.characters[seat].bond
    return _("{name} holds dear: {text}", name=band.name(seat), text=as_told(text)) if text else ""


def last_words(band: Band, seat: int) -> Text:
    text = band.characters[seat].last_words
    return (
        _("{name}'s last words: “{text}”", name=band.name(seat), text=as_told(text)) if text else ""
    )


def dying(table: Table) -> int | None:
    """The seat whose death is being told. The die gives nothing away until it has landed."""
    band = table.state
    return (
        band.roll.seat if band.roll and band.roll_kills and table.flow.step != AT_TUMBLE else None
    )


def _of_the_fallen(table: Table) -> list[Text]:
    """For the rest of the scene in which someone dies."""
    band = table.state
    fallen = [seat for seat in band.players if band.characters[seat].died_in == band.scene.number]
    if seat := dying(table):
        return [last_words(band, seat)]
    if not fallen or not band.scene.open:
        return []
    plays_on = _("The dead play on: they pick scenes, oppose, and tell twists.")
    return [last_words(band, fallen[-1]), "" if band.scene.final else plays_on]


LAST_BATTLE_MINUTES = 25  # about what the scenes up to it and the battle itself take


def running_late(table: Table) -> bool:
    minutes = table.state.header.minutes
    return table.now / 60 >= minutes - min(LAST_BATTLE_MINUTES, minutes / 3)


def progress(table: Table) -> float:
    """Nobody knows how many scenes there will be, so each covers a share of the road left."""
    scene = table.state.scene
    return 1.0 if scene.final else 0.9 * (1 - 0.86 ** max(0, scene.number - 1))
