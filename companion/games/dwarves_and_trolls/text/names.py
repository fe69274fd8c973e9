"""What things are called on screen."""

from collections.abc import Sequence
from typing import NamedTuple

from companion.api import Text, _, join
from companion.games.dwarves_and_trolls.rules.band import Scene, SceneKind
from companion.games.dwarves_and_trolls.rules.moves import Race


class People(NamedTuple):
    title: Text
    in_a_sentence: Text
    homeland: Text
    blurb: Text


TITLE = _("Dwarves and Trolls Hate Each Other")
PEOPLES: dict[Race, People] = {
    "dwarves": People(
        _("Dwarves"),
        # Translators: these two fill {race} or {foes}, and {home} or {enemy}.
        _("dwarves"),
        _("cliffs"),
        _("From the mountain cliffs, with steamworks and the white magic that heals."),
    ),
    "trolls": People(
        _("Trolls"),
        _("trolls"),
        _("swamps"),
        _("From the swamps, with warbeasts and the black magic that curses and destroys."),
    ),
}
ENEMY: dict[Race, Race] = {"dwarves": "trolls", "trolls": "dwarves"}
TOPICS: dict[str, Text] = {
    "wounds": _("wounds in detail"),
    "families": _("harm to families"),
    "animals": _("cruelty to animals"),
    "captivity": _("captivity"),
    "despair": _("despair"),
}
SCENE_KINDS: dict[SceneKind, Text] = {
    "party": _("The going-away party"),
    "march": _("The march"),
    # Translators: this and Action are kinds of scene.
    "character": _("Drama"),
    "action": _("Action"),
}


def scene_title(scene: Scene) -> Text:
    kind = _("The last battle") if scene.final else SCENE_KINDS[scene.kind]
    return _("Scene {number}: {kind}", number=scene.number, kind=kind)


def join_with_and(words: Sequence[Text]) -> Text:
    if len(words) < 2:
        return join("", words)
    return _("{one} and {other}", one=join(", ", words[:-1]), other=words[-1])
