"""What the table has written of its story, and how far it has come, for as long as each matters."""

from companion.api import Notes, Text, _
from companion.games.dwarves_and_trolls.flow import Table
from companion.games.dwarves_and_trolls.rules.band import Band
from companion.games.dwarves_and_trolls.step_names import AT_TUMBLE
from companion.games.dwarves_and_trolls.text.lore import as_told

HINDRANCE_SHOWN_FOR = 3  # scenes


def story_notes(table: Table, note: Text = "") -> Notes:
    """The scene's place and ending, and the one note that bears on this step."""
    return Notes((*scene_lines(table), note))


def details(table: Table) -> tuple[Text, ...]:
    band = table.state
    traits = _("Traits: {words}", words=", ".join(band.traits.values())) if band.traits else ""
    lines = [*scene_lines(table), traits]
    if band.scene.open:
        lines.append(bond(band, dying(table) or band.scene.star))
    if band.hindrance and band.scene.number < band.hindered_in + HINDRANCE_SHOWN_FOR:
        lines.append(_("Hindrance: {text}", text=as_told(band.hindrance)))
    for seat in band.living:
        if text := band.characters[seat].misfortune:
            lines.append(_("{name}'s Misfortune: {text}", name=band.name(seat), text=as_told(text)))
    return tuple(lines)


def scene_lines(table: Table) -> list[Text]:
    """Skipping a part takes away any that was the box's idea."""
    scene = table.state.scene
    place, goal = map(as_told, (scene.place, scene.goal) if scene.open else ("", ""))
    if table.skips > table.flow.skips_before:
        place, goal = (each if isinstance(each, str) else "" for each in (place, goal))
    return [place, _("Until: {text}", text=goal) if goal else ""]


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


def progress(table: Table) -> float:
    """Nobody knows how many scenes there will be, so each covers a share of the road left."""
    scene = table.state.scene
    return 1.0 if scene.final else 0.9 * (1 - 0.86 ** max(0, scene.number - 1))
