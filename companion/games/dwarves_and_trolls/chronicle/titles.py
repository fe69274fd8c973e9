"""A title for each scene, from the greatest thing that happened in it."""

from companion.api import Narrator, Text, _, in_words
from companion.games.dwarves_and_trolls.chronicle import events as e
from companion.games.dwarves_and_trolls.chronicle import sentences as s
from companion.games.dwarves_and_trolls.rules.band import Band, Scene
from companion.games.dwarves_and_trolls.text.names import SCENE_KINDS, join_with_and


def title(band: Band, scene: Scene, events: list[e.Event], narrator: Narrator) -> Text:
    if scene.final:
        return _("The last battle")
    fallen = [band.name(each.seat) for each in events if isinstance(each, e.Died)]
    if len(fallen) > 2:
        return _("The day that {count} fell", count=in_words(len(fallen)))
    if fallen:
        return _("The fall of {names}", names=join_with_and(fallen))
    if scene.kind in ("party", "march"):
        return SCENE_KINDS[scene.kind]
    stricken = [each for each in events if isinstance(each, e.Stricken)]
    for each in stricken:
        if each.comrade:
            names = {"name": band.name(each.seat), "comrade": band.name(each.comrade)}
            return narrator.say(s.SACRIFICE_TITLE, **names)
    if scene.disaster:
        return _("Disaster")
    if stricken:
        return _("{name}'s Misfortune", name=band.name(stricken[0].seat))
    if escape := e.narrow_escape(events):
        return narrator.say(s.ESCAPE_TITLE, name=band.name(escape.seat))
    if scene.hindered:
        return narrator.say(s.HARD_TITLE)
    if twist := e.best_twist(events):
        return narrator.say(s.TWIST_TITLE, name=band.name(twist.seat))
    is_tested = scene.conflicts or scene.open
    return narrator.say(s.TESTED_TITLE if is_tested else s.QUIET_TITLE, name=band.name(scene.star))
